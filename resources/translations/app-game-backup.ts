<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::BackupPresenter</name>
    <message>
        <source>The backup was restored. The data that was here before is in %1.</source>
        <translation>A cópia foi restaurada. Os dados que estavam aqui ficaram em %1.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar cópia</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Cópias de segurança</translation>
    </message>
    <message>
        <source>Save a backup now?</source>
        <translation>Salvar uma cópia de segurança agora?</translation>
    </message>
    <message>
        <source>Only the key on this computer opens the results that your students hand in. If it is lost, so are the results that you have not collected.</source>
        <translation>Só a chave deste computador abre os resultados que seus alunos entregam. Se ela se perder, perdem-se os resultados que você ainda não recolheu.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Save a backup…</source>
        <translation>Salvar cópia…</translation>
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
    <message>
        <source>Save a backup</source>
        <translation>Salvar cópia</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>O arquivo não foi salvo</translation>
    </message>
    <message>
        <source>File saved</source>
        <translation>Arquivo salvo</translation>
    </message>
    <message>
        <source>Restore the backup of %1?</source>
        <translation>Restaurar a cópia de %1?</translation>
    </message>
    <message>
        <source>The game restarts with the records, the key and the PIN of the backup. The data that is here now is kept in a separate folder, and is not merged with them.</source>
        <translation>O jogo reinicia com os registros, a chave e o PIN da cópia. Os dados que estão aqui ficam guardados em uma pasta à parte, sem se juntar aos da cópia.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
</context>
</TS>
