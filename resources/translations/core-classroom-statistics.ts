<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>MatchSummary</name>
    <message>
        <source>Unfinished</source>
        <translation>Não terminadas</translation>
    </message>
    <message>
        <source>%1 won by the tie rule</source>
        <translation>%1 venceu no desempate</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>%1 gave up</source>
        <translation>%1 desistiu</translation>
    </message>
    <message>
        <source>Both won</source>
        <translation>Vitória da dupla</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>Derrota da dupla</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>No topic</source>
        <translation>Sem tema</translation>
    </message>
</context>
</TS>
