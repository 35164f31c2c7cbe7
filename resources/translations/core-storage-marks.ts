<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>MarkSourceReader</name>
    <message>
        <source>Cannot make a working copy of %1. Free some space.</source>
        <translation>Não foi possível fazer uma cópia de trabalho de %1. Libere espaço.</translation>
    </message>
</context>
</TS>
