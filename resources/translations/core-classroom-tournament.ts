<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Bout</name>
    <message>
        <source>Choose one of the two players.</source>
        <translation>Escolha um dos dois jogadores.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Pronto para jogar</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sem vencedor</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Passa direto</translation>
    </message>
    <message>
        <source>Won in play</source>
        <translation>Decidido na partida</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Cara ou coroa</translation>
    </message>
    <message>
        <source>Teacher&apos;s choice</source>
        <translation>Decisão do professor</translation>
    </message>
    <message>
        <source>Walkover</source>
        <translation>W.O.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes %1 to %2 players.</source>
        <translation>Um torneio precisa de %1 a %2 jogadores.</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinais</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Quartas de final</translation>
    </message>
    <message>
        <source>Round of 16</source>
        <translation>Oitavas de final</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1ª rodada</translation>
    </message>
</context>
</TS>
