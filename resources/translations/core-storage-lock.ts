<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>TeacherLock</name>
    <message>
        <source>Choose a PIN of at least %1 digits or letters.</source>
        <translation>Escolha um PIN de pelo menos %1 algarismos ou letras.</translation>
    </message>
    <message>
        <source>The PIN could not be saved in %1 (%2). Free some disk space, or check the folder&apos;s permissions.</source>
        <translation>Não foi possível salvar o PIN em %1 (%2). Libere espaço no disco ou confira as permissões da pasta.</translation>
    </message>
    <message>
        <source>Cannot change %1. Check the folder&apos;s permissions.</source>
        <translation>Não foi possível alterar %1. Confira as permissões da pasta.</translation>
    </message>
    <message>
        <source>If both the PIN and the recovery code are lost, close the game and delete the file %1. Nothing else is lost.</source>
        <translation>Se perder o PIN e o código de recuperação, feche o jogo e apague o arquivo %1. Nada mais se perde.</translation>
    </message>
</context>
</TS>
