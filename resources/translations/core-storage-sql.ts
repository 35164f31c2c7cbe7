<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Database</name>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install it (on Debian, libqt6sql6-sqlite).</source>
        <translation>Falta o driver SQLite do Qt. Instale-o (no Debian, libqt6sql6-sqlite).</translation>
    </message>
    <message>
        <source>Traces of the erased data stay on disk until every program that uses the records is closed. Close the other copies of the game.</source>
        <translation>Restam vestígios dos dados apagados no disco até que todos os programas que usam os registros sejam fechados. Feche as outras janelas do jogo.</translation>
    </message>
    <message>
        <source>Another program is holding the records in %1. Close it.</source>
        <translation>Outro programa está bloqueando os registros em %1. Feche-o.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Free some space.</source>
        <translation>O disco em que fica %1 está cheio ou com defeito. Libere espaço.</translation>
    </message>
    <message>
        <source>The game is not allowed to use %1. Check the folder&apos;s permissions.</source>
        <translation>O jogo não tem permissão para usar %1. Confira as permissões da pasta.</translation>
    </message>
    <message>
        <source>The records in %1 are damaged. Use a backup or an export.</source>
        <translation>Os registros em %1 estão danificados. Use uma cópia de segurança ou uma exportação.</translation>
    </message>
    <message>
        <source>The records in %1 are damaged. Restart the game: it will recover what can be read.</source>
        <translation>Os registros em %1 estão danificados. Reinicie o jogo: ele vai recuperar o que puder ser lido.</translation>
    </message>
    <message>
        <source>The records in %1 could not be used (%2). Restart the game.</source>
        <translation>Não foi possível usar os registros em %1 (%2). Reinicie o jogo.</translation>
    </message>
</context>
<context>
    <name>QuestionTable</name>
    <message>
        <source>A stored question is damaged. Restore the records from a backup.</source>
        <translation>Uma pergunta guardada está danificada. Restaure os registros de uma cópia de segurança.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>The records in %1 come from a newer version of the game and were left untouched. Update the game.</source>
        <translation>Os registros em %1 são de uma versão mais nova do jogo e não foram alterados. Atualize o jogo.</translation>
    </message>
    <message>
        <source>%1 holds no records of this game.</source>
        <translation>%1 não contém registros deste jogo.</translation>
    </message>
</context>
</TS>
