<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Cell</name>
    <message>
        <source>Ticked</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>Desmarcado</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>%1 in %2!</source>
        <translation>%1 em %2!</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>No answers yet.</source>
        <translation>Ainda não há respostas.</translation>
    </message>
    <message>
        <source>Right answers by day</source>
        <translation>Acertos por dia</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
</context>
<context>
    <name>duelo::LineChart</name>
    <message>
        <source>%1: from %2 to %3, lowest %4.</source>
        <translation>%1: de %2 a %3, com mínimo de %4.</translation>
    </message>
</context>
<context>
    <name>duelo::RowTable</name>
    <message>
        <source>Left and Right sort by each column in turn.</source>
        <translation>As setas para a esquerda e para a direita ordenam por cada coluna.</translation>
    </message>
</context>
</TS>
