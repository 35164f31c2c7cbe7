<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::AlternativeRow</name>
    <message>
        <source>Alternative %1</source>
        <translation>Alternativa %1</translation>
    </message>
    <message>
        <source>%1 is the right one</source>
        <translation>%1 é a certa</translation>
    </message>
    <message>
        <source>Remove alternative %1</source>
        <translation>Remover alternativa %1</translation>
    </message>
</context>
<context>
    <name>duelo::EditingPanel</name>
    <message>
        <source>Filter by topic</source>
        <translation>Filtrar por tema</translation>
    </message>
    <message>
        <source>No questions yet</source>
        <translation>Ainda não há perguntas</translation>
    </message>
    <message>
        <source>Press &quot;Create&quot; to write the first one.</source>
        <translation>Aperte &quot;Criar&quot; para escrever a primeira.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nada encontrado</translation>
    </message>
    <message>
        <source>Try other words, or another topic.</source>
        <translation>Tente outras palavras ou outro tema.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>See it at full size</source>
        <translation>Ver em tamanho real</translation>
    </message>
    <message>
        <source>Set their topic…</source>
        <translation>Definir o tema delas…</translation>
    </message>
    <message>
        <source>&quot;Duplicate&quot;, &quot;Delete&quot; and &quot;Export…&quot; apply to all of them.</source>
        <translation>&quot;Duplicar&quot;, &quot;Excluir&quot; e &quot;Exportar…&quot; valem para todas elas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions selected</source>
        <translation>
            <numerusform>%Ln pergunta selecionada</numerusform>
            <numerusform>%Ln perguntas selecionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Topic of the selected questions</source>
        <translation>Tema das perguntas selecionadas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Set the topic</source>
        <translation>Definir o tema</translation>
    </message>
    <message>
        <source>As the players will see it</source>
        <translation>Como os jogadores verão</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Todos os temas</translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>Sem tema</translation>
    </message>
</context>
<context>
    <name>duelo::EditorScreen</name>
    <message>
        <source>View</source>
        <translation>Exibição</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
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
        <source>Example</source>
        <translation>Exemplo</translation>
    </message>
    <message>
        <source>Opens a short lesson with every kind of question</source>
        <translation>Abre uma aula curta com todos os tipos de pergunta</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>Abrir de novo</translation>
    </message>
    <message>
        <source>Another program changed this file.</source>
        <translation>Outro programa alterou este arquivo.</translation>
    </message>
    <message>
        <source>Questions (%L1)</source>
        <translation>Perguntas (%L1)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Alterações não salvas</translation>
    </message>
    <message>
        <source>Lines not read: %L1. See the review.</source>
        <translation>Linhas não lidas: %L1. Veja a revisão.</translation>
    </message>
    <message>
        <source>The file is read-only: save a copy.</source>
        <translation>O arquivo é somente leitura: salve uma cópia.</translation>
    </message>
    <message>
        <source>Changes go to a new file.</source>
        <translation>As alterações vão para um novo arquivo.</translation>
    </message>
    <message>
        <source>The picture needs a question</source>
        <translation>A imagem precisa de uma pergunta</translation>
    </message>
    <message>
        <source>Create or choose a question, and try again.</source>
        <translation>Crie ou escolha uma pergunta e tente de novo.</translation>
    </message>
</context>
<context>
    <name>duelo::FilingFields</name>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Linguagem</translation>
    </message>
    <message>
        <source>The programming language that the question is about</source>
        <translation>A linguagem de programação de que a pergunta trata</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Qualquer</translation>
    </message>
</context>
<context>
    <name>duelo::FitNotice</name>
    <message>
        <source>Too wide for a laptop&apos;s screen: players will have to scroll. Break the longest lines.</source>
        <translation>Larga demais para a tela de um notebook: os jogadores terão de rolar. Quebre as linhas mais longas.</translation>
    </message>
    <message>
        <source>Too long for a laptop&apos;s screen: players will have to scroll. Shorten it, or split it.</source>
        <translation>Longa demais para a tela de um notebook: os jogadores terão de rolar. Encurte ou divida a pergunta.</translation>
    </message>
</context>
<context>
    <name>duelo::QuestionForm</name>
    <message>
        <source>The picture was not inserted</source>
        <translation>A imagem não foi inserida</translation>
    </message>
    <message>
        <source>Press the letters of the right ones (Ctrl+R)</source>
        <translation>Aperte as letras das certas (Ctrl+R)</translation>
    </message>
    <message>
        <source>Press the letter of the right one (Ctrl+R)</source>
        <translation>Aperte a letra da certa (Ctrl+R)</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Put short code between `backticks`</source>
        <translation>Ponha código curto entre `crases`</translation>
    </message>
    <message>
        <source>This looks like code: make it a listing</source>
        <translation>Isto parece código: formatar como listagem</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Tipo de pergunta</translation>
    </message>
    <message>
        <source>Add alternative</source>
        <translation>Adicionar alternativa</translation>
    </message>
    <message>
        <source>Keep this order</source>
        <translation>Manter esta ordem</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>Shown after the answer</source>
        <translation>Aparece depois da resposta</translation>
    </message>
    <message>
        <source>In code, Tab indents. Ctrl+Tab leaves the field.</source>
        <translation>No código, Tab indenta. Ctrl+Tab sai do campo.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Inserir</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Insert code</source>
        <translation>Inserir código</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Insert a class diagram</source>
        <translation>Inserir um diagrama de classes</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Imagem…</translation>
    </message>
    <message>
        <source>Insert a picture</source>
        <translation>Inserir uma imagem</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Dono</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>som</translation>
    </message>
    <message>
        <source>The alternatives are never shuffled</source>
        <translation>As alternativas nunca são embaralhadas</translation>
    </message>
    <message>
        <source>Describe the picture</source>
        <translation>Descreva a imagem</translation>
    </message>
</context>
<context>
    <name>duelo::ReviewPanel</name>
    <message>
        <source>Nothing to fix</source>
        <translation>Nada a corrigir</translation>
    </message>
    <message>
        <source>No repeats, no identical alternatives, and no trick beats this bank.</source>
        <translation>Sem repetições, sem alternativas iguais, e nenhum truque vence este banco.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Consertar</translation>
    </message>
    <message>
        <source>Mend line %1</source>
        <translation>Consertar a linha %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Discard line %1</source>
        <translation>Descartar a linha %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open question %1</source>
        <translation>Abrir a pergunta %1</translation>
    </message>
    <message>
        <source>right by always picking the longest</source>
        <translation>de acerto chutando sempre a mais longa</translation>
    </message>
    <message>
        <source>right by always picking the shortest</source>
        <translation>de acerto chutando sempre a mais curta</translation>
    </message>
    <message>
        <source>right by always picking %1</source>
        <translation>de acerto chutando sempre a letra %1</translation>
    </message>
    <message>
        <source>These lines are not questions. They stay in the file until you mend or discard them.</source>
        <translation>Estas linhas não viraram perguntas. Elas ficam no arquivo até você consertá-las ou descartá-las.</translation>
    </message>
    <message>
        <source>These lines are not questions. Mend them, or the saved bank will not have them.</source>
        <translation>Estas linhas não viraram perguntas. Conserte-as, ou elas ficarão fora do banco salvo.</translation>
    </message>
    <message>
        <source>The bank has no questions yet.</source>
        <translation>O banco ainda não tem perguntas.</translation>
    </message>
    <message>
        <source>For example: Question?,right-true,wrong-false,wrong-false,wrong-false</source>
        <translation>Por exemplo: Pergunta?,certa-true,errada-false,errada-false,errada-false</translation>
    </message>
    <message>
        <source>Letter the alternatives a), b) and so on, and end with a line such as &quot;Answer: B&quot;.</source>
        <translation>Use a), b) e assim por diante nas alternativas, e termine com uma linha como &quot;Resposta: B&quot;.</translation>
    </message>
    <message>
        <source>Text of the line</source>
        <translation>Texto da linha</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add to the bank</source>
        <translation>Adicionar ao banco</translation>
    </message>
    <message>
        <source>Now it reads. Right answer: %1</source>
        <translation>Agora dá para ler. Resposta certa: %1</translation>
    </message>
</context>
</TS>
