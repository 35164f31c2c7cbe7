<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::TournamentPresenter</name>
    <message>
        <source>Back to the tournament</source>
        <translation>Voltar ao torneio</translation>
    </message>
    <message>
        <source>Too few players</source>
        <translation>Faltam jogadores</translation>
    </message>
    <message>
        <source>A tournament needs at least %1 registered players. Add them, or import the class, under &quot;Teacher&quot; on the start screen.</source>
        <translation>Um torneio precisa de pelo menos %1 jogadores cadastrados. Cadastre-os, ou importe a turma, em &quot;Professor&quot;, na tela inicial.</translation>
    </message>
    <message>
        <source>The coin chose %1!</source>
        <translation>A moeda escolheu %1!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play with other questions?</source>
        <translation>Jogar com outras perguntas?</translation>
    </message>
    <message>
        <source>This tournament was drawn with &quot;%1&quot;, but &quot;%2&quot; is in use. To go back to the first, import it on the start screen.</source>
        <translation>Este torneio começou com &quot;%1&quot;, mas o banco em uso é &quot;%2&quot;. Para voltar ao primeiro, importe-o na tela inicial.</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Jogar assim mesmo</translation>
    </message>
</context>
</TS>
