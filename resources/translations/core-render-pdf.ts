<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>AnswerCards</name>
    <message>
        <source>Answer cards</source>
        <translation>Cartões de resposta</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipe %1</translation>
    </message>
</context>
<context>
    <name>CodeSlips</name>
    <message>
        <source>Personal codes: %1</source>
        <translation>Códigos pessoais: %1</translation>
    </message>
    <message>
        <source>Your personal code for &quot;%1&quot;. Show it to nobody.</source>
        <translation>Seu código pessoal para &quot;%1&quot;. Não o mostre a ninguém.</translation>
    </message>
</context>
<context>
    <name>PrintedTest</name>
    <message>
        <source>Version %1</source>
        <translation>Versão %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>ID number:</source>
        <translation>Matrícula:</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>Turma:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Data:</translation>
    </message>
    <message>
        <source>Write each answer&apos;s letter in the grid. A question with boxes may take several letters.</source>
        <translation>Escreva no quadro a letra de cada resposta. Uma pergunta com caixas pode ter várias letras.</translation>
    </message>
    <message>
        <source>Write each answer&apos;s letter in the grid.</source>
        <translation>Escreva no quadro a letra de cada resposta.</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Gabarito: %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Answers and explanations, in the order of version A</source>
        <translation>Respostas e explicações, na ordem da versão A</translation>
    </message>
    <message>
        <source>In the other versions: %1</source>
        <translation>Nas outras versões: %1</translation>
    </message>
</context>
</TS>
