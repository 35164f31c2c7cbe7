<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>LiveLessonRepository</name>
    <message>
        <source>A class is under way in another window of the game. Go on there, or close it.</source>
        <translation>Há uma aula em andamento em outra janela do jogo. Continue nela, ou feche-a.</translation>
    </message>
    <message>
        <source>This class is damaged and cannot go on. Start another.</source>
        <translation>Esta aula está danificada e não pode continuar. Comece outra.</translation>
    </message>
</context>
<context>
    <name>duelo::LiveSession</name>
    <message>
        <source>Pick your name from the list.</source>
        <translation>Escolha o seu nome na lista.</translation>
    </message>
    <message>
        <source>A student of the class has this name. Pick it from the list, or type another.</source>
        <translation>Alguém da turma tem esse nome. Escolha-o na lista, ou digite outro.</translation>
    </message>
</context>
</TS>
