<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>JsonFormat</name>
    <message>
        <source>This JSON file has no questions. Give each one fields such as &quot;question&quot;, &quot;options&quot; and &quot;answer&quot;.</source>
        <translation>Este arquivo JSON não tem perguntas. Dê a cada uma campos como &quot;pergunta&quot;, &quot;alternativas&quot; e &quot;resposta&quot;.</translation>
    </message>
    <message>
        <source>These fields have text that was not read: %1. If the questions need it, move it into their statements.</source>
        <translation>Estes campos têm texto que não foi lido: %1. Se as perguntas precisam dele, mova-o para os enunciados.</translation>
    </message>
</context>
<context>
    <name>JsonObjectScanner</name>
    <message>
        <source>The question is far longer than the limits of 4,000 characters a statement and 1,000 an alternative. Shorten it.</source>
        <translation>A pergunta passa muito dos limites de 4.000 caracteres por enunciado e 1.000 por alternativa. Encurte-a.</translation>
    </message>
    <message>
        <source>The JSON of this question is broken (%1). Check its commas and quotes.</source>
        <translation>O JSON desta pergunta tem um erro (%1). Confira as vírgulas e as aspas.</translation>
    </message>
</context>
<context>
    <name>TriviaFormat</name>
    <message>
        <source>This JSON file has no Open Trivia DB questions. Each needs &quot;question&quot;, &quot;correct_answer&quot; and &quot;incorrect_answers&quot;.</source>
        <translation>Este arquivo JSON não tem perguntas do Open Trivia DB. Cada uma precisa de &quot;question&quot;, &quot;correct_answer&quot; e &quot;incorrect_answers&quot;.</translation>
    </message>
</context>
</TS>
