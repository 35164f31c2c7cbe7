<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::MatchScreen</name>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>Pular a espera</translation>
    </message>
    <message>
        <source>Log of the fight</source>
        <translation>Registro da luta</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Who wants to stop?</source>
        <translation>Quem quer parar?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Ask to stop</source>
        <translation>Pedir para parar</translation>
    </message>
    <message>
        <source>The match is saved: &quot;Continue match&quot;, on the start screen, returns to this question.</source>
        <translation>A partida está salva: &quot;Continuar partida&quot;, na tela inicial, volta a esta pergunta.</translation>
    </message>
    <message>
        <source>This match is not on disk. It is kept only for as long as the game stays open.</source>
        <translation>Esta partida não está gravada em disco. Ela só dura enquanto o jogo ficar aberto.</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Sair para o início</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Quit in mid-match?</source>
        <translation>Sair no meio da partida?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>duelo::ScoreScreen</name>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>answers right</source>
        <translation>acertos</translation>
    </message>
    <message>
        <source>best streak</source>
        <translation>melhor sequência</translation>
    </message>
    <message>
        <source>to revise</source>
        <translation>para rever</translation>
    </message>
    <message>
        <source>%1 takes the tie-break</source>
        <translation>%1 leva no desempate</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>You both win!</source>
        <translation>Vocês venceram!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Empate!</translation>
    </message>
    <message>
        <source>Not this time…</source>
        <translation>Não foi desta vez…</translation>
    </message>
    <message numerus="yes">
        <source>%n coins</source>
        <translation>
            <numerusform>%n moeda</numerusform>
            <numerusform>%n moedas</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won between the two so far</source>
        <translation>Partidas vencidas entre os dois até agora</translation>
    </message>
    <message>
        <source>ranking points</source>
        <translation>pontos no ranking</translation>
    </message>
</context>
<context>
    <name>duelo::SecretInput</name>
    <message>
        <source>Dare</source>
        <translation>Ousar</translation>
    </message>
    <message>
        <source>Press it before the answer. Nothing shows until both have answered.</source>
        <translation>Aperte antes da resposta. Nada aparece até os dois responderem.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>%1 answers with %2</source>
        <translation>%1 responde com %2</translation>
    </message>
</context>
<context>
    <name>duelo::SimultaneousScreen</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>dare</source>
        <translation>ousar</translation>
    </message>
    <message>
        <source>%1, try your keys</source>
        <translation>%1, teste suas teclas</translation>
    </message>
    <message>
        <source>In the match no key lights up, so that your answer stays secret. Dare first, then answer.</source>
        <translation>Na partida nenhuma tecla acende, para que sua resposta fique em segredo. Ouse primeiro, responda depois.</translation>
    </message>
</context>
</TS>
