<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>MarkFiles</name>
    <message>
        <source>Marks go in a .csv file, for Moodle, or in an .xlsx file, for a spreadsheet.</source>
        <translation>As notas vão em um arquivo .csv, para o Moodle, ou .xlsx, para uma planilha.</translation>
    </message>
    <message>
        <source>No student has an ID number, so a gradebook cannot match these marks to its students. Import a class list with an ID number column under &quot;Classes&quot;, and save the marks again.</source>
        <translation>Nenhum aluno tem matrícula, e por isso o Moodle ou o Canvas não saberá de quem é cada nota. Em &quot;Turmas&quot;, importe uma lista com a coluna de matrícula, e salve as notas de novo.</translation>
    </message>
    <message>
        <source>The file for Moodle leaves out those whose &quot;%1&quot; is blank: %2.</source>
        <translation>O arquivo para o Moodle deixa de fora quem está com &quot;%1&quot; em branco: %2.</translation>
    </message>
    <message>
        <source>Canvas must match by name those whose &quot;%1&quot; is blank: %2.</source>
        <translation>O Canvas terá de achar pelo nome quem está sem &quot;%1&quot;: %2.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
</context>
</TS>
