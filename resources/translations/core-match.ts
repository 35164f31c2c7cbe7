<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Attempt</name>
    <message>
        <source>Choose one of the alternatives.</source>
        <translation>Escolha uma das alternativas.</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>A deck needs at least one question.</source>
        <translation>Um baralho precisa de pelo menos uma pergunta.</translation>
    </message>
</context>
<context>
    <name>EndReason</name>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 desistiu.</translation>
    </message>
    <message>
        <source>%1 ran out of life.</source>
        <translation>A vida de %1 chegou a zero.</translation>
    </message>
    <message>
        <source>The Boitatá fell while %1 was out of the guild.</source>
        <translation>O Boitatá caiu enquanto %1 estava fora da guilda.</translation>
    </message>
    <message>
        <source>%1 fell, and the guild fell too.</source>
        <translation>%1 caiu, e a guilda caiu junto.</translation>
    </message>
    <message>
        <source>The guild was split, and %1 fell.</source>
        <translation>A guilda estava dividida, e %1 caiu.</translation>
    </message>
    <message>
        <source>Both agreed to stop.</source>
        <translation>Os dois concordaram em parar.</translation>
    </message>
    <message>
        <source>Life decided: %1% against %2%.</source>
        <translation>A vida decidiu: %1% contra %2%.</translation>
    </message>
    <message>
        <source>Level in life, so coins decided: %1 against %2.</source>
        <translation>Com a vida empatada, as moedas decidiram: %1 contra %2.</translation>
    </message>
    <message>
        <source>Level in life and coins, so right answers decided: %1 against %2.</source>
        <translation>Com vida e moedas empatadas, os acertos decidiram: %1 contra %2.</translation>
    </message>
    <message>
        <source>Level in life, coins and right answers.</source>
        <translation>Tudo igual: vida, moedas e acertos.</translation>
    </message>
    <message>
        <source>Duels decided: %1 to %2.</source>
        <translation>Os duelos decidiram: %1 a %2.</translation>
    </message>
    <message>
        <source>Rounds decided: %1 to %2.</source>
        <translation>Os rounds decidiram: %1 a %2.</translation>
    </message>
    <message>
        <source>The last round stayed level to its end, so rounds decided: %1 to %2.</source>
        <translation>O último round ficou igual até o fim, e os rounds decidiram: %1 a %2.</translation>
    </message>
    <message>
        <source>Still level after %1 questions in one round.</source>
        <translation>Tudo igual depois de %1 perguntas no mesmo round.</translation>
    </message>
    <message>
        <source>Chakra decided: %1 against %2.</source>
        <translation>O chakra decidiu: %1 contra %2.</translation>
    </message>
    <message>
        <source>Level at %1 chakra, so the first ninja wins by the tie rule.</source>
        <translation>Iguais em %1 de chakra: vence o primeiro ninja, pela regra de desempate.</translation>
    </message>
    <message>
        <source>Itachi always wins. This match does not count.</source>
        <translation>Itachi vence sempre. Esta partida não conta.</translation>
    </message>
    <message>
        <source>The Legacy Boitatá has been defeated!</source>
        <translation>O Boitatá Legado foi derrotado!</translation>
    </message>
    <message>
        <source>The questions ran out, and the Boitatá escaped with %1 life.</source>
        <translation>As perguntas acabaram, e o Boitatá fugiu com %1 de vida.</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>The match was set up for another mode.</source>
        <translation>A partida foi preparada para outro modo.</translation>
    </message>
    <message>
        <source>That move is not possible now.</source>
        <translation>Essa jogada não é possível agora.</translation>
    </message>
    <message>
        <source>I agree</source>
        <translation>Concordo</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>Não concordo</translation>
    </message>
    <message>
        <source>%1 asked to stop. Do you agree, %2?</source>
        <translation>%1 pediu para parar. Você concorda, %2?</translation>
    </message>
    <message>
        <source>%1 got it right.</source>
        <translation>%1 acertou.</translation>
    </message>
    <message>
        <source>%1 missed.</source>
        <translation>%1 errou.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>O tempo de %1 acabou.</translation>
    </message>
</context>
<context>
    <name>MatchSetup</name>
    <message>
        <source>A match needs at least one question. Choose another bank or more topics.</source>
        <translation>A partida precisa de ao menos uma pergunta. Escolha outro banco ou mais temas.</translation>
    </message>
    <message>
        <source>The two players need different nicknames.</source>
        <translation>Os dois jogadores precisam de apelidos diferentes.</translation>
    </message>
    <message>
        <source>The two players need different characters.</source>
        <translation>Os dois jogadores precisam de personagens diferentes.</translation>
    </message>
    <message>
        <source>Only one of the two players can start.</source>
        <translation>Só um dos dois jogadores pode começar.</translation>
    </message>
</context>
<context>
    <name>MatchTerms</name>
    <message>
        <source>Until zero</source>
        <translation>Até zerar</translation>
    </message>
    <message numerus="yes">
        <source>%n questions</source>
        <translation>
            <numerusform>%n pergunta</numerusform>
            <numerusform>%n perguntas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>This time %1 starts.</source>
        <translation>Desta vez, %1 começa.</translation>
    </message>
    <message>
        <source>The coin toss chose %1 to start.</source>
        <translation>No cara ou coroa, %1 começa.</translation>
    </message>
    <message>
        <source>If %1 agrees, nobody wins. If not, %2 loses by giving up.</source>
        <translation>Se %1 concordar, ninguém vence. Se não, %2 perde por desistência.</translation>
    </message>
    <message>
        <source>If both agree, nobody wins and the match does not count. If not, whoever asked loses.</source>
        <translation>Se os dois concordarem, ninguém vence e a partida não conta. Se não, quem pediu perde.</translation>
    </message>
</context>
</TS>
