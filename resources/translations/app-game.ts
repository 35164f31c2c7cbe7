<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>LaunchOptions</name>
    <message>
        <source>A quiz duel on object-oriented programming.</source>
        <translation>Um duelo de perguntas sobre programação orientada a objetos.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARQUIVO</translation>
    </message>
    <message>
        <source>A lesson (.duelo) or a question file. By default, the remembered one, else perguntas.csv.</source>
        <translation>Uma lição (.duelo) ou um arquivo de perguntas. Por padrão, o que foi guardado, ou perguntas.csv.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Makes tosses and shuffles repeatable.</source>
        <translation>Faz os sorteios se repetirem.</translation>
    </message>
    <message>
        <source>Keeps records and settings in this folder.</source>
        <translation>Guarda os registros e os ajustes nesta pasta.</translation>
    </message>
    <message>
        <source>The language for this run.</source>
        <translation>O idioma desta execução.</translation>
    </message>
    <message>
        <source>Opens a live class&apos;s room on this address of the machine.</source>
        <translation>Abre a sala de uma aula neste endereço da máquina.</translation>
    </message>
    <message>
        <source>ADDRESS[:PORT]</source>
        <translation>ENDEREÇO[:PORTA]</translation>
    </message>
    <message>
        <source>Starts with the sound off.</source>
        <translation>Abre com o som desligado.</translation>
    </message>
    <message>
        <source>Starts on the whole screen.</source>
        <translation>Abre em tela cheia.</translation>
    </message>
    <message>
        <source>See &quot;duelo --help&quot;.</source>
        <translation>Veja &quot;duelo --help&quot;.</translation>
    </message>
    <message>
        <source>Give one question file. Put quotes around a name with spaces.</source>
        <translation>Indique um só arquivo de perguntas. Ponha entre aspas um nome com espaços.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 4294967295.</source>
        <translation>--seed aceita um número inteiro de 0 a 4294967295.</translation>
    </message>
    <message>
        <source>--lang takes pt_BR or en.</source>
        <translation>--lang aceita pt_BR ou en.</translation>
    </message>
    <message>
        <source>--listen takes an address and perhaps a port, such as 192.168.0.7:8080.</source>
        <translation>--listen recebe um endereço e, se quiser, uma porta, como 192.168.0.7:8080.</translation>
    </message>
</context>
<context>
    <name>duelo::Game</name>
    <message>
        <source>A problem with the settings</source>
        <translation>Um problema com os ajustes</translation>
    </message>
    <message>
        <source>A problem with the records</source>
        <translation>Um problema com os registros</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Cópia de segurança</translation>
    </message>
    <message>
        <source>Some results are not saved yet</source>
        <translation>Há resultados ainda não salvos</translation>
    </message>
    <message>
        <source>The disk is full, or another program holds the records. The game keeps trying while it is open; closing it now loses those results.</source>
        <translation>O disco está cheio, ou outro programa está usando os registros. O jogo continua tentando enquanto fica aberto; fechá-lo agora perde esses resultados.</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Fechar e perdê-los</translation>
    </message>
</context>
</TS>
