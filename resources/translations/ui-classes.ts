<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::AssignScreen</name>
    <message>
        <source>Add to %1</source>
        <translation>Incluir em %1</translation>
    </message>
    <message>
        <source>Whom to list</source>
        <translation>Quem listar</translation>
    </message>
    <message>
        <source>In no class</source>
        <translation>Sem turma</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>Incluir na turma</translation>
    </message>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::ClassFields</name>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nome da turma</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Período letivo</translation>
    </message>
</context>
<context>
    <name>duelo::ClassListScreen</name>
    <message>
        <source>Pasted list</source>
        <translation>Lista colada</translation>
    </message>
    <message>
        <source>Class list: %1</source>
        <translation>Lista da turma: %1</translation>
    </message>
    <message>
        <source>Students in the file</source>
        <translation>Alunos do arquivo</translation>
    </message>
    <message>
        <source>Change nickname</source>
        <translation>Mudar apelido</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>ID number</source>
        <translation>Matrícula</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Apelido</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>A class of the same name and term is updated. To leave a student out, click the box or press Space.</source>
        <translation>Uma turma de mesmo nome e período é atualizada. Para deixar um aluno de fora, clique na caixa ou aperte Espaço.</translation>
    </message>
    <message>
        <source>To import: %1 of %2</source>
        <translation>A importar: %1 de %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>duelo::ClassPicker</name>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas as turmas</translation>
    </message>
    <message>
        <source>%1, archived</source>
        <translation>%1, arquivada</translation>
    </message>
</context>
<context>
    <name>duelo::ClassesScreen</name>
    <message>
        <source>Classes</source>
        <translation>Turmas</translation>
    </message>
    <message>
        <source>List of classes</source>
        <translation>Lista de turmas</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Arquivar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Import a class</source>
        <translation>Importar turma</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Colar lista</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nova turma</translation>
    </message>
    <message>
        <source>See the students</source>
        <translation>Ver os alunos</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Período letivo</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>In no class: %1</source>
        <translation>Sem turma: %1</translation>
    </message>
    <message>
        <source>Import the school&apos;s list (CSV, .xlsx or .txt), or copy the names and paste them, and it becomes a class.</source>
        <translation>Importe a lista da escola (CSV, .xlsx ou .txt), ou copie os nomes e cole-os, e ela vira uma turma.</translation>
    </message>
    <message>
        <source>To put players in a class, open it and choose &quot;Add players&quot;.</source>
        <translation>Para pôr jogadores em uma turma, abra-a e escolha &quot;Incluir jogadores&quot;.</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>arquivada</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Desarquivar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>Apagar %1?</translation>
    </message>
    <message>
        <source>Its students who are in no other class are erased for good, with their answers and progress. To keep them, archive the class instead.</source>
        <translation>Os alunos dela que não estão em outra turma são apagados para sempre, com as respostas e o progresso. Para mantê-los, arquive a turma.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Apagar para sempre</translation>
    </message>
</context>
</TS>
