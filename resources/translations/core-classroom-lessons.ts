<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Lesson</name>
    <message>
        <source>A lesson needs an id.</source>
        <translation>A lição precisa de um identificador.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>Assessment</source>
        <translation>Avaliação</translation>
    </message>
    <message>
        <source>Paper test</source>
        <translation>Prova em papel</translation>
    </message>
    <message>
        <source>The lesson has a purpose that this version does not know. Update the game.</source>
        <translation>A lição tem uma finalidade que esta versão não conhece. Atualize o jogo.</translation>
    </message>
    <message>
        <source>Give the lesson a title of up to %1 characters.</source>
        <translation>Dê à lição um título de até %1 caracteres.</translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 questions.</source>
        <translation>Uma lição tem de 1 a %1 perguntas.</translation>
    </message>
    <message>
        <source>Only a study lesson can be a duel, since a duel shows the right answers.</source>
        <translation>Só uma lição de estudo pode ser um duelo, pois o duelo mostra as respostas certas.</translation>
    </message>
    <message>
        <source>The lesson is in a mode that this version does not have. Update the game.</source>
        <translation>A lição usa um modo que esta versão não tem. Atualize o jogo.</translation>
    </message>
    <message>
        <source>The printed versions do not have the lesson&apos;s questions. Print a new test.</source>
        <translation>As versões impressas não têm as perguntas da lição. Imprima uma nova prova.</translation>
    </message>
</context>
</TS>
