<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ResultsJson</name>
    <message>
        <source>This export is damaged. Export the results again.</source>
        <translation>Esta exportação está danificada. Exporte os resultados de novo.</translation>
    </message>
    <message>
        <source>This is not a whole export of results. Choose a file that the game exported.</source>
        <translation>Isto não é uma exportação completa de resultados. Escolha um arquivo exportado pelo jogo.</translation>
    </message>
    <message>
        <source>This export comes from a newer version of the game. Update the game.</source>
        <translation>Esta exportação é de uma versão mais nova do jogo. Atualize o jogo.</translation>
    </message>
    <message>
        <source>This export has more than %1 players. Export one class at a time.</source>
        <translation>Esta exportação tem mais de %1 jogadores. Exporte uma turma de cada vez.</translation>
    </message>
</context>
<context>
    <name>ResultsJsonFile</name>
    <message>
        <source>%1 has more than %2 MB, which is too much for a file of results. Choose its data folder.</source>
        <translation>%1 tem mais de %2 MB, o que é demais para um arquivo de resultados. Escolha a pasta de dados de onde ele veio.</translation>
    </message>
</context>
</TS>
