<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::AnswerPanel</name>
    <message>
        <source>No answer</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por quê?</translation>
    </message>
</context>
<context>
    <name>duelo::CheckBoxInput</name>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
</context>
<context>
    <name>duelo::QuizScreen</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Tem certeza?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>duelo::ResultPane</name>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>Chosen answer</source>
        <translation>Resposta escolhida</translation>
    </message>
    <message>
        <source>Well done, %1! That is right.</source>
        <translation>Parabéns, %1! Você acertou.</translation>
    </message>
    <message>
        <source>Wrong answer, %1.</source>
        <translation>Resposta errada, %1.</translation>
    </message>
    <message>
        <source>%1 dared, and was right</source>
        <translation>%1 ousou e acertou</translation>
    </message>
    <message>
        <source>%1 was right</source>
        <translation>%1 acertou</translation>
    </message>
    <message>
        <source>%1 dared, and was wrong</source>
        <translation>%1 ousou e errou</translation>
    </message>
    <message>
        <source>%1 was wrong</source>
        <translation>%1 errou</translation>
    </message>
    <message>
        <source>Nobody got it.</source>
        <translation>Ninguém acertou.</translation>
    </message>
    <message>
        <source>Only %1 got it!</source>
        <translation>Só %1 acertou!</translation>
    </message>
    <message>
        <source>Both got it!</source>
        <translation>Os dois acertaram!</translation>
    </message>
    <message numerus="yes">
        <source>Right answer: %n votes</source>
        <translation>
            <numerusform>Resposta certa: %n voto</numerusform>
            <numerusform>Resposta certa: %n votos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most chosen mistake: %n votes</source>
        <translation>
            <numerusform>Erro mais escolhido: %n voto</numerusform>
            <numerusform>Erro mais escolhido: %n votos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 were right</source>
        <translation>%1 acertaram</translation>
    </message>
    <message>
        <source>Nobody answered.</source>
        <translation>Ninguém respondeu.</translation>
    </message>
    <message>
        <source>Before the discussion: %1</source>
        <translation>Antes da discussão: %1</translation>
    </message>
</context>
</TS>
