<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>BirthDate</name>
    <message>
        <source>Type the date as dd/mm/yyyy, such as 25/03/2008.</source>
        <translation>Digite a data como dd/mm/aaaa, por exemplo 25/03/2008.</translation>
    </message>
    <message>
        <source>Type the year with four digits, such as 2008.</source>
        <translation>Digite o ano com quatro dígitos, como 2008.</translation>
    </message>
    <message>
        <source>The year must be %1 or later.</source>
        <translation>O ano deve ser de %1 em diante.</translation>
    </message>
    <message>
        <source>There is no month %1. The order is day, month, year.</source>
        <translation>O mês %1 não existe. A ordem é dia, mês, ano.</translation>
    </message>
    <message>
        <source>There is no day %1: that month has %2 days.</source>
        <translation>O dia %1 não existe: esse mês tem %2 dias.</translation>
    </message>
    <message>
        <source>That date is in the future. Check the year.</source>
        <translation>Essa data está no futuro. Confira o ano.</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Warrior</source>
        <translation>Guerreiro</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>Ladrão</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Mago</translation>
    </message>
</context>
<context>
    <name>Email</name>
    <message>
        <source>Type the e-mail, such as name@example.com.</source>
        <translation>Digite o e-mail, como nome@exemplo.com.</translation>
    </message>
    <message>
        <source>An e-mail has %1 characters at most.</source>
        <translation>O e-mail pode ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>An e-mail has no spaces. Remove them.</source>
        <translation>O e-mail não pode ter espaços. Apague-os.</translation>
    </message>
    <message>
        <source>An e-mail has one @, as in name@example.com.</source>
        <translation>O e-mail precisa de um @, como em nome@exemplo.com.</translation>
    </message>
    <message>
        <source>Check the part before the @, as in name@example.com.</source>
        <translation>Confira o que vem antes do @, como em nome@exemplo.com.</translation>
    </message>
    <message>
        <source>Check the part after the @, as in name@example.com.</source>
        <translation>Confira o que vem depois do @, como em nome@exemplo.com.</translation>
    </message>
</context>
<context>
    <name>Nickname</name>
    <message>
        <source>Type a nickname: it is what the screen will show.</source>
        <translation>Digite um apelido: é ele que aparece na tela.</translation>
    </message>
    <message>
        <source>Shorten the nickname to %1 characters.</source>
        <translation>Encurte o apelido para até %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>PersonName</name>
    <message>
        <source>Type the name.</source>
        <translation>Digite o nome.</translation>
    </message>
    <message>
        <source>A name is written with letters, not with digits.</source>
        <translation>Escreva o nome com letras, sem números.</translation>
    </message>
    <message>
        <source>Shorten the name to %1 characters.</source>
        <translation>Encurte o nome para até %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>A phone number takes digits only, no letters or symbols.</source>
        <translation>O telefone aceita só números, sem letras nem símbolos.</translation>
    </message>
    <message>
        <source>Type the phone number, such as (31) 99876-5432.</source>
        <translation>Digite o telefone, como (31) 99876-5432.</translation>
    </message>
    <message>
        <source>Use a Brazilian number: the country code is +55.</source>
        <translation>Use um número do Brasil: o código do país é +55.</translation>
    </message>
    <message>
        <source>It needs 11 digits, area code included; it has %1.</source>
        <translation>São 11 dígitos, contando o DDD; este número tem %1.</translation>
    </message>
    <message>
        <source>The area code %1 does not exist. Check the first two digits.</source>
        <translation>O DDD %1 não existe. Confira os dois primeiros dígitos.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>A reward cannot be negative.</source>
        <translation>A recompensa não pode ser negativa.</translation>
    </message>
    <message>
        <source>A player can spend only the coins in hand.</source>
        <translation>O jogador só pode gastar as moedas que tem.</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Each player must choose one of the game&apos;s characters.</source>
        <translation>Cada jogador precisa escolher um dos personagens do jogo.</translation>
    </message>
</context>
</TS>
