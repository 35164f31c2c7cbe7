<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::Room</name>
    <message>
        <source>This computer does not have the address %1. Check its network, or choose another address.</source>
        <translation>Este computador não tem o endereço %1. Confira a rede ou escolha outro endereço.</translation>
    </message>
    <message>
        <source>Port %1 is taken or not allowed. Close the program that uses it, or choose another port.</source>
        <translation>A porta %1 está ocupada ou não é permitida. Feche o programa que a usa ou escolha outra porta.</translation>
    </message>
</context>
<context>
    <name>duelo::RoomHttpHandler</name>
    <message>
        <source>There is nothing here. Type the address exactly as the projector shows it.</source>
        <translation>Não há nada aqui. Digite o endereço exatamente como aparece no projetor.</translation>
    </message>
</context>
</TS>
