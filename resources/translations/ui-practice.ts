<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::PracticeScreen</name>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>This one is back. You can do it!</source>
        <translation>Esta voltou. Agora vai!</translation>
    </message>
    <message>
        <source>Take your time!</source>
        <translation>Pense com calma!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>É isso aí!</translation>
    </message>
    <message>
        <source>Mistakes are how we learn.</source>
        <translation>É errando que se aprende.</translation>
    </message>
    <message>
        <source>End the practice?</source>
        <translation>Encerrar o treino?</translation>
    </message>
    <message>
        <source>Stopping early costs nothing.</source>
        <translation>Parar antes do fim não custa nada.</translation>
    </message>
    <message>
        <source>End the practice</source>
        <translation>Encerrar o treino</translation>
    </message>
    <message>
        <source>Back to the practice</source>
        <translation>Voltar ao treino</translation>
    </message>
</context>
<context>
    <name>duelo::PracticeSummary</name>
    <message>
        <source>Practice done!</source>
        <translation>Treino concluído!</translation>
    </message>
    <message>
        <source>A hard one. Go over it, and try again.</source>
        <translation>Esse foi difícil. Revise e tente de novo.</translation>
    </message>
    <message>
        <source>Register, and the questions that you miss will come back on later days.</source>
        <translation>Cadastre-se, e as perguntas que você errar voltarão nos dias seguintes.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Practise again</source>
        <translation>Treinar de novo</translation>
    </message>
</context>
</TS>
