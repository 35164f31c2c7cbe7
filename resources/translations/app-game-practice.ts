<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::PracticePresenter</name>
    <message>
        <source>Who will practise?</source>
        <translation>Quem vai treinar?</translation>
    </message>
    <message>
        <source>Practise as a guest, or register under &quot;Play&quot; so that what you miss comes back later.</source>
        <translation>Treine como visitante, ou cadastre-se em &quot;Jogar&quot; para rever depois o que errar.</translation>
    </message>
    <message>
        <source>Practise as a guest</source>
        <translation>Treinar como visitante</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Start the practice</source>
        <translation>Começar o treino</translation>
    </message>
</context>
</TS>
