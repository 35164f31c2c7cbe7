<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::MuteButton</name>
    <message>
        <source>Turn the sound on</source>
        <translation>Ligar o som</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Desligar o som</translation>
    </message>
</context>
<context>
    <name>duelo::SettingsForm</name>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Efeitos sonoros</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Usual colours</source>
        <translation>Cores normais</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>Animado</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reduzido</translation>
    </message>
</context>
<context>
    <name>duelo::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>A question looks like this, with `code` in it.</source>
        <translation>Uma pergunta fica assim, com `código` no meio.</translation>
    </message>
    <message>
        <source>Changes are kept for next time.</source>
        <translation>As mudanças ficam guardadas para a próxima vez.</translation>
    </message>
</context>
</TS>
