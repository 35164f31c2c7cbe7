<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::BoutCard</name>
    <message>
        <source>%1. %2 goes on.</source>
        <translation>%1. %2 avança.</translation>
    </message>
    <message>
        <source>to be decided</source>
        <translation>a definir</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Próximo duelo</translation>
    </message>
</context>
<context>
    <name>duelo::BracketScreen</name>
    <message>
        <source>Part of the bracket</source>
        <translation>Parte da chave</translation>
    </message>
    <message>
        <source>Settle without playing</source>
        <translation>Decidir sem jogar</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Fase final</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Chave %1</translation>
    </message>
    <message>
        <source>See the champion</source>
        <translation>Ver quem venceu</translation>
    </message>
    <message>
        <source>Continue match</source>
        <translation>Continuar partida</translation>
    </message>
    <message>
        <source>Break the tie</source>
        <translation>Desempatar</translation>
    </message>
    <message>
        <source>Play the next bout</source>
        <translation>Jogar o próximo duelo</translation>
    </message>
    <message>
        <source>%1 goes on.</source>
        <translation>%1 avança.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Jogar agora</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Cara ou coroa</translation>
    </message>
    <message>
        <source>Luck decides who goes on.</source>
        <translation>A sorte decide quem avança.</translation>
    </message>
    <message>
        <source>Send %1 on</source>
        <translation>Classificar %1</translation>
    </message>
    <message>
        <source>For an absence or a draw.</source>
        <translation>Em caso de falta ou de empate.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>The unfinished match is dropped.</source>
        <translation>A partida em andamento é descartada.</translation>
    </message>
    <message>
        <source>Undo the decision</source>
        <translation>Desfazer a decisão</translation>
    </message>
    <message>
        <source>Review the match</source>
        <translation>Revisar a partida</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>duelo::BracketView</name>
    <message>
        <source>goes on</source>
        <translation>avança</translation>
    </message>
</context>
<context>
    <name>duelo::ChampionScreen</name>
    <message>
        <source>Champion</source>
        <translation>Campeão</translation>
    </message>
    <message>
        <source>%1 takes the trophy!</source>
        <translation>%1 leva a taça!</translation>
    </message>
    <message>
        <source>Second place: %1</source>
        <translation>Segundo lugar: %1</translation>
    </message>
    <message>
        <source>See the bracket</source>
        <translation>Ver a chave</translation>
    </message>
</context>
<context>
    <name>duelo::TournamentForm</name>
    <message>
        <source>New tournament</source>
        <translation>Novo torneio</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Draw the bracket</source>
        <translation>Montar a chave</translation>
    </message>
    <message>
        <source>Name of the tournament</source>
        <translation>Nome do torneio</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick %1 to %2 players (now %3)</source>
        <translation>Marque de %1 a %2 jogadores (há %3)</translation>
    </message>
</context>
<context>
    <name>duelo::TournamentListScreen</name>
    <message>
        <source>Tournaments</source>
        <translation>Torneios</translation>
    </message>
    <message>
        <source>List of tournaments</source>
        <translation>Lista de torneios</translation>
    </message>
    <message>
        <source>Who will be the first champion?</source>
        <translation>Quem vai levar a primeira taça?</translation>
    </message>
    <message>
        <source>A knock-out for %1 to %2 registered players. It can go on across several days.</source>
        <translation>Um mata-mata para %1 a %2 jogadores cadastrados, que pode durar vários dias.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>Excluir &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>The bracket is lost. Its matches stay in the history, the ranking and the reports.</source>
        <translation>A chave será perdida. As partidas continuam no histórico, no ranking e nos relatórios.</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Novo torneio</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>Won the tournament</source>
        <translation>Venceu o torneio</translation>
    </message>
    <message>
        <source>Next: %1 × %2</source>
        <translation>Próximo: %1 × %2</translation>
    </message>
</context>
</TS>
