<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::NinjaStage</name>
    <message>
        <source>no attacks left</source>
        <translation>sem ataques</translation>
    </message>
    <message numerus="yes">
        <source>%n attacks left</source>
        <translation>
            <numerusform>resta %n ataque</numerusform>
            <numerusform>restam %n ataques</numerusform>
        </translation>
    </message>
    <message>
        <source>Costs %1
Deals %2</source>
        <translation>Custa %1
Causa %2</translation>
    </message>
    <message>
        <source>Not picked yet</source>
        <translation>Ainda não escolhido</translation>
    </message>
    <message>
        <source>First ninja: wins a tie</source>
        <translation>Primeiro ninja: vence se empatar</translation>
    </message>
    <message>
        <source>Jutsu</source>
        <translation>Jutsu</translation>
    </message>
</context>
</TS>
