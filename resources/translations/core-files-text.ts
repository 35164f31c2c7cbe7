<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>DecodedText</name>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Use one of these: %2.</source>
        <translation>A codificação &quot;%1&quot; é desconhecida. Use uma destas: %2.</translation>
    </message>
    <message>
        <source>This is a PDF, which cannot be read. Copy its text into a spreadsheet or a text editor, and save that as .xlsx, .csv or .txt.</source>
        <translation>Este é um PDF, que não pode ser lido. Copie o texto para uma planilha ou um editor de texto e salve como .xlsx, .csv ou .txt.</translation>
    </message>
    <message>
        <source>This is an old Office file (.xls or .doc) or one with a password. Open it and use &quot;Save as&quot; to make an .xlsx, .csv or .txt with no password.</source>
        <translation>Este é um arquivo antigo do Office (.xls ou .doc) ou protegido por senha. Abra-o e use &quot;Salvar como&quot; para gerar um .xlsx, .csv ou .txt sem senha.</translation>
    </message>
    <message>
        <source>This is a LaTeX source file. Copy the text of its PDF into a text editor, and save that as .txt.</source>
        <translation>Este é um arquivo-fonte LaTeX. Copie o texto do PDF dele para um editor de texto e salve como .txt.</translation>
    </message>
    <message>
        <source>This is a rich text document (.rtf). Open it and use &quot;Save as&quot; to make a plain text file (.txt).</source>
        <translation>Este é um documento com formatação (.rtf). Abra-o e use &quot;Salvar como&quot; para gerar um texto sem formatação (.txt).</translation>
    </message>
    <message>
        <source>This file is neither text nor an .xlsx workbook. Choose another, or save it as .csv or .xlsx.</source>
        <translation>Este arquivo não é um texto nem uma planilha .xlsx. Escolha outro ou salve-o como .csv ou .xlsx.</translation>
    </message>
</context>
</TS>
