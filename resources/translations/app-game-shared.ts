<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>FilePrompt</name>
    <message>
        <source>File saved</source>
        <translation>Arquivo salvo</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>O arquivo não foi salvo</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Substituir o arquivo?</translation>
    </message>
    <message>
        <source>There is already a file called &quot;%1&quot; in that folder.</source>
        <translation>Já existe um arquivo chamado &quot;%1&quot; nessa pasta.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
</context>
<context>
    <name>duelo::BackgroundJob</name>
    <message>
        <source>That did not work</source>
        <translation>Não deu certo</translation>
    </message>
</context>
<context>
    <name>duelo::SettingsFile</name>
    <message>
        <source>The settings file was damaged, so the language, the volumes and the bank in use are back to the usual ones. Choose yours again. The old file was kept as %1.</source>
        <translation>O arquivo de ajustes estava danificado, então o idioma, os volumes e o banco em uso voltaram ao padrão. Escolha os seus de novo. O arquivo antigo foi guardado como %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved in %1 (%2), and apply only until the game closes. Free some disk space, or check the folder&apos;s permissions.</source>
        <translation>Não foi possível salvar os ajustes em %1 (%2), e eles só valem até o jogo fechar. Libere espaço no disco ou confira as permissões da pasta.</translation>
    </message>
</context>
</TS>
