<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::MarksPresenter</name>
    <message>
        <source>marks %1</source>
        <translation>notas %1</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Salvar as notas</translation>
    </message>
</context>
<context>
    <name>duelo::PaperTestPresenter</name>
    <message>
        <source>Questions for the test</source>
        <translation>Perguntas da prova</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>Perguntas demais</translation>
    </message>
    <message>
        <source>A test takes up to %L1 questions. Choose fewer.</source>
        <translation>Uma prova tem até %L1 perguntas. Escolha menos.</translation>
    </message>
</context>
</TS>
