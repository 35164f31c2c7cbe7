<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Audience</name>
    <message>
        <source>This name is in use. Choose another, or ask the teacher to free it.</source>
        <translation>Esse nome está em uso. Escolha outro, ou peça a quem dá a aula para liberá-lo.</translation>
    </message>
    <message>
        <source>The door is closed. Ask the teacher to open it.</source>
        <translation>A porta está fechada. Peça a quem dá a aula para abri-la.</translation>
    </message>
    <message>
        <source>There can be at most %1 teams.</source>
        <translation>Cabem no máximo %1 equipes.</translation>
    </message>
    <message>
        <source>The room is full: it has %1 seats. Answer together with someone.</source>
        <translation>A sala está cheia: são %1 lugares. Responda junto com alguém.</translation>
    </message>
    <message>
        <source>A team with cards has no device.</source>
        <translation>Uma equipe com cartões não tem aparelho.</translation>
    </message>
    <message>
        <source>Someone else has this name. Choose another.</source>
        <translation>Outra pessoa já tem esse nome. Escolha outro.</translation>
    </message>
    <message>
        <source>%1 is on another device. Free that name first, or choose another.</source>
        <translation>%1 está em outro aparelho. Libere esse nome antes, ou escolha outro.</translation>
    </message>
    <message>
        <source>Only a team has members.</source>
        <translation>Só uma equipe tem integrantes.</translation>
    </message>
    <message>
        <source>Choose a student, not a team.</source>
        <translation>Escolha um aluno, não uma equipe.</translation>
    </message>
    <message>
        <source>This seat is no longer in the class. Join again.</source>
        <translation>Este lugar não está mais na aula. Entre de novo.</translation>
    </message>
</context>
<context>
    <name>LiveLesson</name>
    <message>
        <source>The class is over.</source>
        <translation>A aula terminou.</translation>
    </message>
    <message>
        <source>That cannot be done at this point of the class.</source>
        <translation>Não dá para fazer isso neste ponto da aula.</translation>
    </message>
    <message>
        <source>The vote is closed.</source>
        <translation>A votação está fechada.</translation>
    </message>
    <message>
        <source>Choose one of the alternatives.</source>
        <translation>Escolha uma das alternativas.</translation>
    </message>
    <message>
        <source>You have changed this answer too many times. The last one stands.</source>
        <translation>Você mudou esta resposta vezes demais. Vale a última.</translation>
    </message>
    <message>
        <source>Ask the teacher to change your name.</source>
        <translation>Peça ao professor para trocar seu nome.</translation>
    </message>
</context>
<context>
    <name>LiveSetup</name>
    <message>
        <source>There is no question to ask. Choose other topics or another file.</source>
        <translation>Não há pergunta a fazer. Escolha outros temas ou outro arquivo.</translation>
    </message>
    <message>
        <source>A live class takes at most %1 questions. Choose fewer.</source>
        <translation>Uma aula tem no máximo %1 perguntas. Escolha menos.</translation>
    </message>
</context>
<context>
    <name>Participant</name>
    <message>
        <source>Team %1</source>
        <translation>Equipe %1</translation>
    </message>
</context>
</TS>
