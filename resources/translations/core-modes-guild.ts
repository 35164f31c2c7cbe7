<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>GuildRules</name>
    <message>
        <source>Guild</source>
        <translation>Guilda</translation>
    </message>
    <message>
        <source>Team up against the fire serpent.</source>
        <translation>Unam-se contra a serpente de fogo.</translation>
    </message>
    <message>
        <source>up to %1 questions</source>
        <translation>até %1 perguntas</translation>
    </message>
    <message>
        <source>Reach %1 m · Blow %2 · Heal %3</source>
        <translation>Alcance %1 m · Golpe %2 · Cura %3</translation>
    </message>
    <message>
        <source>Win together</source>
        <translation>Vençam juntos</translation>
    </message>
    <message>
        <source>Bring the Boitatá&apos;s life to 0 within %1 questions.</source>
        <translation>Zerem a vida do Boitatá em até %1 perguntas.</translation>
    </message>
    <message>
        <source>Right: one move</source>
        <translation>Acertou: uma jogada</translation>
    </message>
    <message>
        <source>Get within reach and attack, or heal. Each move makes you stronger.</source>
        <translation>Chegue perto e ataque, ou cure. Cada jogada deixa você mais forte.</translation>
    </message>
    <message>
        <source>Wrong: it strikes</source>
        <translation>Errou: ele ataca</translation>
    </message>
    <message>
        <source>It burns whoever missed. If one of you falls, both lose.</source>
        <translation>Ele queima quem errou. Se um de vocês cair, os dois perdem.</translation>
    </message>
    <message>
        <source>Defeat the Legacy Boitatá within %1 questions. If it escapes, or if one ally falls, both lose.</source>
        <translation>Derrotem o Boitatá Legado em até %1 perguntas. Se ele fugir, ou se um dos aliados cair, os dois perdem.</translation>
    </message>
    <message>
        <source>Attack, advance %1 m, or heal yourself or your ally; then gain a level. Warriors reach %2 m; thieves and mages, %3 m.</source>
        <translation>Ataque, avance %1 m ou cure a si ou ao aliado; depois, suba um nível. Guerreiros alcançam %2 m; ladrões e magos, %3 m.</translation>
    </message>
    <message>
        <source>The serpent burns whoever missed. Its fire starts at %1 and grows by %2 with each question; levels change it too. Heal in time.</source>
        <translation>O Boitatá queima quem errou. O fogo começa em %1 e cresce %2 a cada pergunta; os níveis também o alteram. Curem-se a tempo.</translation>
    </message>
    <message>
        <source>Levels count</source>
        <translation>O nível conta</translation>
    </message>
    <message>
        <source>The serpent is level %1. Up to level %2 you deal %4% less and take %4% more. From level %3 it is the other way round.</source>
        <translation>O Boitatá tem nível %1. Até o nível %2, você causa %4% a menos e sofre %4% a mais. Do nível %3 em diante, é o contrário.</translation>
    </message>
    <message>
        <source>Inheritance Tree</source>
        <translation>Árvore de Herança</translation>
    </message>
    <message>
        <source>It has %1 life, but blows count %2 times against it. Fell it, and both allies inherit %3 levels.</source>
        <translation>Tem %1 de vida, mas nela cada golpe vale por %2. Derrubem-na, e os dois aliados herdam %3 níveis.</translation>
    </message>
    <message>
        <source>Loyal or not</source>
        <translation>Leal ou não</translation>
    </message>
    <message>
        <source>Betray the guild and you may attack each other: if one falls, the other wins alone. But you lose if your rival slays the serpent.</source>
        <translation>Traia a guilda e vocês poderão se atacar: se um cair, só o outro vence. Mas você perde se o rival derrotar o Boitatá.</translation>
    </message>
    <message>
        <source>Attack your rival</source>
        <translation>Atacar o rival</translation>
    </message>
    <message>
        <source>Advance on your rival</source>
        <translation>Avançar até o rival</translation>
    </message>
    <message>
        <source>Chop the tree</source>
        <translation>Golpear a árvore</translation>
    </message>
    <message>
        <source>Attack the Boitatá</source>
        <translation>Atacar o Boitatá</translation>
    </message>
    <message>
        <source>Advance to the tree</source>
        <translation>Avançar até a árvore</translation>
    </message>
    <message>
        <source>Advance on the Boitatá</source>
        <translation>Avançar até o Boitatá</translation>
    </message>
    <message>
        <source>From %1 m to %2 m; you reach %3 m</source>
        <translation>De %1 m para %2 m; seu alcance é %3 m</translation>
    </message>
    <message>
        <source>Deals %1</source>
        <translation>Causa %1</translation>
    </message>
    <message>
        <source>Deals %1; its fall gives %2 levels</source>
        <translation>Causa %1; a queda dá %2 níveis</translation>
    </message>
    <message>
        <source>Deals %1 (%2% for level)</source>
        <translation>Causa %1 (%2% pelo nível)</translation>
    </message>
    <message>
        <source>Heal yourself</source>
        <translation>Curar-se</translation>
    </message>
    <message>
        <source>Heal your ally</source>
        <translation>Curar o aliado</translation>
    </message>
    <message>
        <source>+%1 life</source>
        <translation>+%1 de vida</translation>
    </message>
    <message>
        <source>Life is already full</source>
        <translation>A vida já está cheia</translation>
    </message>
    <message>
        <source>Betray the guild</source>
        <translation>Trair a guilda</translation>
    </message>
    <message>
        <source>Rejoin the guild</source>
        <translation>Voltar à guilda</translation>
    </message>
    <message>
        <source>You win alone if %1 falls, but lose if %1 slays the Boitatá</source>
        <translation>Só você vence se %1 cair, mas você perde se %1 derrotar o Boitatá</translation>
    </message>
    <message>
        <source>Allies heal each other, and win or lose together</source>
        <translation>Aliados curam um ao outro, e vencem ou perdem juntos</translation>
    </message>
    <message>
        <source>Too late to change sides</source>
        <translation>Tarde demais para mudar de lado</translation>
    </message>
    <message>
        <source>Betray: from question %1</source>
        <translation>Trair: só na pergunta %1</translation>
    </message>
    <message>
        <source>Rejoin: from question %1</source>
        <translation>Reingresso na pergunta %1</translation>
    </message>
    <message>
        <source>Legacy Boitatá</source>
        <translation>Boitatá Legado</translation>
    </message>
    <message>
        <source>the tree</source>
        <translation>a árvore</translation>
    </message>
    <message>
        <source>the Boitatá</source>
        <translation>o Boitatá</translation>
    </message>
    <message>
        <source>The match ends and nobody wins. If %1 does not agree, it is a defeat for %2.</source>
        <translation>A partida acaba e ninguém vence. Se %1 não concordar, será uma derrota para %2.</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pergunta %1 de %2</translation>
    </message>
    <message>
        <source>one move</source>
        <translation>uma jogada</translation>
    </message>
    <message>
        <source>a miss costs %1</source>
        <translation>errar custa %1</translation>
    </message>
    <message>
        <source>%1, your right answer bought a move. What will you do?</source>
        <translation>%1, seu acerto vale uma jogada. O que você vai fazer?</translation>
    </message>
    <message>
        <source>The Boitatá burned %1 for %2.</source>
        <translation>O Boitatá queimou %1: %2 de dano.</translation>
    </message>
    <message>
        <source>%1 hit %2 for %3.</source>
        <translation>%1 atingiu %2: %3 de dano.</translation>
    </message>
    <message>
        <source>%1 regained %2 life.</source>
        <translation>%1 recuperou %2 de vida.</translation>
    </message>
    <message>
        <source>%1 advanced %2 m.</source>
        <translation>%1 avançou %2 m.</translation>
    </message>
    <message>
        <source>%1 reached level %2.</source>
        <translation>%1 subiu ao nível %2.</translation>
    </message>
    <message>
        <source>%1 betrayed the guild!</source>
        <translation>%1 traiu a guilda!</translation>
    </message>
    <message>
        <source>%1 is back in the guild.</source>
        <translation>%1 voltou à guilda.</translation>
    </message>
    <message>
        <source>The tree fell! Only %1 inherits %2 levels.</source>
        <translation>A árvore caiu! Só %1 herda %2 níveis.</translation>
    </message>
    <message>
        <source>The tree fell! Both inherit %1 levels.</source>
        <translation>A árvore caiu! Os dois herdam %1 níveis.</translation>
    </message>
</context>
</TS>
