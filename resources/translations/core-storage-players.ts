<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ClassRepository</name>
    <message>
        <source>There is already a class %1. Choose another name or term.</source>
        <translation>Já existe a turma %1. Escolha outro nome ou período.</translation>
    </message>
    <message>
        <source>That class is not in the records.</source>
        <translation>Essa turma não está nos registros.</translation>
    </message>
</context>
<context>
    <name>PlayerRepository</name>
    <message>
        <source>A stored player is damaged. Restore the records from a backup.</source>
        <translation>O cadastro de um jogador está danificado. Restaure os registros de uma cópia de segurança.</translation>
    </message>
    <message>
        <source>Another player is already called %1. Choose another nickname.</source>
        <translation>Outro jogador já usa o apelido %1. Escolha outro.</translation>
    </message>
</context>
</TS>
