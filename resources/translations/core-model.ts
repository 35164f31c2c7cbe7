<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Tally</name>
    <message>
        <source>%1 of %2 right</source>
        <translation>Acertos: %1 de %2</translation>
    </message>
</context>
</TS>
