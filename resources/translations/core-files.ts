<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>FileError</name>
    <message>
        <source>It was cancelled, and no file was changed.</source>
        <translation>A operação foi cancelada, e nenhum arquivo foi alterado.</translation>
    </message>
    <message>
        <source>The file holds more than 64 MB, which is the limit. Split it into smaller files.</source>
        <translation>O arquivo passa do limite de 64 MB. Divida-o em arquivos menores.</translation>
    </message>
    <message>
        <source>The file has more than 200,000 questions or rows, which is the limit. Split it into smaller files.</source>
        <translation>O arquivo passa do limite de 200.000 perguntas ou linhas. Divida-o em arquivos menores.</translation>
    </message>
    <message>
        <source>The file is nested more than 100 levels deep, which is the limit. Export it again.</source>
        <translation>O arquivo passa do limite de 100 níveis de aninhamento. Exporte-o de novo.</translation>
    </message>
    <message>
        <source>An XML element has more than 200 attributes, which is the limit. Export the file again.</source>
        <translation>Um elemento XML tem mais de 200 atributos, que é o limite. Exporte o arquivo de novo.</translation>
    </message>
    <message>
        <source>The table has more than 4 million cells, which is the limit. Delete the columns that are not needed.</source>
        <translation>A tabela passa do limite de 4 milhões de células. Apague as colunas desnecessárias.</translation>
    </message>
    <message>
        <source>The file declares XML entities, which are not read because they can expand without limit. Export it again, with no DOCTYPE.</source>
        <translation>O arquivo declara entidades XML, que não são lidas porque podem se expandir sem limite. Exporte-o de novo, sem DOCTYPE.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Download it again, or open it in its own program and save it as .xlsx or .docx.</source>
        <translation>O arquivo está danificado ou incompleto. Baixe-o de novo, ou abra-o no programa que o criou e salve-o como .xlsx ou .docx.</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>The file &quot;%1&quot; does not exist. Check its name and folder.</source>
        <translation>O arquivo &quot;%1&quot; não existe. Confira o nome e a pasta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose a file in it.</source>
        <translation>&quot;%1&quot; é uma pasta. Escolha um arquivo dentro dela.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read (%2). Check its permissions, and close it in other programs.</source>
        <translation>Não foi possível ler o arquivo &quot;%1&quot; (%2). Confira as permissões e feche-o em outros programas.</translation>
    </message>
</context>
<context>
    <name>OutputFiles</name>
    <message>
        <source>Windows keeps the name &quot;%1&quot; for a device. Give the file another name.</source>
        <translation>O Windows reserva o nome &quot;%1&quot; para um dispositivo. Dê outro nome ao arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot;: %n files are already there.</source>
        <translation>
            <numerusform>&quot;%1&quot;: já existe %n arquivo com esse nome.</numerusform>
            <numerusform>&quot;%1&quot;: já existem %n arquivos com esses nomes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be written (%2). Free some disk space, close the file in other programs, or choose another folder.</source>
        <translation>Não foi possível gravar o arquivo &quot;%1&quot; (%2). Libere espaço no disco, feche o arquivo em outros programas ou escolha outra pasta.</translation>
    </message>
</context>
</TS>
