<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::HistoryScreen</name>
    <message>
        <source>No matches yet</source>
        <translation>Ainda não há partidas</translation>
    </message>
    <message>
        <source>Every match is kept here, to be reviewed whenever you like.</source>
        <translation>Toda partida fica guardada aqui, para você revisar quando quiser.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jogador 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jogador 2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Continue match</source>
        <translation>Continuar partida</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::RankingScreen</name>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Ranking: %1</source>
        <translation>Ranking: %1</translation>
    </message>
    <message>
        <source>Match history</source>
        <translation>Histórico de partidas</translation>
    </message>
    <message>
        <source>The podium is waiting</source>
        <translation>O pódio está esperando</translation>
    </message>
    <message>
        <source>The ranking begins when two registered players finish a match.</source>
        <translation>O ranking começa quando dois jogadores cadastrados terminam uma partida.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>See progress</source>
        <translation>Ver progresso</translation>
    </message>
    <message>
        <source>Beating a stronger player earns more Elo.</source>
        <translation>Vencer alguém mais forte rende mais Elo.</translation>
    </message>
    <message>
        <source>Elo %1</source>
        <translation>Elo %1</translation>
    </message>
</context>
<context>
    <name>duelo::ReviewScreen</name>
    <message>
        <source>Review: %1 × %2</source>
        <translation>Revisão: %1 × %2</translation>
    </message>
    <message>
        <source>Review of the practice</source>
        <translation>Revisão do treino</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada para revisar</translation>
    </message>
    <message>
        <source>No question was answered in this match.</source>
        <translation>Nenhuma pergunta foi respondida nesta partida.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Só os erros</translation>
    </message>
    <message>
        <source>By topic</source>
        <translation>Por tema</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>What to review</source>
        <translation>O que revisar</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Contestar</translation>
    </message>
    <message>
        <source>Contest this question</source>
        <translation>Contestar esta pergunta</translation>
    </message>
    <message>
        <source>Does its key seem wrong, or its wording unclear? The teacher will see what you write.</source>
        <translation>O gabarito parece errado, ou o texto está confuso? O professor vai ver o que você escrever.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>Motivo (opcional)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>%1: %2 of %3 right</source>
        <translation>%1 acertou %2 de %3</translation>
    </message>
    <message>
        <source>Not one mistake!</source>
        <translation>Nenhum erro!</translation>
    </message>
    <message>
        <source>Every answer in this match was right.</source>
        <translation>Todas as respostas desta partida estavam certas.</translation>
    </message>
    <message>
        <source>Questions of the match</source>
        <translation>Perguntas da partida</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>%1 got it right</source>
        <translation>%1 acertou</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>%1 was sure, and was wrong</source>
        <translation>%1 tinha certeza e errou</translation>
    </message>
    <message>
        <source>%1 answered</source>
        <translation>%1 respondeu</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertou</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errou</translation>
    </message>
    <message>
        <source>Accuracy by topic</source>
        <translation>Acertos por tema</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>How the match went</source>
        <translation>Como foi a partida</translation>
    </message>
    <message>
        <source>start</source>
        <translation>início</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fim</translation>
    </message>
</context>
</TS>
