<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::LiveLauncher</name>
    <message>
        <source>Questions for the class</source>
        <translation>Perguntas da aula</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir lição</translation>
    </message>
    <message>
        <source>Lessons (*.duelo)</source>
        <translation>Lições (*.duelo)</translation>
    </message>
    <message>
        <source>The file of an assessment has no keys. Open its correction instead.</source>
        <translation>O arquivo de uma avaliação não tem gabarito. Abra a correção dela.</translation>
    </message>
    <message>
        <source>The lesson could not be opened</source>
        <translation>Não foi possível abrir a lição</translation>
    </message>
    <message>
        <source>The class cannot start</source>
        <translation>A aula não pode começar</translation>
    </message>
</context>
<context>
    <name>duelo::LivePresenter</name>
    <message>
        <source>That cannot be done</source>
        <translation>Não dá para fazer isso</translation>
    </message>
    <message>
        <source>The room could not be opened</source>
        <translation>Não foi possível abrir a sala</translation>
    </message>
    <message>
        <source>Save the cards</source>
        <translation>Salvar os cartões</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>cartões</translation>
    </message>
    <message>
        <source>Print it, and cut each page in two.</source>
        <translation>Imprima e corte cada página ao meio.</translation>
    </message>
    <message>
        <source>A problem with the records</source>
        <translation>Um problema com os registros</translation>
    </message>
    <message>
        <source>The class goes on, and the game keeps trying to save it.</source>
        <translation>A aula continua, e o jogo segue tentando salvá-la.</translation>
    </message>
</context>
</TS>
