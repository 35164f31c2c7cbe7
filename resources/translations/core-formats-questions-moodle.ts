<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>GiftFormat</name>
    <message>
        <source>The answers need one { before them and one } after. Write any other brace as \{ or \}.</source>
        <translation>As respostas precisam de uma { antes e de uma } depois. Escreva qualquer outra chave como \{ ou \}.</translation>
    </message>
</context>
<context>
    <name>MoodleQuestion</name>
    <message>
        <source>More than one alternative is worth all the marks, and the game asks for all of them. Check that this is fair.</source>
        <translation>Mais de uma alternativa vale a nota toda, e o jogo pede que se marquem todas elas. Confira se isso é justo.</translation>
    </message>
    <message>
        <source>An alternative is worth part of the marks, and counts as wrong in the game. Check that this is fair.</source>
        <translation>Uma alternativa vale parte da nota e, no jogo, conta como errada. Veja se isso é justo.</translation>
    </message>
</context>
<context>
    <name>MoodleXmlFormat</name>
    <message>
        <source>This XML or HTML file is no Moodle quiz. In Moodle&apos;s question bank, export in the &quot;Moodle XML&quot; format.</source>
        <translation>Este arquivo XML ou HTML não é um questionário do Moodle. No banco de questões do Moodle, exporte no formato &quot;Moodle XML&quot;.</translation>
    </message>
    <message>
        <source>The XML of this question is broken on line %1 (%2). Correct it, or export the file again.</source>
        <translation>O XML desta pergunta tem um erro na linha %1 (%2). Corrija-o ou exporte o arquivo de novo.</translation>
    </message>
</context>
</TS>
