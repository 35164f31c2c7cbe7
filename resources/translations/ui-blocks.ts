<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::BlockView</name>
    <message>
        <source>Enlarged picture</source>
        <translation>Imagem ampliada</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>Próxima imagem</translation>
    </message>
</context>
</TS>
