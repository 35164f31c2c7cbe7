<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::GuildStage</name>
    <message>
        <source>%1 · level %2</source>
        <translation>%1 · nível %2</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Defeat the Boitatá together!</source>
        <translation>Derrotem o Boitatá juntos!</translation>
    </message>
    <message>
        <source>The guild is split: whoever falls loses!</source>
        <translation>A guilda rachou: quem cair perde!</translation>
    </message>
    <message>
        <source>%1 betrays the guild!</source>
        <translation>%1 trai a guilda!</translation>
    </message>
    <message>
        <source>The Boitatá falls!</source>
        <translation>O Boitatá caiu!</translation>
    </message>
</context>
</TS>
