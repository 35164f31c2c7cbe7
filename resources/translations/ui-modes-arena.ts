<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::ArenaStage</name>
    <message>
        <source>Duels won: %1 of %2</source>
        <translation>Duelos vencidos: %1 de %2</translation>
    </message>
    <message>
        <source>%1 wins the duel!</source>
        <translation>%1 vence o duelo!</translation>
    </message>
    <message>
        <source>Deciding duel!</source>
        <translation>Duelo decisivo!</translation>
    </message>
    <message>
        <source>Duel %1!</source>
        <translation>Duelo %1!</translation>
    </message>
    <message>
        <source>attack %1, speed %2, strength %3, skill %4, intelligence %5.</source>
        <translation>ataque %1, velocidade %2, força %3, destreza %4, inteligência %5.</translation>
    </message>
</context>
</TS>
