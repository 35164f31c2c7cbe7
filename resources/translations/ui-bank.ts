<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::ImportScreen</name>
    <message>
        <source>View</source>
        <translation>Exibição</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Como foi lido</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Save the mapping…</source>
        <translation>Salvar o mapeamento…</translation>
    </message>
    <message>
        <source>No question to show</source>
        <translation>Nenhuma pergunta para mostrar</translation>
    </message>
    <message>
        <source>Mend the file, or correct how it was read.</source>
        <translation>Conserte o arquivo ou corrija o modo como ele foi lido.</translation>
    </message>
    <message>
        <source>Nothing was left out</source>
        <translation>Nada ficou de fora</translation>
    </message>
    <message>
        <source>Every question of the file is ready for the duel.</source>
        <translation>Todas as perguntas do arquivo estão prontas para o duelo.</translation>
    </message>
    <message>
        <source>The duel can go on</source>
        <translation>O duelo pode continuar</translation>
    </message>
    <message>
        <source>Play with the good questions now, or press &quot;Edit&quot; to mend the rest.</source>
        <translation>Jogue agora com as perguntas boas ou aperte &quot;Editar&quot; para consertar o resto.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Add to the bank in use</source>
        <translation>Juntar ao banco em uso</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Outro arquivo…</translation>
    </message>
    <message>
        <source>Built-in bank</source>
        <translation>Banco embutido</translation>
    </message>
    <message>
        <source>The first is the right one</source>
        <translation>A primeira é a certa</translation>
    </message>
    <message>
        <source>Questions (%L1)</source>
        <translation>Perguntas (%L1)</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problemas (%L1)</translation>
    </message>
    <message>
        <source>Show in the source</source>
        <translation>Ver no arquivo</translation>
    </message>
    <message>
        <source>Show line %1 in the source</source>
        <translation>Ver a linha %1 no arquivo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions ready</source>
        <translation>
            <numerusform>%Ln pergunta pronta</numerusform>
            <numerusform>%Ln perguntas prontas</numerusform>
        </translation>
    </message>
    <message>
        <source>No question could be read</source>
        <translation>Nenhuma pergunta pôde ser lida</translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln erro</numerusform>
            <numerusform>%Ln erros</numerusform>
        </translation>
    </message>
    <message>
        <source>With no key to go by, the first alternative was taken as right.</source>
        <translation>Sem gabarito, a primeira alternativa foi tomada como a certa.</translation>
    </message>
    <message>
        <source>No key was found. Is the first alternative always the right one? If not, type the keys in &quot;Source file&quot;.</source>
        <translation>Não há gabarito. A primeira alternativa é sempre a certa? Se não for, digite o gabarito em &quot;Arquivo&quot;.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Formato: %1</translation>
    </message>
    <message>
        <source>In &quot;Source file&quot;, mark the lines of one question, and the game will read the others.</source>
        <translation>Em &quot;Arquivo&quot;, marque as linhas de uma pergunta, e o jogo lerá as outras.</translation>
    </message>
    <message>
        <source>Copy whole questions, with their alternatives and keys, and paste again.</source>
        <translation>Copie as perguntas inteiras, com alternativas e gabarito, e cole de novo.</translation>
    </message>
    <message>
        <source>Choose another file, or play with the questions that come with the game.</source>
        <translation>Escolha outro arquivo ou use as perguntas que vêm com o jogo.</translation>
    </message>
    <message>
        <source>Save and use…</source>
        <translation>Salvar e usar…</translation>
    </message>
    <message>
        <source>Use the good questions</source>
        <translation>Usar as perguntas boas</translation>
    </message>
    <message>
        <source>Use these questions</source>
        <translation>Usar estas perguntas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys were guessed</source>
        <translation>
            <numerusform>%Ln gabarito foi deduzido</numerusform>
            <numerusform>%Ln gabaritos foram deduzidos</numerusform>
        </translation>
    </message>
    <message>
        <source>The file shows them only by bold, colour or a mark. Check the marked answers before you go on.</source>
        <translation>O arquivo só os indica com negrito, cor ou uma marca. Confira as respostas marcadas antes de continuar.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>O gabarito está certo</translation>
    </message>
    <message>
        <source>Check them</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Which answer is right?</source>
        <translation>Qual é a resposta certa?</translation>
    </message>
    <message>
        <source>The keys of this file can be read in more than one way. Your answer here settles it for every question.</source>
        <translation>O gabarito deste arquivo pode ser lido de mais de um jeito. A sua resposta aqui vale para todas as perguntas.</translation>
    </message>
    <message>
        <source>The key is the answer&apos;s text</source>
        <translation>O gabarito é o texto da resposta</translation>
    </message>
    <message>
        <source>The keys count from %1</source>
        <translation>O gabarito conta a partir de %1</translation>
    </message>
    <message>
        <source>The key is the answer&apos;s letter or position</source>
        <translation>O gabarito é a letra ou a posição da resposta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>duelo::ProblemList</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show more (%L1 to go)</source>
        <translation>Mostrar mais (restam %L1)</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pergunta %1</translation>
    </message>
    <message>
        <source>Line %1: left out</source>
        <translation>Linha %1: ficou de fora</translation>
    </message>
    <message>
        <source>Line %1: warning</source>
        <translation>Linha %1: aviso</translation>
    </message>
</context>
<context>
    <name>duelo::QuestionList</name>
    <message>
        <source>New question</source>
        <translation>Nova pergunta</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>%1. %2 Right answer: %3</source>
        <translation>%1. %2 Resposta certa: %3</translation>
    </message>
    <message>
        <source>List of questions</source>
        <translation>Lista de perguntas</translation>
    </message>
</context>
<context>
    <name>duelo::QuestionPreview</name>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
</context>
<context>
    <name>duelo::ReadingForm</name>
    <message>
        <source>Not used</source>
        <translation>Não usada</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Tipo de pergunta</translation>
    </message>
    <message>
        <source>Picture or sound</source>
        <translation>Imagem ou som</translation>
    </message>
    <message>
        <source>With no key</source>
        <translation>Sem gabarito</translation>
    </message>
    <message>
        <source>Which alternative is right?</source>
        <translation>Qual alternativa é a certa?</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Não se sabe</translation>
    </message>
    <message>
        <source>Always the first</source>
        <translation>Sempre a primeira</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>Change it if the accents look wrong.</source>
        <translation>Troque se os acentos estiverem estranhos.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Planilha</translation>
    </message>
    <message>
        <source>The one that holds the questions.</source>
        <translation>A aba que contém as perguntas.</translation>
    </message>
    <message>
        <source>0 is the first</source>
        <translation>0 é a primeira</translation>
    </message>
    <message>
        <source>1 is the first</source>
        <translation>1 é a primeira</translation>
    </message>
    <message>
        <source>The alternative&apos;s letter</source>
        <translation>A letra da alternativa</translation>
    </message>
    <message>
        <source>The answer&apos;s text</source>
        <translation>O texto da resposta</translation>
    </message>
    <message>
        <source>Numbers in the key</source>
        <translation>Números do gabarito</translation>
    </message>
    <message>
        <source>Letters in the key</source>
        <translation>Letras do gabarito</translation>
    </message>
    <message>
        <source>What does the key stand for?</source>
        <translation>O que o gabarito indica?</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
    <message>
        <source>Read the columns with these roles</source>
        <translation>Ler as colunas com estas funções</translation>
    </message>
</context>
<context>
    <name>duelo::SourcePanel</name>
    <message>
        <source>Questions of the file</source>
        <translation>Perguntas do arquivo</translation>
    </message>
    <message>
        <source>Row of keys</source>
        <translation>Sequência do gabarito</translation>
    </message>
    <message>
        <source>Mark as %1</source>
        <translation>Marcar como %1</translation>
    </message>
    <message>
        <source>Apply to all (Enter)</source>
        <translation>Aplicar a todas (Enter)</translation>
    </message>
    <message>
        <source>Next problem (F8)</source>
        <translation>Próximo problema (F8)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message numerus="yes">
        <source>Type the %Ln missing keys: BDAC… (K)</source>
        <translation>
            <numerusform>Digite %Ln resposta que falta (tecla K)</numerusform>
            <numerusform>Digite as %Ln respostas: BDAC… (tecla K)</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a key, or all of them: BDAC… (K)</source>
        <translation>Gabarito desta ou de todas: BDAC… (tecla K)</translation>
    </message>
    <message>
        <source>Select a line and press 1 to 7 to say what it is.</source>
        <translation>Selecione uma linha e tecle de 1 a 7 para dizer o que ela é.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other lines have the same shape. Mark them as %1 too?</source>
        <translation>
            <numerusform>%Ln outra linha tem o mesmo formato. Marcá-la também como %1?</numerusform>
            <numerusform>Outras %Ln linhas têm o mesmo formato. Marcá-las também como %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %L1 of %L2: %3</source>
        <translation>Problema %L1 de %L2: %3</translation>
    </message>
</context>
<context>
    <name>duelo::SourceView</name>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Linha %1, %2: %3</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Sem uso</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correta</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Estrutura</translation>
    </message>
    <message>
        <source>Lines of the file</source>
        <translation>Linhas do arquivo</translation>
    </message>
    <message>
        <source>The keys 1 to 7 set the role of the selected lines.</source>
        <translation>As teclas 1 a 7 definem a função das linhas selecionadas.</translation>
    </message>
</context>
</TS>
