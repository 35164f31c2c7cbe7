<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::ScrollPane</name>
    <message>
        <source>Scroll down</source>
        <translation>Rolagem vertical</translation>
    </message>
    <message>
        <source>Scroll across</source>
        <translation>Rolagem horizontal</translation>
    </message>
</context>
</TS>
