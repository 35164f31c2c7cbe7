<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Workbook</name>
    <message>
        <source>This zip file is no .xlsx workbook. Unpack it, or open it in its own program, and save the questions as .xlsx or .csv.</source>
        <translation>Este arquivo zip não é uma planilha .xlsx. Descompacte-o ou abra-o no programa de origem e salve as perguntas como .xlsx ou .csv.</translation>
    </message>
    <message>
        <source>This is a lesson (.duelo). Use &quot;Open a lesson&quot;, on the start screen.</source>
        <translation>Este arquivo é uma lição (.duelo). Use &quot;Abrir lição&quot;, na tela inicial.</translation>
    </message>
    <message>
        <source>This is an OpenDocument file (.ods or .odt). In LibreOffice, use &quot;Save as&quot; to make an .xlsx, .csv or .txt.</source>
        <translation>Este é um arquivo OpenDocument (.ods ou .odt). No LibreOffice, use &quot;Salvar como&quot; para gerar um .xlsx, .csv ou .txt.</translation>
    </message>
    <message>
        <source>This is a Word document (.docx). Use &quot;Save as&quot; to make a plain text file (.txt), or copy its table into a spreadsheet and save that as .xlsx.</source>
        <translation>Este é um documento do Word (.docx). Use &quot;Salvar como&quot; para gerar um texto sem formatação (.txt), ou copie a tabela para uma planilha e salve-a como .xlsx.</translation>
    </message>
</context>
</TS>
