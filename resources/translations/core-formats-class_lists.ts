<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ClassList</name>
    <message>
        <source>The list has more than %1 rows. Import one class at a time.</source>
        <translation>A lista tem mais de %1 linhas. Importe uma turma de cada vez.</translation>
    </message>
    <message>
        <source>No student&apos;s name was found. Put the names in a column headed &quot;Name&quot;.</source>
        <translation>Nenhum nome de aluno foi encontrado. Ponha os nomes em uma coluna com o título &quot;Nome&quot;.</translation>
    </message>
    <message>
        <source>The spreadsheet shortened the ID number to &quot;%1&quot;. Format its column as text.</source>
        <translation>A planilha abreviou a matrícula para &quot;%1&quot;. Formate essa coluna como texto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left out. %2</source>
        <translation>&quot;%1&quot; ficou de fora. %2</translation>
    </message>
    <message>
        <source>This row has no student&apos;s name.</source>
        <translation>Esta linha não tem nome de aluno.</translation>
    </message>
    <message>
        <source>The list says &quot;%1&quot;, so this student is left out of the class, and keeps any results. Tick the box to include them.</source>
        <translation>A lista diz &quot;%1&quot;: este aluno fica fora da turma, sem perder resultados. Marque a caixa para incluí-lo.</translation>
    </message>
    <message>
        <source>The nickname &quot;%1&quot; is taken or too long, so another is proposed.</source>
        <translation>O apelido &quot;%1&quot; já está em uso ou é longo demais, por isso outro foi sugerido.</translation>
    </message>
    <message>
        <source>Another player is already called %1. Choose another nickname.</source>
        <translation>Outro jogador já usa o apelido %1. Escolha outro.</translation>
    </message>
</context>
</TS>
