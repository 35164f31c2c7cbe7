<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::ClashStage</name>
    <message>
        <source>Rounds won: %1 of %2</source>
        <translation>Rounds vencidos: %1 de %2</translation>
    </message>
    <message>
        <source>Locked in!</source>
        <translation>Respondeu!</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>%1 wins the round!</source>
        <translation>%1 vence o round!</translation>
    </message>
    <message>
        <source>Final round!</source>
        <translation>Round final!</translation>
    </message>
    <message>
        <source>Round %1!</source>
        <translation>Round %1!</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Vale a partida!</translation>
    </message>
    <message>
        <source>Level! Play on.</source>
        <translation>Empate! A luta continua.</translation>
    </message>
    <message>
        <source>Knock-out!</source>
        <translation>Nocaute!</translation>
    </message>
    <message>
        <source>Both dares land!</source>
        <translation>Os dois ousaram e acertaram!</translation>
    </message>
    <message>
        <source>Both dares backfire!</source>
        <translation>Os dois ousaram e erraram!</translation>
    </message>
    <message>
        <source>%1 dared, and hit!</source>
        <translation>%1 ousou e acertou!</translation>
    </message>
    <message>
        <source>%1&apos;s dare backfires!</source>
        <translation>%1 ousou e se deu mal!</translation>
    </message>
</context>
</TS>
