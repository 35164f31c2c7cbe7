<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ColumnFormat</name>
    <message>
        <source>Spreadsheet</source>
        <translation>Planilha</translation>
    </message>
</context>
<context>
    <name>ColumnReader</name>
    <message>
        <source>It is not clear which columns hold the statement, the alternatives and the right answer. Add a header such as: question, A, B, C, D, correct</source>
        <translation>Não está claro quais colunas trazem o enunciado, as alternativas e a resposta certa. Acrescente um cabeçalho como: pergunta, A, B, C, D, correta</translation>
    </message>
    <message>
        <source>Column %1 has text that was not read. If the questions need it, give it a role in &quot;How it was read&quot;.</source>
        <translation>A coluna %1 tem texto que não foi lido. Se as perguntas precisam dele, atribua-lhe um papel em &quot;Como foi lido&quot;.</translation>
    </message>
    <message>
        <source>The columns were guessed from their cells: %1 for the statement, %2 for the alternatives and %3 for the right answer. If that is wrong, use a header such as: question, A, B, C, D, correct</source>
        <translation>As colunas foram deduzidas pelo conteúdo: %1 para o enunciado, %2 para as alternativas e %3 para a resposta certa. Se não for isso, use um cabeçalho como: pergunta, A, B, C, D, correta</translation>
    </message>
    <message>
        <source>This row has %1 cells and the others have %2, so its columns have slipped. Add the missing separator, or put text that holds one in quotes.</source>
        <translation>Esta linha tem %1 células e as outras têm %2, de modo que as colunas saíram do lugar. Acrescente o separador que falta ou ponha entre aspas o texto que contém um.</translation>
    </message>
    <message>
        <source>The row does not say which alternative is right. Fill in that cell.</source>
        <translation>A linha não diz qual alternativa é a certa. Preencha essa célula.</translation>
    </message>
    <message>
        <source>No column says which alternative is right. Add one headed &quot;correct&quot; or, if the first is always right, say so in &quot;How it was read&quot; (in duelo-cli, --first-is-right).</source>
        <translation>Nenhuma coluna diz qual alternativa é a correta. Acrescente uma com o título &quot;correta&quot; ou, se a primeira for sempre a correta, diga isso em &quot;Como foi lido&quot; (no duelo-cli, --first-is-right).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be the rest of the previous cell, split at its comma. If so, put the whole text in quotes.</source>
        <translation>&quot;%1&quot; pode ser o resto da célula anterior, dividida na vírgula. Se for, ponha o texto todo entre aspas.</translation>
    </message>
    <message>
        <source>This row has more cells than the others, and the last ones were not read. Put text that holds a separator in quotes.</source>
        <translation>Esta linha tem mais células que as outras, e as últimas não foram lidas. Ponha entre aspas o texto que contém um separador.</translation>
    </message>
    <message>
        <source>The spreadsheet holds the alternative &quot;%1&quot; as a date or time. If you typed something else, such as 1/2, retype it with an apostrophe in front.</source>
        <translation>A planilha guarda a alternativa &quot;%1&quot; como data ou hora. Se você digitou outra coisa, como 1/2, digite de novo com um apóstrofo na frente.</translation>
    </message>
    <message>
        <source>The statement seems to hold whole rows. Close the quote that opens it.</source>
        <translation>O enunciado parece conter linhas inteiras da tabela. Feche as aspas que o abrem.</translation>
    </message>
</context>
<context>
    <name>LayoutVerifier</name>
    <message>
        <source>Column %1 may hold the right answers, but its cells do not prove it.</source>
        <translation>A coluna %1 talvez contenha as respostas certas, mas as células não comprovam isso.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 could both hold the right answers, and they disagree.</source>
        <translation>As colunas %1 e %2 podem conter as respostas certas, e elas divergem.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the alternatives, and the keys depend on that.</source>
        <translation>Não está claro quais colunas contêm as alternativas, e o gabarito depende disso.</translation>
    </message>
    <message>
        <source>%1 Confirm the columns in &quot;How it was read&quot;, or use a header such as: question, A, B, C, D, correct</source>
        <translation>%1 Confirme as colunas em &quot;Como foi lido&quot; ou use um cabeçalho como: pergunta, A, B, C, D, correta</translation>
    </message>
</context>
<context>
    <name>ResolvedKey</name>
    <message>
        <source>The keys could be the positions of the right alternatives or their texts, and are shown as positions. Check an answer, then choose in &quot;How it was read&quot; (in duelo-cli, --key-base 1 or --key-text).</source>
        <translation>O gabarito pode indicar a posição das alternativas certas ou o texto delas, e é mostrado como posição. Confira uma resposta e escolha em &quot;Como foi lido&quot; (no duelo-cli, --key-base 1 ou --key-text).</translation>
    </message>
    <message>
        <source>The keys are numbers, and nothing shows whether the first alternative is 0 or 1; %1 was assumed. Check an answer, then say where they count from in &quot;How it was read&quot; (in duelo-cli, --key-base) or write the keys as letters.</source>
        <translation>O gabarito é numérico, e nada mostra se a primeira alternativa é 0 ou 1; supôs-se %1. Confira uma resposta e diga de onde ele conta em &quot;Como foi lido&quot; (no duelo-cli, --key-base), ou escreva o gabarito com letras.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not the text of an alternative, as the other keys are. Correct it, or check that no cell is missing.</source>
        <translation>O gabarito &quot;%1&quot; não é o texto de uma alternativa, como nas outras linhas. Corrija-o ou veja se não falta uma célula.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not the letter of an alternative, as the other keys are. Correct it, or check that no cell is missing.</source>
        <translation>O gabarito &quot;%1&quot; não é a letra de uma alternativa, como nas outras linhas. Corrija-o ou veja se não falta uma célula.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not the number of an alternative, as the other keys are. Correct it, or check that no cell is missing.</source>
        <translation>O gabarito &quot;%1&quot; não é o número de uma alternativa, como nas outras linhas. Corrija-o ou veja se não falta uma célula.</translation>
    </message>
</context>
</TS>
