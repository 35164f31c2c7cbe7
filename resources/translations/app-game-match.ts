<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::LineUpPresenter</name>
    <message>
        <source>This nickname is taken. If it is yours, choose &quot;Registered&quot;.</source>
        <translation>Esse apelido já tem dono. Se é você, use &quot;Já cadastrado&quot;.</translation>
    </message>
</context>
<context>
    <name>duelo::MatchLauncher</name>
    <message>
        <source>Discard the match?</source>
        <translation>Descartar a partida?</translation>
    </message>
    <message>
        <source>It will not be offered again. The answers already given still count in the reports.</source>
        <translation>Não será mais possível continuá-la. As respostas já dadas seguem valendo nos relatórios.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>The match cannot start</source>
        <translation>Não dá para começar a partida</translation>
    </message>
</context>
</TS>
