<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Block</name>
    <message>
        <source>A diagram will show as a listing. %1</source>
        <translation>Um diagrama aparecerá como código. %1</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Imagem: %1</translation>
    </message>
    <message>
        <source>Diagram: %1</source>
        <translation>Diagrama: %1</translation>
    </message>
</context>
</TS>
