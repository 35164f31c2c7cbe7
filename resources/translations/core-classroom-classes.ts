<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ClassEntry</name>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Already registered</source>
        <translation>Já cadastrado</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Repetido</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignorado</translation>
    </message>
</context>
<context>
    <name>SchoolClass</name>
    <message>
        <source>Type a name for the class.</source>
        <translation>Digite um nome para a turma.</translation>
    </message>
    <message>
        <source>Shorten the class&apos;s name and term to %1 characters each.</source>
        <translation>Encurte o nome e o período da turma para %1 caracteres cada.</translation>
    </message>
</context>
<context>
    <name>Student</name>
    <message>
        <source>An ID number has up to 40 letters and digits, and may have dots, dashes and slashes.</source>
        <translation>Uma matrícula tem até 40 letras e algarismos, e pode ter pontos, traços e barras.</translation>
    </message>
</context>
</TS>
