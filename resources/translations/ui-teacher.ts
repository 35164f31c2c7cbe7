<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::FlagsScreen</name>
    <message>
        <source>Contested</source>
        <translation>Contestadas</translation>
    </message>
    <message>
        <source>Contested questions</source>
        <translation>Perguntas contestadas</translation>
    </message>
    <message>
        <source>Nothing is contested</source>
        <translation>Nenhuma pergunta contestada</translation>
    </message>
    <message>
        <source>A student who thinks that a question is wrong can press &quot;Contest&quot; in the review. It shows here.</source>
        <translation>Quem achar que uma pergunta está errada pode apertar &quot;Contestar&quot; na revisão. Ela aparece aqui.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Abrir no editor</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>No reason was given.</source>
        <translation>Nenhum motivo foi dado.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
</context>
<context>
    <name>duelo::NewPinDialog</name>
    <message>
        <source>The teacher&apos;s PIN</source>
        <translation>O PIN do professor</translation>
    </message>
    <message>
        <source>It keeps students out of keys, contact details and erasing, here and in the lessons that you make from now on. It is a classroom lock, not encryption.</source>
        <translation>Ele impede que os alunos vejam gabaritos e contatos ou apaguem dados, aqui e nas lições que você criar daqui em diante. É uma tranca de sala de aula, não é criptografia.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Novo PIN</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>The same PIN again</source>
        <translation>O mesmo PIN de novo</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>Tirar o PIN</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Type the same PIN in both fields.</source>
        <translation>Digite o mesmo PIN nos dois campos.</translation>
    </message>
    <message>
        <source>The PIN was not removed</source>
        <translation>O PIN não foi tirado</translation>
    </message>
    <message>
        <source>Write down this recovery code</source>
        <translation>Anote este código de recuperação</translation>
    </message>
    <message>
        <source>It opens the lock if you forget the PIN, and it is shown only now.</source>
        <translation>Ele serve no lugar do PIN se você o esquecer, e só aparece agora.</translation>
    </message>
    <message>
        <source>I wrote it down</source>
        <translation>Já anotei</translation>
    </message>
</context>
<context>
    <name>duelo::PinDialog</name>
    <message>
        <source>For the teacher only</source>
        <translation>Só para o professor</translation>
    </message>
    <message>
        <source>Type the PIN, or the recovery code.</source>
        <translation>Digite o PIN, ou o código de recuperação.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Destrancar</translation>
    </message>
    <message>
        <source>Too many wrong tries. Wait %1 s.</source>
        <translation>Muitas tentativas erradas. Espere %1 s.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Este não é o PIN.</translation>
    </message>
</context>
<context>
    <name>duelo::TeacherScreen</name>
    <message>
        <source>Teacher</source>
        <translation>Professor</translation>
    </message>
    <message>
        <source>Always use this bank</source>
        <translation>Usar sempre este banco</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Cópia de segurança</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Turmas</translation>
    </message>
    <message>
        <source>Lists, students and terms</source>
        <translation>Listas, alunos e períodos</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Importar perguntas</translation>
    </message>
    <message>
        <source>An exam or a spreadsheet</source>
        <translation>Uma prova ou uma planilha</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Ensinar</translation>
    </message>
    <message>
        <source>Live class</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>The whole room answers</source>
        <translation>A sala inteira responde</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>For lab or home, with a deadline</source>
        <translation>Para laboratório ou casa, com prazo</translation>
    </message>
    <message>
        <source>Print tests</source>
        <translation>Imprimir provas</translation>
    </message>
    <message>
        <source>Up to six versions, and their key</source>
        <translation>Até seis versões, e o gabarito</translation>
    </message>
    <message>
        <source>Follow up</source>
        <translation>Acompanhar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Add what the students handed in</source>
        <translation>Junte o que os alunos entregaram</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>By student, topic and question</source>
        <translation>Por aluno, tema e pergunta</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>By student and lesson</source>
        <translation>Por aluno e lição</translation>
    </message>
    <message>
        <source>Contested</source>
        <translation>Contestadas</translation>
    </message>
    <message>
        <source>In use until the game closes: %1</source>
        <translation>Em uso até o jogo fechar: %1</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Em uso: %1</translation>
    </message>
    <message>
        <source>Nothing to look at</source>
        <translation>Nada para ver</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to look at</source>
        <translation>
            <numerusform>%Ln para ver</numerusform>
            <numerusform>%Ln para ver</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the PIN</source>
        <translation>Mudar o PIN</translation>
    </message>
    <message>
        <source>Set a PIN</source>
        <translation>Criar um PIN</translation>
    </message>
    <message>
        <source>This locks again when you go back.</source>
        <translation>Ao voltar, esta tela se tranca de novo.</translation>
    </message>
    <message>
        <source>With no PIN, students can open all this too.</source>
        <translation>Sem um PIN, os alunos também podem abrir tudo isto.</translation>
    </message>
</context>
</TS>
