<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Attempt</name>
    <message>
        <source>Choose one of the alternatives.</source>
        <translation>Escolha uma das alternativas.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Bronze medal</source>
        <translation>Medalha de bronze</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Medalha de prata</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Medalha de ouro</translation>
    </message>
    <message>
        <source>For a medal, get %1 questions of a topic right in a day, at the first try and with few misses: %2 such days earn bronze, %3 silver and %4 gold, and no question counts twice.</source>
        <translation>Medalhas: acerte %1 perguntas de um tema em um dia, de primeira e errando pouco. %2 dias assim valem bronze, %3 valem prata e %4 valem ouro, e nenhuma pergunta conta duas vezes.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pergunta %1 de %2</translation>
    </message>
    <message>
        <source>The practice is over.</source>
        <translation>O treino já terminou.</translation>
    </message>
</context>
</TS>
