<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::LifeBar</name>
    <message>
        <source>Life of %1</source>
        <translation>Vida de %1</translation>
    </message>
    <message>
        <source>Low life</source>
        <translation>Vida baixa</translation>
    </message>
</context>
<context>
    <name>duelo::PlayerHud</name>
    <message numerus="yes">
        <source>%n coins</source>
        <translation>
            <numerusform>%n moeda</numerusform>
            <numerusform>%n moedas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right in a row</source>
        <translation>%1 acertos seguidos</translation>
    </message>
</context>
<context>
    <name>duelo::Stage</name>
    <message>
        <source>Your turn, %1!</source>
        <translation>Sua vez, %1!</translation>
    </message>
    <message>
        <source>Last question!</source>
        <translation>Última pergunta!</translation>
    </message>
    <message>
        <source>Knock-out!</source>
        <translation>Nocaute!</translation>
    </message>
</context>
</TS>
