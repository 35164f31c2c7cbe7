<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>DataDirectory</name>
    <message>
        <source>You can play, but nothing will be kept after the game is closed.</source>
        <translation>Você pode jogar, mas nada ficará guardado depois que o jogo for fechado.</translation>
    </message>
    <message>
        <source>The records were damaged.</source>
        <translation>Os registros estavam danificados.</translation>
    </message>
    <message>
        <source>The old file was kept as %1. Erasing a student deletes it.</source>
        <translation>O arquivo antigo foi guardado como %1. Ele é excluído quando se apaga um aluno.</translation>
    </message>
    <message>
        <source>The game cannot write in the folder %1. Check its permissions, or choose another with --data-dir.</source>
        <translation>O jogo não consegue gravar na pasta %1. Confira as permissões dela ou escolha outra com --data-dir.</translation>
    </message>
    <message>
        <source>The records in %1 are damaged and could not be set aside. Move that file away.</source>
        <translation>Os registros em %1 estão danificados e não foi possível separá-los. Mova esse arquivo para outro lugar.</translation>
    </message>
</context>
<context>
    <name>DatabaseSalvager</name>
    <message>
        <source>The records in %1 are damaged and could not be read (%2). Check the disk.</source>
        <translation>Os registros em %1 estão danificados e não puderam ser lidos (%2). Verifique o disco.</translation>
    </message>
    <message>
        <source>Nothing in them could be read.</source>
        <translation>Não foi possível ler nada deles.</translation>
    </message>
    <message numerus="yes">
        <source>%n matches</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answers</source>
        <translation>
            <numerusform>%n resposta</numerusform>
            <numerusform>%n respostas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the way to resume %n unfinished matches</source>
        <translation>
            <numerusform>a possibilidade de continuar %n partida interrompida</numerusform>
            <numerusform>a possibilidade de continuar %n partidas interrompidas</numerusform>
        </translation>
    </message>
    <message>
        <source>some players or their details</source>
        <translation>alguns jogadores ou seus dados</translation>
    </message>
    <message>
        <source>perhaps some practice answers and live-class votes</source>
        <translation>talvez algumas respostas de treino e votos de aulas</translation>
    </message>
    <message>
        <source>the way to resume a live class</source>
        <translation>a possibilidade de continuar uma aula</translation>
    </message>
    <message>
        <source>some tournaments or their bouts</source>
        <translation>alguns torneios ou seus confrontos</translation>
    </message>
    <message>
        <source>some decisions on who is the same person</source>
        <translation>algumas decisões sobre quem é a mesma pessoa</translation>
    </message>
    <message>
        <source>some classes or who is in them</source>
        <translation>algumas turmas ou quem está nelas</translation>
    </message>
    <message>
        <source>some lessons or their answers</source>
        <translation>algumas lições ou as respostas delas</translation>
    </message>
    <message>
        <source>some weights, voided questions, excuses or overridden marks</source>
        <translation>alguns pesos, anulações, dispensas ou notas alteradas</translation>
    </message>
    <message>
        <source>the way to resume some lessons</source>
        <translation>o ponto de retomada de algumas lições</translation>
    </message>
    <message>
        <source>some flags on questions</source>
        <translation>algumas contestações de perguntas</translation>
    </message>
    <message>
        <source>the list of who was erased, whom old files may bring back</source>
        <translation>a lista de quem foi apagado, que arquivos antigos podem trazer de volta</translation>
    </message>
    <message>
        <source>some pictures of past questions</source>
        <translation>algumas imagens de perguntas antigas</translation>
    </message>
    <message>
        <source>Recovered: %1, %2 and %3.</source>
        <translation>O que foi recuperado: %1, %2 e %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice answers and live-class votes recovered: %1.</source>
        <translation>Respostas de treino e votos de aulas recuperados: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The stored moves gave back %n answers, now dated by the end of the match.</source>
        <translation>
            <numerusform>%n resposta foi refeita a partir das jogadas e ficou com a data do fim da partida.</numerusform>
            <numerusform>%n respostas foram refeitas a partir das jogadas e ficaram com a data do fim da partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>No result was lost.</source>
        <translation>Nenhum resultado se perdeu.</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>O que se perdeu: %1.</translation>
    </message>
</context>
</TS>
