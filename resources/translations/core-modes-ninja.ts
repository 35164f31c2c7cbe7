<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Jutsu</name>
    <message>
        <source>A jutsu costs from 0 to %1 chakra.</source>
        <translation>Um jutsu custa de 0 a %1 de chakra.</translation>
    </message>
    <message>
        <source>A jutsu deals from 0 to %1 damage.</source>
        <translation>Um jutsu causa de 0 a %1 de dano.</translation>
    </message>
</context>
<context>
    <name>NinjaRules</name>
    <message>
        <source>Ninja</source>
        <translation>Ninja</translation>
    </message>
    <message>
        <source>Pick a jutsu: bet on what you know.</source>
        <translation>Escolha um jutsu: aposte no que sabe.</translation>
    </message>
    <message numerus="yes">
        <source>%n questions</source>
        <translation>
            <numerusform>%n pergunta</numerusform>
            <numerusform>%n perguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Bet on a jutsu</source>
        <translation>Aposte em um jutsu</translation>
    </message>
    <message>
        <source>A stronger jutsu costs more of your own chakra.</source>
        <translation>Um jutsu mais forte gasta mais do seu próprio chakra.</translation>
    </message>
    <message>
        <source>Right: it lands</source>
        <translation>Acertou: atinge</translation>
    </message>
    <message>
        <source>You attack %1 times. You always pay, but only a right answer hits.</source>
        <translation>São %1 ataques. Você sempre paga, mas só atinge o rival se acertar.</translation>
    </message>
    <message>
        <source>Keep more chakra</source>
        <translation>Guarde mais chakra</translation>
    </message>
    <message>
        <source>More chakra at the end wins. If level, the first ninja wins.</source>
        <translation>Vence quem terminar com mais chakra. Se ficar igual, vence o primeiro ninja.</translation>
    </message>
    <message>
        <source>A short fight</source>
        <translation>Uma luta curta</translation>
    </message>
    <message>
        <source>Each ninja has %1 chakra and attacks %2 times, in turn: %3 questions in all.</source>
        <translation>Cada ninja tem %1 de chakra e ataca %2 vezes, um de cada vez: são %3 perguntas ao todo.</translation>
    </message>
    <message>
        <source>Cost %1 for %2 damage, %3 for %4, or %5 for %6. The dearest pays best if you get more than two in three right.</source>
        <translation>Gaste %1 para causar %2, %3 para causar %4 ou %5 para causar %6. O mais caro compensa se você acerta mais de duas em cada três.</translation>
    </message>
    <message>
        <source>Every attack costs you chakra, right or wrong. Only a right answer takes chakra from the other ninja.</source>
        <translation>Todo ataque gasta o seu chakra, com acerto ou erro. Só a resposta certa tira chakra do outro ninja.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Quem vence</translation>
    </message>
    <message>
        <source>More chakra wins. A tie goes to the first ninja, who is drawn and picks first. Being luck, that is no win for ranking or tournament.</source>
        <translation>Vence quem tem mais chakra. Se ficar igual, vence o primeiro ninja, que é sorteado; por ser sorte, isso não vale vitória em ranking ou torneio.</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>A lenda</translation>
    </message>
    <message>
        <source>A player nicknamed Itachi always wins. That match counts for no ranking or tournament.</source>
        <translation>Quem tem o apelido Itachi vence sempre. Essa partida não conta para ranking nem torneio.</translation>
    </message>
    <message>
        <source>Stopping takes two</source>
        <translation>Parar é a dois</translation>
    </message>
    <message>
        <source>Overload Storm</source>
        <translation>Tempestade de Sobrecarga</translation>
    </message>
    <message>
        <source>Shadow Clone</source>
        <translation>Clone das Sombras</translation>
    </message>
    <message>
        <source>Static Shuriken</source>
        <translation>Shuriken Estática</translation>
    </message>
    <message>
        <source>%1 chakra</source>
        <translation>%1 de chakra</translation>
    </message>
    <message>
        <source>Costs %1, deals %2</source>
        <translation>Custa %1, causa %2</translation>
    </message>
    <message>
        <source>Agreed or not, the match ends and Itachi wins.</source>
        <translation>Com ou sem acordo, a partida acaba e Itachi vence.</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pergunta %1 de %2</translation>
    </message>
    <message>
        <source>Choice of jutsu</source>
        <translation>Escolha do jutsu</translation>
    </message>
    <message>
        <source>deals %1</source>
        <translation>causa %1</translation>
    </message>
    <message>
        <source>your bet</source>
        <translation>sua aposta</translation>
    </message>
    <message>
        <source>%1, pick one jutsu for all your attacks. Each costs chakra, and lands only if you answer right.</source>
        <translation>%1, escolha um jutsu para todos os seus ataques. Cada um gasta chakra, mas só atinge se você acertar a pergunta.</translation>
    </message>
    <message>
        <source>%1 picks first and wins a tie.</source>
        <translation>%1 escolhe primeiro e vence se der empate.</translation>
    </message>
    <message>
        <source>%1 picked %2.</source>
        <translation>%1 escolheu %2.</translation>
    </message>
    <message>
        <source>%1 struck for %2.</source>
        <translation>%1 causou %2 de dano.</translation>
    </message>
    <message>
        <source>%1 dodged.</source>
        <translation>%1 se esquivou.</translation>
    </message>
    <message>
        <source>The jutsu cost %1 chakra.</source>
        <translation>O jutsu custou %1 de chakra.</translation>
    </message>
</context>
</TS>
