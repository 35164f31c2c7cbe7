<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>BankDocumentFile</name>
    <message>
        <source>This bank cannot be saved where it is. Use &quot;Save as&quot;.</source>
        <translation>Este banco não pode ser salvo onde está. Use &quot;Salvar como&quot;.</translation>
    </message>
    <message>
        <source>Another program changed &quot;%1&quot; after it was opened here.</source>
        <translation>Outro programa alterou &quot;%1&quot; depois que ele foi aberto aqui.</translation>
    </message>
    <message>
        <source>The bank was not saved, since it would not read back the same. Discard the lines that could not be read, or export it in another format.</source>
        <translation>O banco não foi salvo, pois não seria lido de volta da mesma forma. Descarte as linhas que não puderam ser lidas ou exporte-o em outro formato.</translation>
    </message>
</context>
<context>
    <name>BankReader</name>
    <message>
        <source>There is not enough memory to read the file. Split it into smaller files.</source>
        <translation>Não há memória suficiente para ler o arquivo. Divida-o em arquivos menores.</translation>
    </message>
    <message>
        <source>The file has changed since its keys were typed or its single lines were corrected, so those corrections were not applied. Check the questions, and correct them again.</source>
        <translation>O arquivo mudou depois que o gabarito foi digitado ou que linhas avulsas foram corrigidas, e por isso essas correções não foram aplicadas. Confira as perguntas e corrija-as de novo.</translation>
    </message>
    <message>
        <source>Line %2 of &quot;%1&quot; has a value that was not understood. Write one, true-false or several under &quot;tipo&quot;, 1 to 3 under &quot;nivel&quot; and fixa under &quot;ordem&quot;.</source>
        <translation>A linha %2 de &quot;%1&quot; tem um valor que não foi entendido. Escreva &quot;uma&quot;, &quot;verdadeiro-falso&quot; ou &quot;várias&quot; em &quot;tipo&quot;, de 1 a 3 em &quot;nivel&quot; e &quot;fixa&quot; em &quot;ordem&quot;.</translation>
    </message>
    <message>
        <source>The topics and explanations in &quot;%1&quot; could not be read. %2</source>
        <translation>Não foi possível ler os temas e as explicações de &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, and was read as %1. Check its accents, and save it as UTF-8.</source>
        <translation>O arquivo não está em UTF-8 e foi lido como %1. Confira os acentos e salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; is hidden, so it was not read. To use it, show it.</source>
        <translation>A planilha &quot;%1&quot; está oculta e não foi lida. Para usá-la, reexiba-a.</translation>
    </message>
    <message>
        <source>The workbook has no sheet &quot;%1&quot;. Choose one of these: %2.</source>
        <translation>A planilha não tem a aba &quot;%1&quot;. Escolha uma destas: %2.</translation>
    </message>
    <message>
        <source>Only the sheet &quot;%1&quot; was read, but &quot;%2&quot; has questions too. To read them, choose it in &quot;How it was read&quot; (in duelo-cli, --sheet).</source>
        <translation>Só a aba &quot;%1&quot; foi lida, mas &quot;%2&quot; também tem perguntas. Para lê-las, escolha-a em &quot;Como foi lido&quot; (no duelo-cli, --sheet).</translation>
    </message>
    <message>
        <source>No questions were recognised in the file. Write one a line, like this: Question?,right-true,wrong-false,wrong-false,wrong-false</source>
        <translation>Nenhuma pergunta foi reconhecida no arquivo. Escreva uma por linha, assim: Pergunta?,certa-true,errada-false,errada-false,errada-false</translation>
    </message>
    <message>
        <source>The file has no questions. Add some, or choose another file.</source>
        <translation>O arquivo não tem perguntas. Acrescente algumas ou escolha outro arquivo.</translation>
    </message>
    <message>
        <source>Some notes in &quot;%1&quot; match no question: %2 in all, the first on line %3. Make their statements the same as in the bank.</source>
        <translation>Há temas e explicações em &quot;%1&quot; que não correspondem a nenhuma pergunta: %2 ao todo, a primeira na linha %3. Deixe os enunciados iguais aos do banco.</translation>
    </message>
</context>
<context>
    <name>BankWriter</name>
    <message>
        <source>Nothing was written: &quot;%1&quot; would have more than 64 MB, and could not be read again. Split the bank, or choose another format.</source>
        <translation>Nada foi gravado: &quot;%1&quot; teria mais de 64 MB e não poderia ser lido de novo. Divida o banco, ou escolha outro formato.</translation>
    </message>
    <message>
        <source>%1 cannot fix the order of the alternatives, and one of them refers to others, so this question was left out. Reword it, or choose Moodle XML.</source>
        <translation>%1 não fixa a ordem das alternativas, e uma delas se refere a outras; por isso esta pergunta ficou de fora. Reescreva-a ou escolha Moodle XML.</translation>
    </message>
    <message>
        <source>%1 cannot fix the order of the alternatives, so those that refer to others now quote their texts. Check them, or choose Moodle XML.</source>
        <translation>%1 não fixa a ordem das alternativas; por isso as que se referem a outras agora citam o texto delas. Confira-as ou escolha Moodle XML.</translation>
    </message>
    <message>
        <source>%1 cannot hold this question, so it was left out. Reword it, or choose another format.</source>
        <translation>O formato %1 não comporta esta pergunta, que ficou de fora. Reescreva-a ou escolha outro formato.</translation>
    </message>
    <message>
        <source>%1 cannot hold the line breaks or some characters of this question, so its text was changed. Check it, or choose another format.</source>
        <translation>O formato %1 não comporta as quebras de linha ou alguns caracteres desta pergunta, e o texto foi alterado. Confira-o ou escolha outro formato.</translation>
    </message>
    <message>
        <source>%1 cannot hold every level, language or fixed order. Choose Markdown or CSV to keep them.</source>
        <translation>%1 não guarda todos os níveis, linguagens e ordens fixas. Escolha Markdown ou CSV para mantê-los.</translation>
    </message>
    <message>
        <source>%1 cannot hold topics or explanations, so they were not written. Choose another format to keep them.</source>
        <translation>O formato %1 não comporta temas nem explicações, que não foram gravados. Escolha outro formato para mantê-los.</translation>
    </message>
    <message>
        <source>%1 cannot hold the identity of corrected questions: read back, they count as new ones in reports.</source>
        <translation>O formato %1 não guarda a identidade das perguntas corrigidas: lidas de volta, elas contam como novas nos relatórios.</translation>
    </message>
</context>
<context>
    <name>QuestionFormat</name>
    <message>
        <source>Question files</source>
        <translation>Arquivos de perguntas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
</context>
</TS>
