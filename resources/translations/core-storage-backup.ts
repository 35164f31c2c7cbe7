<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>BackupManifest</name>
    <message>
        <source>It is not a backup of this game. Choose a file made by &quot;Save a backup&quot;.</source>
        <translation>Não é uma cópia de segurança deste jogo. Escolha um arquivo feito por &quot;Salvar cópia&quot;.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game. Update the game.</source>
        <translation>O arquivo vem de uma versão mais nova do jogo. Atualize o jogo.</translation>
    </message>
    <message>
        <source>It holds &quot;%1&quot;, which no backup of this game does. Use another copy.</source>
        <translation>O arquivo contém &quot;%1&quot;, que nenhuma cópia deste jogo contém. Use outra cópia.</translation>
    </message>
    <message>
        <source>Its entry &quot;%1&quot; is damaged. Use another copy.</source>
        <translation>O item &quot;%1&quot; está danificado. Use outra cópia.</translation>
    </message>
</context>
<context>
    <name>BackupRestorer</name>
    <message>
        <source>&quot;%1&quot; was not restored, and nothing was changed. %2</source>
        <translation>&quot;%1&quot; não foi restaurado, e nada mudou. %2</translation>
    </message>
    <message>
        <source>It could not be opened. Check that it exists and that you may read it.</source>
        <translation>Não foi possível abri-lo. Confira se ele existe e se você pode lê-lo.</translation>
    </message>
    <message>
        <source>Its entry &quot;%1&quot; could not be written (%2). Free some space.</source>
        <translation>Não foi possível gravar o item &quot;%1&quot; (%2). Libere espaço.</translation>
    </message>
    <message>
        <source>Its entry &quot;%1&quot; is damaged. Use another copy.</source>
        <translation>O item &quot;%1&quot; está danificado. Use outra cópia.</translation>
    </message>
    <message>
        <source>It is incomplete, larger than 1 GB or not a backup. Use another copy.</source>
        <translation>O arquivo está incompleto, passa de 1 GB ou não é uma cópia de segurança. Use outra cópia.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game. Update the game.</source>
        <translation>O arquivo vem de uma versão mais nova do jogo. Atualize o jogo.</translation>
    </message>
    <message>
        <source>The backup will be restored at the next start. Close the other copies of the game first.</source>
        <translation>A cópia será restaurada na próxima vez que o jogo abrir. Antes, feche as outras janelas do jogo.</translation>
    </message>
    <message>
        <source>The restore is not finished, since &quot;%1&quot; could not be moved. Close the other copies of the game, and start it again.</source>
        <translation>A restauração não terminou, pois não foi possível mover &quot;%1&quot;. Feche as outras janelas do jogo e abra-o de novo.</translation>
    </message>
</context>
<context>
    <name>BackupWriter</name>
    <message>
        <source>&quot;%1&quot; is not in the backup. %2</source>
        <translation>&quot;%1&quot; ficou fora da cópia. %2</translation>
    </message>
    <message>
        <source>Give it a simpler name.</source>
        <translation>Dê a ele um nome mais simples.</translation>
    </message>
    <message>
        <source>The records could not be read (%1). Check the disk.</source>
        <translation>Não foi possível ler os registros (%1). Verifique o disco.</translation>
    </message>
    <message>
        <source>A backup holds at most 1 GB and %L1 files. Copy the data folder and the bank by hand.</source>
        <translation>Uma cópia comporta até 1 GB e %L1 arquivos. Copie à mão a pasta de dados e o banco.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written (%2). Free some space, or choose another folder.</source>
        <translation>Não foi possível gravar &quot;%1&quot; (%2). Libere espaço ou escolha outra pasta.</translation>
    </message>
</context>
</TS>
