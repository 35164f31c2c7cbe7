<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::GradebookScreen</name>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>No lessons to mark</source>
        <translation>Nenhuma lição para dar nota</translation>
    </message>
    <message>
        <source>Each lesson, printed test and live class of this class and period is a column here.</source>
        <translation>Cada lição, prova impressa e aula desta turma e deste período vira uma coluna aqui.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Duels and practice</source>
        <translation>Duelos e treino</translation>
    </message>
    <message>
        <source>Open the column</source>
        <translation>Abrir a coluna</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Open a mean to see how it was calculated.</source>
        <translation>Abra uma média para ver a conta.</translation>
    </message>
    <message>
        <source>* changed by the teacher from %1</source>
        <translation>* alterada pelo professor; era %1</translation>
    </message>
    <message>
        <source>No column counts for this student yet.</source>
        <translation>Nenhuma coluna conta para este aluno ainda.</translation>
    </message>
</context>
<context>
    <name>duelo::GradebookView</name>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>%1 · weight %2</source>
        <translation>%1 · peso %2</translation>
    </message>
    <message>
        <source>MM-dd</source>
        <translation>dd/MM</translation>
    </message>
    <message>
        <source>Marks by student and lesson</source>
        <translation>Notas por aluno e lição</translation>
    </message>
    <message>
        <source>The arrows move between cells, and Enter opens one.</source>
        <translation>As setas mudam de célula, e Enter abre uma.</translation>
    </message>
</context>
<context>
    <name>duelo::MarkCellScreen</name>
    <message>
        <source>The student&apos;s answers</source>
        <translation>Respostas do aluno</translation>
    </message>
    <message>
        <source>Questions to list</source>
        <translation>Perguntas listadas</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Missed questions</source>
        <translation>As que errou</translation>
    </message>
    <message>
        <source>the team&apos;s answers</source>
        <translation>respostas da equipe</translation>
    </message>
    <message>
        <source>last answer on %1 at %2</source>
        <translation>última resposta em %1 às %2</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Primeira resposta</translation>
    </message>
    <message>
        <source>Undo the adjustment</source>
        <translation>Desfazer o ajuste</translation>
    </message>
    <message>
        <source>Excuse</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Change the mark</source>
        <translation>Alterar a nota</translation>
    </message>
    <message>
        <source>Changed by the teacher to %1.</source>
        <translation>Alterada pelo professor para %1.</translation>
    </message>
    <message>
        <source>Left out of the mean.</source>
        <translation>Fica fora da média.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motivo: %1</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(em branco)</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Gabarito: %1</translation>
    </message>
    <message>
        <source>voided</source>
        <translation>anulada</translation>
    </message>
    <message>
        <source>right</source>
        <translation>certa</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>errada</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pergunta %1</translation>
    </message>
    <message>
        <source>First answer: %1</source>
        <translation>Primeira resposta: %1</translation>
    </message>
    <message>
        <source>This column is left out of the student&apos;s mean.</source>
        <translation>Esta coluna fica fora da média do aluno.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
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
        <source>The new mark stays when results are added again.</source>
        <translation>A nova nota fica mesmo que você junte os resultados de novo.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>New mark</source>
        <translation>Nova nota</translation>
    </message>
    <message>
        <source>0 to 10</source>
        <translation>0 a 10</translation>
    </message>
</context>
<context>
    <name>duelo::MarkColumnScreen</name>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Weight of the column</source>
        <translation>Peso da coluna</translation>
    </message>
    <message>
        <source>Questions of the column</source>
        <translation>Perguntas da coluna</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>Anulada</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>A voided question counts for nobody.</source>
        <translation>Pergunta anulada não conta para ninguém.</translation>
    </message>
    <message>
        <source>Who is missing</source>
        <translation>Quem falta</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Digitar respostas</translation>
    </message>
    <message>
        <source>Report of the class</source>
        <translation>Relatório da aula</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Faltando</translation>
    </message>
    <message>
        <source>Not handed in yet</source>
        <translation>Ainda sem entrega</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Não concluíram</translation>
    </message>
    <message>
        <source>Handed in late</source>
        <translation>Entregaram com atraso</translation>
    </message>
    <message>
        <source>Nobody is missing.</source>
        <translation>Não falta ninguém.</translation>
    </message>
</context>
<context>
    <name>duelo::MarkExportDialog</name>
    <message>
        <source>Export the marks</source>
        <translation>Exportar as notas</translation>
    </message>
    <message>
        <source>The scale must be the maximum of the grade item that gets the marks. A new item in Moodle has a maximum of 100.</source>
        <translation>A escala deve ser a nota máxima do item que vai receber as notas. No Moodle, um item novo vale 100.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Highest mark in the file</source>
        <translation>Nota máxima no arquivo</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>Without e-mail</source>
        <translation>Sem e-mail</translation>
    </message>
    <message>
        <source>With e-mail</source>
        <translation>Com e-mail</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>duelo::PaperEntryScreen</name>
    <message>
        <source>Student</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>ID number or name</source>
        <translation>Matrícula ou nome</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Version on the sheet</source>
        <translation>Versão da folha</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Letters on the sheet</source>
        <translation>Letras da folha</translation>
    </message>
    <message>
        <source>Students and their marks</source>
        <translation>Alunos e suas notas</translation>
    </message>
    <message>
        <source>Type the student, Enter, the version, the letters, Enter. A blank is -, and several letters in one answer go in parentheses.</source>
        <translation>Digite o aluno, Enter, a versão, as letras, Enter. Em branco é -, e várias letras de uma resposta vão entre parênteses.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Delete the answers</source>
        <translation>Apagar as respostas</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Save the sheet</source>
        <translation>Salvar a folha</translation>
    </message>
    <message>
        <source>Whose sheet is it?</source>
        <translation>De quem é a folha?</translation>
    </message>
    <message>
        <source>%1: already typed; saving replaces it</source>
        <translation>%1: já digitada; salvar substitui</translation>
    </message>
    <message>
        <source>%1 of %2 answers</source>
        <translation>%1 de %2 respostas</translation>
    </message>
    <message>
        <source>No student of this class matches.</source>
        <translation>Nenhum aluno desta turma corresponde.</translation>
    </message>
    <message>
        <source>Type more, or choose with the Down key.</source>
        <translation>Digite mais, ou escolha com a seta para baixo.</translation>
    </message>
    <message>
        <source>Saved. %1: %2.</source>
        <translation>Salvo: %1. %2.</translation>
    </message>
</context>
<context>
    <name>duelo::PaperTestDialog</name>
    <message numerus="yes">
        <source>A test of %Ln questions</source>
        <translation>
            <numerusform>Prova de %Ln pergunta</numerusform>
            <numerusform>Prova de %Ln perguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Each version is a PDF with the questions and the alternatives in another order. One more PDF has the key to all.</source>
        <translation>Cada versão é um PDF com as perguntas e as alternativas em outra ordem. Mais um PDF traz o gabarito de todas.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Title of the test</source>
        <translation>Título da prova</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versões</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
</TS>
