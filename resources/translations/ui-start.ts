<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::CreditsScreen</name>
    <message>
        <source>Developers</source>
        <translation>Desenvolvedores</translation>
    </message>
    <message>
        <source>Who made it</source>
        <translation>Quem fez</translation>
    </message>
    <message>
        <source>The Duelo de Classes project. Its code, drawings, music and questions were made for it by AI models.</source>
        <translation>O projeto Duelo de Classes. O código, os desenhos, a música e as perguntas foram criados para ele por modelos de IA.</translation>
    </message>
    <message>
        <source>The questions</source>
        <translation>As perguntas</translation>
    </message>
    <message>
        <source>Their keys are model-labelled, and the ones about code were compiled and run. A teacher can correct any of them in the editor.</source>
        <translation>O gabarito foi marcado por modelo, e o código das perguntas foi compilado e executado. Quem dá a aula pode corrigir qualquer uma no editor.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Software livre</translation>
    </message>
    <message>
        <source>MIT licence: use it, study it and change it. Built with Qt (LGPL), SQLite, libzip, libsodium and OpenSSL. The lettering is Inter, and that of code comes from JetBrains Mono (SIL Open Font License).</source>
        <translation>Licença MIT: use, estude e modifique. Feito com Qt (LGPL), SQLite, libzip, libsodium e OpenSSL. As letras são da fonte Inter, e as do código vêm da JetBrains Mono (SIL Open Font License).</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versão %1</translation>
    </message>
</context>
<context>
    <name>duelo::HelpScreen</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Assunto</translation>
    </message>
    <message>
        <source>A to J, or 1 to 0</source>
        <translation>De A a J, ou de 1 a 0</translation>
    </message>
    <message>
        <source>Chooses an answer. Enter confirms it, and Esc goes back at no cost.</source>
        <translation>Escolhe uma resposta. Enter confirma, e Esc volta sem custo nenhum.</translation>
    </message>
    <message>
        <source>Z and X</source>
        <translation>Z e X</translation>
    </message>
    <message>
        <source>Press the button of the player on the left or on the right. In Clash, each player&apos;s keys are on the screen.</source>
        <translation>Apertam o botão do jogador da esquerda ou da direita. No Confronto, as teclas de cada um aparecem na tela.</translation>
    </message>
    <message>
        <source>P, S and F1</source>
        <translation>P, S e F1</translation>
    </message>
    <message>
        <source>P pauses and hides the question. S asks to stop the match. F1 shows the rules.</source>
        <translation>P pausa e esconde a pergunta. S pede para parar a partida. F1 mostra as regras.</translation>
    </message>
    <message>
        <source>Tab and the arrows</source>
        <translation>Tab e setas</translation>
    </message>
    <message>
        <source>Move the white ring. Page Up and Page Down scroll a long question, and + enlarges its pictures.</source>
        <translation>Movem o anel branco. Page Up e Page Down rolam uma pergunta longa, e + amplia suas imagens.</translation>
    </message>
    <message>
        <source>Turns the sound off and on. The volumes are in the settings.</source>
        <translation>Desliga e liga o som. Os volumes ficam nos ajustes.</translation>
    </message>
    <message>
        <source>F11 and Alt</source>
        <translation>F11 e Alt</translation>
    </message>
    <message>
        <source>F11 fills the screen, for a projector. Alt opens the menu of the start screen.</source>
        <translation>F11 ocupa a tela inteira, para o projetor. Alt abre o menu da tela inicial.</translation>
    </message>
</context>
<context>
    <name>duelo::StartScreen</name>
    <message>
        <source>Start screen</source>
        <translation>Tela inicial</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Professor</translation>
    </message>
    <message>
        <source>The object-oriented programming duel</source>
        <translation>O duelo da programação orientada a objetos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>Open a &amp;lesson</source>
        <translation>Abrir &amp;lição</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Perguntas</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ajustes</translation>
    </message>
    <message>
        <source>&amp;Developers</source>
        <translation>&amp;Desenvolvedores</translation>
    </message>
    <message>
        <source>Continue match</source>
        <translation>Continuar partida</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Continue the class</source>
        <translation>Continuar aula</translation>
    </message>
</context>
</TS>
