<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Mode</name>
    <message>
        <source>This version has no mode &quot;%1&quot;. Update the game.</source>
        <translation>Esta versão não tem o modo &quot;%1&quot;. Atualize o jogo.</translation>
    </message>
</context>
</TS>
