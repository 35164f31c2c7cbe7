<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>BankExporter</name>
    <message>
        <source>Nothing to export</source>
        <translation>Nada para exportar</translation>
    </message>
    <message>
        <source>Write a question first.</source>
        <translation>Escreva uma pergunta primeiro.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Which questions</source>
        <translation>Quais perguntas</translation>
    </message>
    <message>
        <source>All questions (%L1)</source>
        <translation>Todas as perguntas (%L1)</translation>
    </message>
    <message>
        <source>Only those listed or selected (%L1)</source>
        <translation>Só as listadas ou selecionadas (%L1)</translation>
    </message>
    <message>
        <source>Printable test</source>
        <translation>Prova para imprimir</translation>
    </message>
    <message>
        <source>Two PDF files: the test, and its key with the explanations</source>
        <translation>Dois arquivos PDF: a prova e o gabarito com as explicações</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>.%1, with topics and explanations</source>
        <translation>.%1, com temas e explicações</translation>
    </message>
    <message>
        <source>.%1, with a file of notes beside it</source>
        <translation>.%1, com um arquivo de temas e explicações ao lado</translation>
    </message>
    <message>
        <source>.%1, with no topics or explanations</source>
        <translation>.%1, sem temas nem explicações</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>%1 cannot hold everything</source>
        <translation>Nem tudo cabe em %1</translation>
    </message>
    <message>
        <source>Nothing was written yet. This is what the exported file would lose.</source>
        <translation>Nada foi gravado ainda. Veja o que o arquivo exportado perderia.</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exportar mesmo assim</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>my-questions</source>
        <translation>minhas-perguntas</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prova</translation>
    </message>
    <message>
        <source>The alternatives were shuffled, since the right one was mostly in the same place.</source>
        <translation>As alternativas foram embaralhadas, pois a certa ficava quase sempre na mesma posição.</translation>
    </message>
    <message>
        <source>After the test, open its column under &quot;Marks&quot; to type the answers.</source>
        <translation>Depois da prova, abra a coluna dela em &quot;Notas&quot; para digitar as respostas.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nada foi exportado</translation>
    </message>
    <message>
        <source>That would replace the bank that is open, or its notes. Choose another name.</source>
        <translation>Isso substituiria o banco que está aberto, ou os temas e explicações dele. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>Substituir o que já existe?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportado</translation>
    </message>
</context>
<context>
    <name>BankFile</name>
    <message>
        <source>Built-in bank</source>
        <translation>Banco embutido</translation>
    </message>
    <message>
        <source>Example bank</source>
        <translation>Banco de exemplo</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto colado</translation>
    </message>
</context>
<context>
    <name>BankLoader</name>
    <message>
        <source>Reading %1</source>
        <translation>Lendo %1</translation>
    </message>
</context>
<context>
    <name>BankSaver</name>
    <message>
        <source>Some lines will be left out</source>
        <translation>Algumas linhas ficarão de fora</translation>
    </message>
    <message>
        <source>These could not be read as questions, so the new file will not have them.</source>
        <translation>Elas não puderam ser lidas como perguntas, por isso não estarão no novo arquivo.</translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation>Salvar sem elas</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>my-questions</source>
        <translation>minhas-perguntas</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Salvando</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Substituir o arquivo?</translation>
    </message>
    <message>
        <source>What is replaced is kept in a copy whose name ends in .bak.</source>
        <translation>O que for substituído fica guardado em uma cópia terminada em .bak.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Outro nome…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>duelo::BankPresenter</name>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Importar um arquivo…</translation>
    </message>
    <message>
        <source>Import &amp;pasted text</source>
        <translation>Importar texto co&amp;piado</translation>
    </message>
    <message>
        <source>&amp;Edit the bank in use</source>
        <translation>&amp;Editar o banco em uso</translation>
    </message>
    <message>
        <source>&amp;New bank</source>
        <translation>&amp;Novo banco</translation>
    </message>
    <message>
        <source>E&amp;xample bank</source>
        <translation>Banco de e&amp;xemplo</translation>
    </message>
    <message>
        <source>&amp;Check the bank in use</source>
        <translation>&amp;Conferir o banco em uso</translation>
    </message>
    <message>
        <source>not read yet</source>
        <translation>ainda não lido</translation>
    </message>
    <message>
        <source>no questions</source>
        <translation>sem perguntas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions</source>
        <translation>
            <numerusform>%Ln pergunta</numerusform>
            <numerusform>%Ln perguntas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln errors</source>
        <translation>
            <numerusform>Ver %Ln erro</numerusform>
            <numerusform>Ver %Ln erros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln warnings</source>
        <translation>
            <numerusform>Ver %Ln aviso</numerusform>
            <numerusform>Ver %Ln avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Always use it</source>
        <translation>Usar sempre</translation>
    </message>
    <message>
        <source>Default bank</source>
        <translation>Banco padrão</translation>
    </message>
    <message>
        <source>The questions need the teacher</source>
        <translation>As perguntas precisam do professor</translation>
    </message>
    <message>
        <source>Part of &quot;%1&quot; could not be read, or its keys are in doubt.</source>
        <translation>Parte de &quot;%1&quot; não pôde ser lida, ou o gabarito está em dúvida.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>I am the teacher</source>
        <translation>Sou o professor</translation>
    </message>
    <message>
        <source>Use the rest</source>
        <translation>Usar as outras</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Importar perguntas</translation>
    </message>
    <message>
        <source>There is no text to paste</source>
        <translation>Não há texto para colar</translation>
    </message>
    <message>
        <source>Copy some questions from a document, a spreadsheet or a page, and try again.</source>
        <translation>Copie algumas perguntas de um documento, de uma planilha ou de uma página e tente de novo.</translation>
    </message>
    <message>
        <source>Nothing was added</source>
        <translation>Nada foi adicionado</translation>
    </message>
    <message>
        <source>The keys of &quot;%1&quot; are in doubt. Settle them in &quot;Check the bank in use&quot;, and import again.</source>
        <translation>Há dúvida no gabarito de &quot;%1&quot;. Resolva-a em &quot;Conferir o banco em uso&quot; e importe de novo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeats were skipped: &quot;%1&quot; has them all.</source>
        <translation>
            <numerusform>%Ln repetida foi ignorada: ela já está em &quot;%1&quot;.</numerusform>
            <numerusform>%Ln repetidas foram ignoradas: todas já estão em &quot;%1&quot;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::EditorPresenter</name>
    <message>
        <source>New bank</source>
        <translation>Novo banco</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeats were skipped.</source>
        <translation>
            <numerusform>%Ln repetida foi ignorada.</numerusform>
            <numerusform>%Ln repetidas foram ignoradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions with errors were left out.</source>
        <translation>
            <numerusform>%Ln pergunta com erro ficou de fora.</numerusform>
            <numerusform>%Ln perguntas com erro ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the bank to keep the new questions.</source>
        <translation>Salve o banco para guardar as novas perguntas.</translation>
    </message>
    <message>
        <source>This bank cannot be changed where it is. Save it, with the new questions, as a new file.</source>
        <translation>Este banco não pode ser alterado onde está. Salve-o, com as novas perguntas, em um novo arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions added</source>
        <translation>
            <numerusform>%Ln pergunta adicionada</numerusform>
            <numerusform>%Ln perguntas adicionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at them first</source>
        <translation>Conferir antes</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Insert a picture</source>
        <translation>Inserir uma imagem</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation>Salvar as alterações?</translation>
    </message>
    <message>
        <source>What is not saved will be lost.</source>
        <translation>O que não for salvo será perdido.</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Descartar as alterações</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Question %1 is unfinished</source>
        <translation>A pergunta %1 está incompleta</translation>
    </message>
    <message>
        <source>Nothing was written. Finish the question or delete it, and try again.</source>
        <translation>Nada foi gravado. Complete ou exclua a pergunta e tente de novo.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Revisando</translation>
    </message>
</context>
<context>
    <name>duelo::ImportPresenter</name>
    <message>
        <source>Import questions</source>
        <translation>Importar perguntas</translation>
    </message>
    <message>
        <source>The corrections could not be remembered. %1</source>
        <translation>Não foi possível guardar as correções. %1</translation>
    </message>
    <message>
        <source>Save the mapping</source>
        <translation>Salvar o mapeamento</translation>
    </message>
    <message>
        <source>mapping</source>
        <translation>mapeamento</translation>
    </message>
    <message>
        <source>Mapping file</source>
        <translation>Arquivo de mapeamento</translation>
    </message>
    <message>
        <source>To apply it from the command line: duelo-cli convert IN OUT --mapping FILE</source>
        <translation>Para aplicá-lo na linha de comando: duelo-cli convert ENTRADA SAÍDA --mapping ARQUIVO</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
</context>
</TS>
