<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>CsvReport</name>
    <message>
        <source>Class report</source>
        <translation>Relatório da turma</translation>
    </message>
    <message>
        <source>CSV spreadsheet</source>
        <translation>Planilha CSV</translation>
    </message>
</context>
<context>
    <name>JsonReport</name>
    <message>
        <source>JSON data</source>
        <translation>Dados em JSON</translation>
    </message>
</context>
<context>
    <name>PdfReport</name>
    <message>
        <source>Class report</source>
        <translation>Relatório da turma</translation>
    </message>
    <message>
        <source>No registered player answered a question in this period.</source>
        <translation>Nenhum jogador cadastrado respondeu a perguntas neste período.</translation>
    </message>
    <message>
        <source>% right by day</source>
        <translation>% de acertos por dia</translation>
    </message>
    <message>
        <source>In a Clash, students dare when they are sure. These are the questions that they dared and missed.</source>
        <translation>No Confronto, os alunos ousam quando têm certeza. Estas são as perguntas em que ousaram e erraram.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Sure and wrong</source>
        <translation>Tinha certeza e errou</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>Wrong answer most chosen</source>
        <translation>Erro mais escolhido</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
</context>
</TS>
