<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Practice</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pergunta %1 de %2</translation>
    </message>
</context>
<context>
    <name>duelo::CorrectionScreen</name>
    <message>
        <source>Correction: %1</source>
        <translation>Correção: %1</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
</context>
<context>
    <name>duelo::LessonForm</name>
    <message>
        <source>Make a lesson</source>
        <translation>Criar lição</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>Título da lição</translation>
    </message>
    <message>
        <source>what the students will see</source>
        <translation>o que os alunos vão ver</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Prazo</translation>
    </message>
    <message>
        <source>optional: dd/mm/yyyy, or dd/mm/yyyy hh:mm</source>
        <translation>opcional: dd/mm/aaaa ou dd/mm/aaaa hh:mm</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Finalidade</translation>
    </message>
    <message>
        <source>How it is answered</source>
        <translation>Como é respondida</translation>
    </message>
    <message>
        <source>Each on their own</source>
        <translation>Cada um por si</translation>
    </message>
    <message>
        <source>In a duel</source>
        <translation>Em duelo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions</source>
        <translation>
            <numerusform>%Ln pergunta</numerusform>
            <numerusform>%Ln perguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sem turma</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Salvar a lição</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>Editar a lição</translation>
    </message>
    <message>
        <source>Save without a new file</source>
        <translation>Salvar sem novo arquivo</translation>
    </message>
    <message>
        <source>The file has no key and no explanation. Each student types a personal code, which you print, and gets their own order. The mark is the right answers over all the questions.</source>
        <translation>O arquivo não leva gabarito nem explicações. Cada aluno digita um código pessoal, que você imprime, e recebe uma ordem própria. A nota são os acertos sobre o total de perguntas.</translation>
    </message>
    <message>
        <source>Students see the right answer after each question, and can stop and resume. The mark is for completion.</source>
        <translation>O aluno vê a resposta certa após cada pergunta, e pode parar e retomar. A nota é por concluir.</translation>
    </message>
    <message>
        <source>The file lists the names of the class, and nothing else about them.</source>
        <translation>Da turma, o arquivo leva só os nomes.</translation>
    </message>
    <message>
        <source>Choose a class, or first create one in &quot;Classes&quot;.</source>
        <translation>Escolha uma turma, ou crie uma antes em &quot;Turmas&quot;.</translation>
    </message>
    <message>
        <source>With no class, each student types their name.</source>
        <translation>Sem turma, cada aluno digita o próprio nome.</translation>
    </message>
    <message>
        <source>An assessment needs a class.</source>
        <translation>Uma avaliação precisa de uma turma.</translation>
    </message>
</context>
<context>
    <name>duelo::LessonListScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>List of lessons</source>
        <translation>Lista de lições</translation>
    </message>
    <message>
        <source>No lesson yet</source>
        <translation>Nenhuma lição ainda</translation>
    </message>
    <message>
        <source>A lesson is one file that students open in the lab or at home. It becomes a column in &quot;Marks&quot;.</source>
        <translation>Uma lição é um arquivo que os alunos abrem no laboratório ou em casa. Ela vira uma coluna em &quot;Notas&quot;.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Issued on</source>
        <translation>Emitida em</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Prazo</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opções…</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nova lição</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions</source>
        <translation>
            <numerusform>%Ln pergunta</numerusform>
            <numerusform>%Ln perguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>correction issued</source>
        <translation>correção emitida</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Save the file again</source>
        <translation>Reemitir o arquivo</translation>
    </message>
    <message>
        <source>Print the codes</source>
        <translation>Imprimir os códigos</translation>
    </message>
    <message>
        <source>Issue the correction</source>
        <translation>Emitir a correção</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete the lesson?</source>
        <translation>Apagar a lição?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leaves the marks, with all its answers. Its results files will no longer be accepted.</source>
        <translation>&quot;%1&quot; sai das notas, com todas as respostas. Os arquivos de resultados dela deixam de ser aceitos.</translation>
    </message>
    <message>
        <source>Issue the correction?</source>
        <translation>Emitir a correção?</translation>
    </message>
    <message>
        <source>Its file shows every key, so the assessment ends now and later answers do not count. Add the results first: work from a computer with a wrong clock is dated by when you add it.</source>
        <translation>O arquivo mostra todo o gabarito; por isso a avaliação termina agora e respostas posteriores não contam. Adicione antes os resultados: o que vem de um computador com o relógio errado leva a data em que você o adiciona.</translation>
    </message>
</context>
<context>
    <name>duelo::LessonQuizScreen</name>
    <message>
        <source>That&apos;s not me</source>
        <translation>Não sou eu</translation>
    </message>
    <message>
        <source>You are not %1?</source>
        <translation>Você não é %1?</translation>
    </message>
    <message>
        <source>The answers that you have just given are discarded, and you choose your name again.</source>
        <translation>As respostas que você acabou de dar são descartadas, e você escolhe seu nome de novo.</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Trocar o nome</translation>
    </message>
    <message>
        <source>Answered: %1</source>
        <translation>Respondidas: %1</translation>
    </message>
    <message>
        <source>Stop for now?</source>
        <translation>Parar por enquanto?</translation>
    </message>
    <message>
        <source>What you have answered is handed in. On this computer you can resume from here.</source>
        <translation>O que você respondeu é entregue. Neste computador, dá para retomar daqui.</translation>
    </message>
    <message>
        <source>Stop and hand in</source>
        <translation>Parar e entregar</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Voltar à lição</translation>
    </message>
</context>
<context>
    <name>duelo::LessonScreen</name>
    <message numerus="yes">
        <source>%Ln questions</source>
        <translation>
            <numerusform>%Ln pergunta</numerusform>
            <numerusform>%Ln perguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Deadline: %1</source>
        <translation>Prazo: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>Seu nome completo</translation>
    </message>
    <message>
        <source>as your teacher knows it</source>
        <translation>como o professor o conhece</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>First type your name, or click it in the list.</source>
        <translation>Primeiro digite seu nome, ou clique nele na lista.</translation>
    </message>
    <message>
        <source>Are you %1?</source>
        <translation>Você é %1?</translation>
    </message>
    <message>
        <source>Type the code on your slip. Only your first answer to each question counts.</source>
        <translation>Digite o código da sua ficha. Só a primeira resposta a cada pergunta conta.</translation>
    </message>
    <message>
        <source>Your answers go to the teacher under this name.</source>
        <translation>Suas respostas vão para o professor com este nome.</translation>
    </message>
    <message>
        <source>That&apos;s not me</source>
        <translation>Não sou eu</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Personal code</source>
        <translation>Código pessoal</translation>
    </message>
    <message>
        <source>That&apos;s me</source>
        <translation>Sou eu</translation>
    </message>
</context>
<context>
    <name>duelo::LessonSummaryScreen</name>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Answer the rest</source>
        <translation>Responder o resto</translation>
    </message>
    <message>
        <source>Do it again</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Save the results file</source>
        <translation>Salvar o arquivo de resultados</translation>
    </message>
    <message>
        <source>%1: %2 of %3 answered</source>
        <translation>%1: %2 de %3 respondidas</translation>
    </message>
    <message>
        <source>Your results are saved beside the lesson. If your teacher cannot reach that folder, save the results file and send it.</source>
        <translation>Seus resultados estão salvos ao lado da lição. Se o professor não tem acesso a essa pasta, salve o arquivo de resultados e envie-o.</translation>
    </message>
    <message>
        <source>Your results could not be saved beside the lesson. Save the results file and send it to your teacher.</source>
        <translation>Não foi possível salvar seus resultados ao lado da lição. Salve o arquivo de resultados e envie-o ao professor.</translation>
    </message>
</context>
<context>
    <name>duelo::PracticeScreen</name>
    <message>
        <source>Take your time!</source>
        <translation>Pense com calma!</translation>
    </message>
</context>
<context>
    <name>duelo::QuestionChoiceScreen</name>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Todos os temas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos os níveis</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>Linguagem de programação</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>Qualquer linguagem</translation>
    </message>
    <message>
        <source>Questions to choose from</source>
        <translation>Perguntas para escolher</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the questions</source>
        <translation>Buscar nas perguntas</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>With none ticked, all that are listed go in: %L1</source>
        <translation>Sem marcar nenhuma, entram todas as listadas: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions ticked</source>
        <translation>
            <numerusform>%Ln pergunta marcada</numerusform>
            <numerusform>%Ln perguntas marcadas</numerusform>
        </translation>
    </message>
</context>
</TS>
