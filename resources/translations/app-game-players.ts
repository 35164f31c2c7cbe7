<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::PlayersPresenter</name>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Register under &quot;Play&quot;, or ask the teacher to import the class.</source>
        <translation>Cadastre-se em &quot;Jogar&quot;, ou peça ao professor para importar a turma.</translation>
    </message>
    <message>
        <source>See progress</source>
        <translation>Ver progresso</translation>
    </message>
    <message>
        <source>Match history</source>
        <translation>Histórico de partidas</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>Add a player here, or go back and import the school&apos;s list.</source>
        <translation>Cadastre um jogador aqui, ou volte e importe a lista da escola.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Add players</source>
        <translation>Incluir jogadores</translation>
    </message>
    <message>
        <source>Take out of the class</source>
        <translation>Tirar da turma</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Another player is already called %1. Choose another nickname.</source>
        <translation>Outro jogador já usa o apelido %1. Escolha outro.</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>Apagar %1?</translation>
    </message>
    <message>
        <source>Their details, answers and progress are erased for good, and do not return if an old file is added again. Their matches stay for the opponents, under an anonymous name. Lessons, exports and other computers still hold this student.</source>
        <translation>Os dados, as respostas e o progresso são apagados para sempre, e não voltam se um arquivo antigo for adicionado. As partidas ficam para os adversários, com um nome anônimo. Lições, exportações e outros computadores ainda guardam este aluno.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Apagar para sempre</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Partidas de %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Treinar</translation>
    </message>
</context>
</TS>
