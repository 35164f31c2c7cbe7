<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ClashRules</name>
    <message>
        <source>Clash</source>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>Both answer at once. Do you dare?</source>
        <translation>Os dois respondem juntos. Vai ousar?</translation>
    </message>
    <message>
        <source>about 11 questions</source>
        <translation>umas 11 perguntas</translation>
    </message>
    <message>
        <source>Both answer</source>
        <translation>Os dois respondem</translation>
    </message>
    <message>
        <source>Lock in your answer in secret. If it is right, it takes %1 of your rival&apos;s life.</source>
        <translation>Trave sua resposta em segredo. Se acertar, você tira %1 de vida do rival.</translation>
    </message>
    <message>
        <source>Sure? Dare!</source>
        <translation>Sabe mesmo? Ouse!</translation>
    </message>
    <message>
        <source>A dare takes %1 if you are right, and costs you %2 if you are wrong.</source>
        <translation>Quem ousa tira %1 se acertar, mas perde %2 se errar.</translation>
    </message>
    <message>
        <source>Win %1 rounds</source>
        <translation>Vença %1 rounds</translation>
    </message>
    <message>
        <source>Knock your rival out, or have more life after %1 questions.</source>
        <translation>Nocauteie o rival ou tenha mais vida depois de %1 perguntas.</translation>
    </message>
    <message>
        <source>Each locks in an answer in secret, and both are revealed together. A right one takes %1 of the other&apos;s %2 life. Speed earns nothing.</source>
        <translation>Cada um trava sua resposta em segredo, e as duas são reveladas juntas. Um acerto tira %1 dos %2 de vida do outro. Rapidez não conta.</translation>
    </message>
    <message>
        <source>Dare in secret, before you lock in. If you are right, you take %1; if you are wrong, you lose %2.</source>
        <translation>Ouse em segredo, antes de travar a resposta. Se acertar, você tira %1; se errar, perde %2.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Um round</translation>
    </message>
    <message>
        <source>It ends when a life runs out, or after %1 questions. More life wins, counting below 0. If level, play on, up to question %2.</source>
        <translation>Acaba quando uma vida zera ou após %1 perguntas. Vence quem tem mais vida, contando abaixo de 0. Se empatar, segue até a pergunta %2.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Quem vence</translation>
    </message>
    <message>
        <source>The first to win %1 rounds. The loser of a round picks the next topic. A round that stays level ends the match as it stands.</source>
        <translation>Quem ganhar %1 rounds. Quem perde um round escolhe o tema do próximo. Um round que não desempata encerra a partida como está.</translation>
    </message>
    <message>
        <source>Clock, if you like</source>
        <translation>Relógio, se quiser</translation>
    </message>
    <message>
        <source>There is none unless you choose one. With it, silence is a wrong answer, and pausing hides the question.</source>
        <translation>Só há relógio se vocês escolherem. Com ele, não responder conta como erro, e pausar esconde a pergunta.</translation>
    </message>
    <message>
        <source>Stopping takes two</source>
        <translation>Parar é a dois</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próximo round</translation>
    </message>
    <message>
        <source>Both return to full life</source>
        <translation>Os dois voltam com a vida cheia</translation>
    </message>
    <message>
        <source>%1 won the round!</source>
        <translation>%1 venceu o round!</translation>
    </message>
    <message>
        <source>%1 won the round. %2, pick the topic of the next one.</source>
        <translation>%1 venceu o round. %2, escolha o tema do próximo.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Round %1 · tie-break</source>
        <translation>Round %1 · desempate</translation>
    </message>
    <message>
        <source>Round %1 · question %2 of %3</source>
        <translation>Round %1 · pergunta %2 de %3</translation>
    </message>
    <message>
        <source>end of the round</source>
        <translation>fim do round</translation>
    </message>
    <message>
        <source>%1, or %2 if dared</source>
        <translation>%1, ou %2 ousando</translation>
    </message>
    <message>
        <source>Round %1!</source>
        <translation>Round %1!</translation>
    </message>
    <message>
        <source>Round %1: %2!</source>
        <translation>Round %1: %2!</translation>
    </message>
    <message>
        <source>%1 struck for %2.</source>
        <translation>%1 causou %2 de dano.</translation>
    </message>
    <message>
        <source>%1 dared, and struck for %2!</source>
        <translation>%1 ousou e tirou %2!</translation>
    </message>
    <message>
        <source>%1 dared, and lost %2!</source>
        <translation>%1 ousou e perdeu %2!</translation>
    </message>
    <message>
        <source>Level! One more question.</source>
        <translation>Tudo igual! Mais uma pergunta.</translation>
    </message>
    <message>
        <source>Both fell, but %1 took less damage and won the round!</source>
        <translation>Os dois caíram, mas %1 levou menos dano e venceu o round!</translation>
    </message>
</context>
</TS>
