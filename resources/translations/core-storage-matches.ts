<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>MatchHistoryRepository</name>
    <message>
        <source>Anonymous %1</source>
        <translation>Anônimo %1</translation>
    </message>
    <message>
        <source>Guest or computer</source>
        <translation>Visitante ou computador</translation>
    </message>
    <message>
        <source>A stored match is damaged. Restore the records from a backup.</source>
        <translation>Uma partida guardada está danificada. Restaure os registros de uma cópia de segurança.</translation>
    </message>
</context>
<context>
    <name>MatchRepository</name>
    <message>
        <source>That match is not in the records.</source>
        <translation>Essa partida não está nos registros.</translation>
    </message>
    <message>
        <source>That match was played under other rules, so it can be reviewed but not resumed.</source>
        <translation>Essa partida foi jogada com outras regras: é possível revê-la, mas não continuá-la.</translation>
    </message>
    <message>
        <source>This match is being played in another window. Go on there, or close it.</source>
        <translation>Esta partida está sendo jogada em outra janela. Continue por lá ou feche-a.</translation>
    </message>
</context>
<context>
    <name>MatchWriter</name>
    <message>
        <source>This match went on in another window, so what is played here is not stored.</source>
        <translation>Esta partida continuou em outra janela, por isso o que for jogado aqui não será guardado.</translation>
    </message>
</context>
<context>
    <name>TournamentRepository</name>
    <message>
        <source>In this mode the players are allies, so it names no champion. Choose another.</source>
        <translation>Neste modo os jogadores são aliados, então não há campeão. Escolha outro.</translation>
    </message>
    <message>
        <source>Tournament of %1</source>
        <translation>Torneio de %1</translation>
    </message>
    <message>
        <source>Only registered players can enter a tournament, each of them once.</source>
        <translation>Só jogadores cadastrados podem entrar em um torneio, cada um uma única vez.</translation>
    </message>
    <message>
        <source>Anonymous %1</source>
        <translation>Anônimo %1</translation>
    </message>
    <message>
        <source>That tournament is not in the records.</source>
        <translation>Esse torneio não está nos registros.</translation>
    </message>
    <message>
        <source>That bout is already settled, or still waits for its players.</source>
        <translation>Esse confronto já foi decidido ou ainda aguarda os jogadores.</translation>
    </message>
    <message>
        <source>Choose one of the two players.</source>
        <translation>Escolha um dos dois jogadores.</translation>
    </message>
    <message>
        <source>Only a toss or a choice can be taken back, and only before the next bout begins.</source>
        <translation>Só é possível desfazer um sorteio ou uma decisão, e apenas antes de o confronto seguinte começar.</translation>
    </message>
</context>
</TS>
