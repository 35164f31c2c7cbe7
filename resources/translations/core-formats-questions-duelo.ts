<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>DueloRecord</name>
    <message>
        <source>&quot;%1&quot; has no status, and was skipped as a remark, as on every line. If it is an alternative, end it in -true or -false.</source>
        <translation>&quot;%1&quot; não tem status, e foi ignorado como observação, como em todas as linhas. Se for uma alternativa, termine-a com -true ou -false.</translation>
    </message>
    <message>
        <source>No alternative on this line has a status. Write the question on one line, and end each alternative in -true or -false.</source>
        <translation>Nenhuma alternativa desta linha tem status. Escreva a pergunta em uma só linha e termine cada alternativa com -true ou -false.</translation>
    </message>
    <message>
        <source>The last alternative, &quot;%1&quot;, has no status. End it in -true or -false.</source>
        <translation>A última alternativa, &quot;%1&quot;, não tem status. Termine-a com -true ou -false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no status, so it was joined to the next alternative. Add -true or -false to it, or put the whole alternative in quotes.</source>
        <translation>&quot;%1&quot; não tem status e foi unido à alternativa seguinte. Acrescente -true ou -false, ou ponha a alternativa inteira entre aspas.</translation>
    </message>
    <message>
        <source>It is not clear where the statement ends; it was read up to &quot;%1&quot;. Put the statement in quotes.</source>
        <translation>Não está claro onde o enunciado termina; ele foi lido até &quot;%1&quot;. Ponha o enunciado entre aspas.</translation>
    </message>
    <message>
        <source>The alternative &quot;%1&quot; has a status inside. Add the missing comma, or put the alternative in quotes.</source>
        <translation>A alternativa &quot;%1&quot; tem um status no meio. Acrescente a vírgula que falta ou ponha a alternativa entre aspas.</translation>
    </message>
</context>
</TS>
