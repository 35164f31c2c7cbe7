<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ClassicRules</name>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Earn coins and guard your life.</source>
        <translation>Ganhe moedas e proteja sua vida.</translation>
    </message>
    <message>
        <source>%1 or %2 questions</source>
        <translation>%1 ou %2 perguntas</translation>
    </message>
    <message>
        <source>Right: play on</source>
        <translation>Acertou, continua</translation>
    </message>
    <message>
        <source>You earn coins and keep the turn. %1 coins buy %2% of life.</source>
        <translation>Você ganha moedas e continua na vez. %1 moedas compram %2% de vida.</translation>
    </message>
    <message>
        <source>Wrong: pass the turn</source>
        <translation>Errou, passa a vez</translation>
    </message>
    <message>
        <source>You lose %1% of life, and your rival plays.</source>
        <translation>Você perde %1% de vida, e o rival joga.</translation>
    </message>
    <message>
        <source>Keep more life</source>
        <translation>Guarde mais vida</translation>
    </message>
    <message>
        <source>More life at the end wins. If level, more coins.</source>
        <translation>Vence quem terminar com mais vida. Se ficar igual, quem tiver mais moedas.</translation>
    </message>
    <message>
        <source>A coin toss picks who starts. A right answer keeps the turn and earns coins: %1 for the first question, %2 for the second, and so on.</source>
        <translation>O cara ou coroa decide quem começa. Quem acerta segue jogando e ganha moedas: %1 na primeira pergunta, %2 na segunda e assim por diante.</translation>
    </message>
    <message>
        <source>You see the right answer, lose %1% of life, and the other player takes the next question.</source>
        <translation>Você vê a resposta certa, perde %1% de vida e o outro jogador responde à próxima pergunta.</translation>
    </message>
    <message>
        <source>Coins become life</source>
        <translation>Moedas viram vida</translation>
    </message>
    <message>
        <source>At any moment, convert %1 coins into %2% of life, up to %3%. Nothing converts by itself.</source>
        <translation>A qualquer momento, converta %1 moedas em %2% de vida, até %3%. Nada é convertido sozinho.</translation>
    </message>
    <message>
        <source>Stopping takes two</source>
        <translation>Parar é a dois</translation>
    </message>
    <message>
        <source>If the other player does not agree, whoever asked hands over %1% of life. The match ends either way.</source>
        <translation>Se o outro jogador não concordar, quem pediu entrega a ele %1% de vida. A partida termina de qualquer jeito.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>O fim</translation>
    </message>
    <message>
        <source>A match has %1 or %2 questions, or ends sooner if a life reaches 0. &quot;Until zero&quot; has no limit, and may go on for long.</source>
        <translation>A partida tem %1 ou %2 perguntas, ou acaba antes se uma vida zerar. &quot;Até zerar&quot; não tem limite e pode demorar muito.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Quem vence</translation>
    </message>
    <message>
        <source>More life wins. If lives are level, more coins; then more right answers; else it is a draw.</source>
        <translation>Vence quem tem mais vida. Se for igual, mais moedas; depois, mais acertos; senão, é empate.</translation>
    </message>
    <message>
        <source>Convert %1 coins into %2% of life</source>
        <translation>Converter %1 moedas em %2% de vida</translation>
    </message>
    <message>
        <source>Convert: life is already full</source>
        <translation>Converter: a vida já está cheia</translation>
    </message>
    <message>
        <source>Convert: 1 coin short</source>
        <translation>Converter: falta 1 moeda</translation>
    </message>
    <message numerus="yes">
        <source>Convert: %n coins short</source>
        <translation>
            <numerusform>Converter: falta %n moeda</numerusform>
            <numerusform>Converter: faltam %n moedas</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Keep the coins</source>
        <translation>Ficar com as moedas</translation>
    </message>
    <message>
        <source>If %1 does not agree, %3% of life passes from %2 to %1. The match ends either way.</source>
        <translation>Se %1 não concordar, %3% de vida passam de %2 para %1. A partida termina de qualquer jeito.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pergunta %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pergunta %1 de %2</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>vale %1</translation>
    </message>
    <message>
        <source>last chance</source>
        <translation>última chance</translation>
    </message>
    <message>
        <source>The questions are over. %1, this is your last chance to turn coins into life.</source>
        <translation>As perguntas acabaram. %1, esta é sua última chance de trocar moedas por vida.</translation>
    </message>
    <message numerus="yes">
        <source>+%n coins.</source>
        <translation>
            <numerusform>+%n moeda.</numerusform>
            <numerusform>+%n moedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>−%1% of life.</source>
        <translation>−%1% de vida.</translation>
    </message>
    <message>
        <source>%1 gained %2% of life.</source>
        <translation>%1 ganhou %2% de vida.</translation>
    </message>
    <message>
        <source>%1 did not agree, so %2 handed over %3% of life.</source>
        <translation>%1 não concordou, e %2 entregou %3% de vida.</translation>
    </message>
    <message>
        <source>%1 did not agree: %2 lost %3% of life. With full life, %1 gained nothing.</source>
        <translation>%1 não concordou: %2 perdeu %3% de vida. Com a vida cheia, %1 não ganhou nada.</translation>
    </message>
    <message>
        <source>%1 did not agree: %2 lost %3% of life, and %1 had room for %4%.</source>
        <translation>%1 não concordou: %2 perdeu %3% de vida, e %1 só pôde receber %4%.</translation>
    </message>
</context>
</TS>
