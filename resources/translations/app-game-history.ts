<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::HistoryPresenter</name>
    <message>
        <source>Noted for the teacher. Thank you!</source>
        <translation>Anotado para o professor. Obrigado!</translation>
    </message>
</context>
</TS>
