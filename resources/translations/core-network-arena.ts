<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ApiRequest</name>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 up.</source>
        <translation>&quot;%1&quot; deve ser um número inteiro a partir de %2.</translation>
    </message>
    <message>
        <source>The body is not valid JSON: %1, at byte %2.</source>
        <translation>O corpo não é um JSON válido: %1, no byte %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>O corpo deve ser um objeto JSON.</translation>
    </message>
    <message>
        <source>Send &quot;%1&quot; as a string.</source>
        <translation>Envie &quot;%1&quot; como uma string.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a UUID, as the server returned it.</source>
        <translation>&quot;%1&quot; deve ser um UUID, tal como o servidor o devolveu.</translation>
    </message>
</context>
<context>
    <name>ArenaBattle</name>
    <message>
        <source>A stored battle is incomplete.</source>
        <translation>Uma batalha guardada está incompleta.</translation>
    </message>
    <message>
        <source>This battle has already been started.</source>
        <translation>Esta batalha já foi iniciada.</translation>
    </message>
    <message>
        <source>This battle has not started. Start it with PATCH /battle/:id.</source>
        <translation>Esta batalha ainda não começou. Inicie-a com PATCH /battle/:id.</translation>
    </message>
    <message>
        <source>This battle is over.</source>
        <translation>Esta batalha já terminou.</translation>
    </message>
    <message>
        <source>It is the turn of %1 to attack %2.</source>
        <translation>É a vez de %1 atacar %2.</translation>
    </message>
</context>
<context>
    <name>ArenaCharacter</name>
    <message>
        <source>A name has 1 to %1 letters without accents, or underscores.</source>
        <translation>Um nome tem de 1 a %1 caracteres: só letras sem acento e sublinhados.</translation>
    </message>
    <message>
        <source>The profession must be warrior, thief or mage.</source>
        <translation>A profissão deve ser warrior, thief ou mage.</translation>
    </message>
</context>
<context>
    <name>ArenaRegistry</name>
    <message>
        <source>No character has the id %1.</source>
        <translation>Nenhum personagem tem o id %1.</translation>
    </message>
    <message>
        <source>No character is named &quot;%1&quot;.</source>
        <translation>Nenhum personagem se chama &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No battle has the id %1.</source>
        <translation>Nenhuma batalha tem o id %1.</translation>
    </message>
    <message>
        <source>The name %1 is taken. Choose another.</source>
        <translation>O nome %1 já está em uso. Escolha outro.</translation>
    </message>
    <message>
        <source>The arena is full, with %1 characters. Start a new one to create more.</source>
        <translation>A arena está lotada, com %1 personagens. Inicie uma nova para criar mais.</translation>
    </message>
    <message>
        <source>A battle needs two different characters.</source>
        <translation>Uma batalha precisa de dois personagens diferentes.</translation>
    </message>
    <message>
        <source>%1 is dead, and cannot fight.</source>
        <translation>%1 morreu e não pode lutar.</translation>
    </message>
    <message>
        <source>%1 must first finish another battle.</source>
        <translation>%1 precisa antes terminar outra batalha.</translation>
    </message>
</context>
<context>
    <name>ArenaService</name>
    <message>
        <source>Port %1 is taken or not allowed. Stop the program that uses it, or choose another with --port.</source>
        <translation>A porta %1 está ocupada ou não é permitida. Encerre o programa que a usa ou escolha outra com --port.</translation>
    </message>
    <message>
        <source>There is no such route. /openapi.json lists them all.</source>
        <translation>Esta rota não existe. /openapi.json lista todas.</translation>
    </message>
    <message>
        <source>This route takes only %1.</source>
        <translation>Esta rota só aceita %1.</translation>
    </message>
    <message>
        <source>Content-Length must be one whole number.</source>
        <translation>Content-Length deve ser um único número inteiro.</translation>
    </message>
    <message>
        <source>The arena answers only at localhost, and not to pages of other sites.</source>
        <translation>A arena só atende em localhost, e não atende páginas de outros sites.</translation>
    </message>
    <message>
        <source>Send the body whole, with a Content-Length.</source>
        <translation>Envie o corpo inteiro, com Content-Length.</translation>
    </message>
    <message>
        <source>Send the body without compression.</source>
        <translation>Envie o corpo sem compressão.</translation>
    </message>
    <message>
        <source>The body must have at most %1 bytes.</source>
        <translation>O corpo deve ter no máximo %1 bytes.</translation>
    </message>
    <message>
        <source>The path is too long.</source>
        <translation>O caminho é longo demais.</translation>
    </message>
    <message>
        <source>The headers are too large.</source>
        <translation>Os cabeçalhos são grandes demais.</translation>
    </message>
    <message>
        <source>The request has an unknown method, or a malformed or oversized header or body.</source>
        <translation>A requisição tem um método desconhecido, ou um cabeçalho ou corpo malformado ou grande demais.</translation>
    </message>
</context>
<context>
    <name>Dialect</name>
    <message>
        <source>The status must be alive or dead.</source>
        <translation>O status deve ser alive ou dead.</translation>
    </message>
    <message>
        <source>Send &quot;players&quot; as an array of two ids.</source>
        <translation>Envie &quot;players&quot; como um array de dois ids.</translation>
    </message>
</context>
<context>
    <name>ServerLog</name>
    <message>
        <source>The log %1 cannot be written (%2). Name another file.</source>
        <translation>Não foi possível gravar o log %1 (%2). Indique outro arquivo.</translation>
    </message>
</context>
<context>
    <name>ServerSettings</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Não foi possível ler %1: %2.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from 0 to %2, not &quot;%3&quot;.</source>
        <translation>%1 aceita um número inteiro de 0 a %2, e não &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>%1 aceita um destes valores: %2; e não &quot;%3&quot;.</translation>
    </message>
</context>
<context>
    <name>SqliteArenaStore</name>
    <message>
        <source>The folder %1 cannot be created. Choose another with --data-dir.</source>
        <translation>Não foi possível criar a pasta %1. Escolha outra com --data-dir.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2). Check the disk, or choose another --data-dir.</source>
        <translation>Não foi possível usar %1 (%2). Verifique o disco ou escolha outro --data-dir.</translation>
    </message>
    <message>
        <source>Another program is using %1. Stop it, or choose another --data-dir.</source>
        <translation>Outro programa está usando %1. Encerre-o ou escolha outro --data-dir.</translation>
    </message>
    <message>
        <source>%1 was written by a later version. Update duelo-cli.</source>
        <translation>%1 foi gravado por uma versão mais nova. Atualize o duelo-cli.</translation>
    </message>
</context>
</TS>
