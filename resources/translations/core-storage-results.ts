<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ImportSummary</name>
    <message>
        <source>Cancelled: nothing was added.</source>
        <translation>Cancelado: nada foi adicionado.</translation>
    </message>
    <message numerus="yes">
        <source>%n files read.</source>
        <translation>
            <numerusform>%n arquivo lido.</numerusform>
            <numerusform>%n arquivos lidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answers to lessons.</source>
        <translation>
            <numerusform>%n nova resposta de lição.</numerusform>
            <numerusform>%n novas respostas de lições.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new result.</source>
        <translation>Nenhum resultado novo.</translation>
    </message>
    <message>
        <source>Added: %1 and %2.</source>
        <translation>Novidades: %1 e %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n matches</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice answers</source>
        <translation>
            <numerusform>%n resposta de treino</numerusform>
            <numerusform>%n respostas de treino</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsRepository</name>
    <message>
        <source>A stored answer is damaged. Restore the records from a backup.</source>
        <translation>Uma resposta guardada está danificada. Restaure os registros de uma cópia de segurança.</translation>
    </message>
</context>
<context>
    <name>ResultsSourceReader</name>
    <message>
        <source>The folder %1 holds no records. Choose one that has a duelo.sqlite.</source>
        <translation>A pasta %1 não contém registros. Escolha uma que tenha o arquivo duelo.sqlite.</translation>
    </message>
    <message>
        <source>Cannot read %1. Check its name and its permissions.</source>
        <translation>Não foi possível ler %1. Confira o nome e as permissões.</translation>
    </message>
    <message>
        <source>That folder holds too many files. Choose the one that has the results.</source>
        <translation>Essa pasta tem arquivos demais. Escolha a que contém os resultados.</translation>
    </message>
    <message>
        <source>Cannot make a working copy of %1. Free some space.</source>
        <translation>Não foi possível fazer uma cópia de trabalho de %1. Libere espaço.</translation>
    </message>
    <message>
        <source>%1 holds no records of this game.</source>
        <translation>%1 não contém registros deste jogo.</translation>
    </message>
    <message>
        <source>The records in %1 are damaged, and nothing in them can be read. Use a backup or an export.</source>
        <translation>Os registros em %1 estão danificados, e nada deles pode ser lido. Use uma cópia de segurança ou uma exportação.</translation>
    </message>
    <message>
        <source>The records in %1 are damaged.</source>
        <translation>Os registros em %1 estão danificados.</translation>
    </message>
</context>
<context>
    <name>SubmissionImporter</name>
    <message>
        <source>It is encrypted, and %1 has no teacher&apos;s key. Use the data folder that issued the lesson, or restore its backup.</source>
        <translation>Está cifrado, e %1 não tem a chave do professor. Use a pasta de dados que emitiu a lição, ou restaure a cópia de segurança dela.</translation>
    </message>
</context>
</TS>
