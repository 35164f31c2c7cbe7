<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ArenaRules</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Every right answer is a blow.</source>
        <translation>Cada acerto é um golpe.</translation>
    </message>
    <message>
        <source>about 20 questions</source>
        <translation>umas 20 perguntas</translation>
    </message>
    <message>
        <source>Life %1 · Attack %2 · Speed %3</source>
        <translation>Vida %1 · Ataque %2 · Velocidade %3</translation>
    </message>
    <message>
        <source>Right: strike</source>
        <translation>Acertou: golpeie</translation>
    </message>
    <message>
        <source>Take turns. A right answer rolls the die for a blow.</source>
        <translation>Um de cada vez. Quem acerta rola o dado e golpeia.</translation>
    </message>
    <message>
        <source>Wrong: no blow</source>
        <translation>Errou: sem golpe</translation>
    </message>
    <message>
        <source>A wrong answer only loses your turn.</source>
        <translation>Quem erra só perde a vez.</translation>
    </message>
    <message>
        <source>Win %1 duels</source>
        <translation>Vença %1 duelos</translation>
    </message>
    <message>
        <source>Bring your rival&apos;s life to 0 to win a duel.</source>
        <translation>Zere a vida do rival para vencer um duelo.</translation>
    </message>
    <message>
        <source>Three professions</source>
        <translation>Três profissões</translation>
    </message>
    <message>
        <source>Strength, skill and intelligence make up the attack. Warriors have %1 life and %2 attack; thieves, %3 and %4; mages, %5 and %6.</source>
        <translation>Força, destreza e inteligência compõem o ataque. Guerreiros têm %1 de vida e %2 de ataque; ladrões, %3 e %4; magos, %5 e %6.</translation>
    </message>
    <message>
        <source>The faster starts</source>
        <translation>O mais veloz começa</translation>
    </message>
    <message>
        <source>Before each duel, both roll from 0 to their speed: %1 for warriors, %2 for thieves, %3 for mages. A tie is rolled again.</source>
        <translation>Antes de cada duelo, cada um tira de 0 à sua velocidade: %1 para guerreiros, %2 para ladrões, %3 para magos. No empate, rolam de novo.</translation>
    </message>
    <message>
        <source>Your blow takes from 0 to your attack, by a roll of the dice. A 0 is a parry. Then it is the other player&apos;s turn.</source>
        <translation>O dado decide quanto o golpe tira: de 0 ao seu ataque. Com 0, o golpe é aparado. Depois, é a vez do outro jogador.</translation>
    </message>
    <message>
        <source>You see the right answer and lose the turn, but no life.</source>
        <translation>Você vê a resposta certa e perde a vez, mas não perde vida.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Quem vence</translation>
    </message>
    <message>
        <source>A life at 0 ends the duel, and both start the next with full life. The first to win %1 duels wins the match.</source>
        <translation>O duelo acaba quando uma vida chega a 0, e os dois começam o próximo com a vida cheia. Quem ganhar %1 duelos vence a partida.</translation>
    </message>
    <message>
        <source>Stopping takes two</source>
        <translation>Parar é a dois</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Próximo duelo</translation>
    </message>
    <message>
        <source>Both return to full life</source>
        <translation>Os dois voltam com a vida cheia</translation>
    </message>
    <message>
        <source>%1 won the duel!</source>
        <translation>%1 venceu o duelo!</translation>
    </message>
    <message>
        <source>Duel %1</source>
        <translation>Duelo %1</translation>
    </message>
    <message>
        <source>blow of 0 to %1</source>
        <translation>golpe de 0 a %1</translation>
    </message>
    <message>
        <source>%1 missed the question and did not attack</source>
        <translation>%1 errou a pergunta e não atacou</translation>
    </message>
    <message>
        <source>%1 was faster, %2 to %3, and starts.</source>
        <translation>%1 foi mais veloz, %2 a %3, e começa.</translation>
    </message>
    <message>
        <source>%1 loses the turn.</source>
        <translation>%1 perde a vez.</translation>
    </message>
    <message>
        <source>A roll of 0: %1 parried!</source>
        <translation>Deu 0 no dado: %1 aparou o golpe!</translation>
    </message>
    <message>
        <source>%1 struck for %2.</source>
        <translation>%1 causou %2 de dano.</translation>
    </message>
    <message>
        <source>%1 won the deciding duel!</source>
        <translation>%1 venceu o duelo decisivo!</translation>
    </message>
</context>
<context>
    <name>BattleLog</name>
    <message>
        <source>%1 (%2) was faster than %3 (%4), and will start!</source>
        <translation>%1 (%2) foi mais veloz que o %3 (%4), e irá começar!</translation>
    </message>
    <message>
        <source>%1 attacked %2 for %3 damage, leaving %2 with %4 life</source>
        <translation>%1 atacou %2 com %3 de dano, %2 com %4 pontos de vida restantes</translation>
    </message>
    <message>
        <source>%1 won the battle! %1 still has %2 life left!</source>
        <translation>%1 venceu a batalha! %1 ainda tem %2 pontos de vida restantes!</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>The dead cannot fight. Choose two living fighters.</source>
        <translation>Os mortos não lutam. Escolha dois lutadores vivos.</translation>
    </message>
    <message>
        <source>This duel has already started.</source>
        <translation>Este duelo já começou.</translation>
    </message>
    <message>
        <source>Speed rolls must differ, and go from 0 to each fighter&apos;s speed.</source>
        <translation>Os dados de velocidade devem ser diferentes e ir de 0 à velocidade de cada lutador.</translation>
    </message>
    <message>
        <source>A blow goes from 0 to the fighter&apos;s attack.</source>
        <translation>Um golpe vai de 0 ao ataque do lutador.</translation>
    </message>
    <message>
        <source>A duel has turns only between the speed rolls and the first death.</source>
        <translation>Um duelo só tem turnos entre os dados de velocidade e a primeira morte.</translation>
    </message>
</context>
</TS>
