<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::PlayerFields</name>
    <message>
        <source>%1 of player %2</source>
        <translation>%1 do jogador %2</translation>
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
        <source>what the screen will show</source>
        <translation>o que aparece na tela</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>name@example.com</source>
        <translation>nome@exemplo.com</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefone</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Nascimento</translation>
    </message>
    <message>
        <source>dd/mm/yyyy</source>
        <translation>dd/mm/aaaa</translation>
    </message>
</context>
<context>
    <name>duelo::PlayerForm</name>
    <message>
        <source>Edit player</source>
        <translation>Editar jogador</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Only the nickname is needed.</source>
        <translation>Só o apelido é obrigatório.</translation>
    </message>
    <message>
        <source>ID number</source>
        <translation>Matrícula</translation>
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
    <name>duelo::PlayerListScreen</name>
    <message>
        <source>Nobody is registered yet</source>
        <translation>Ainda não há ninguém cadastrado</translation>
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
    <name>duelo::PlayerPicker</name>
    <message>
        <source>List of players</source>
        <translation>Lista de jogadores</translation>
    </message>
    <message>
        <source>Nobody matches this search.</source>
        <translation>Ninguém corresponde a esta busca.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Apelido</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>ID number</source>
        <translation>Matrícula</translation>
    </message>
    <message>
        <source>Search by name, nickname or ID number</source>
        <translation>Busque por nome, apelido ou matrícula</translation>
    </message>
    <message>
        <source>Search by name or nickname</source>
        <translation>Busque por nome ou apelido</translation>
    </message>
</context>
<context>
    <name>duelo::PlayerScreen</name>
    <message>
        <source>Progress of %1</source>
        <translation>Progresso de %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>%1º lugar</translation>
    </message>
    <message>
        <source>Elo %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>not ranked yet</source>
        <translation>fora do ranking</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>vitórias</translation>
    </message>
    <message>
        <source>Play or practise, and this page will show mastery by topic and progress over time.</source>
        <translation>Jogue ou treine, e esta página mostrará o domínio de cada tema e a evolução ao longo do tempo.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Domínio</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>Evolução</translation>
    </message>
</context>
<context>
    <name>duelo::RevisionPanel</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Missed questions, by their wait:</source>
        <translation>Perguntas erradas, por prazo:</translation>
    </message>
    <message numerus="yes">
        <source>%n questions to revise today</source>
        <translation>
            <numerusform>%n pergunta para rever hoje</numerusform>
            <numerusform>%n perguntas para rever hoje</numerusform>
        </translation>
    </message>
    <message>
        <source>Next revision on %1</source>
        <translation>Próxima revisão em %1</translation>
    </message>
    <message>
        <source>Nothing to revise</source>
        <translation>Nada para rever</translation>
    </message>
</context>
</TS>
