<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::ClassesPresenter</name>
    <message>
        <source>Import a class</source>
        <translation>Importar turma</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.xlsx *.txt);;All files (*)</source>
        <translation>Listas de turma (*.csv *.xlsx *.txt);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>The class list cannot be read</source>
        <translation>Não foi possível ler a lista da turma</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the names, one a line, and try again.</source>
        <translation>Não há texto para colar. Copie os nomes, um por linha, e tente de novo.</translation>
    </message>
</context>
</TS>
