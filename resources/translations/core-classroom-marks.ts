<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Gradebook</name>
    <message>
        <source>Mean = sum of (weight × mark) / sum of weights. Missing counts as 0, and late counts in full. Excused is left out, and so is unfinished work that is not due yet.</source>
        <translation>Média = soma de (peso × nota) / soma dos pesos. Faltando vale 0, e atrasada vale por inteiro. Ficam de fora a dispensada e a que ainda está no prazo e não foi concluída.</translation>
    </message>
</context>
<context>
    <name>GradebookBuilder</name>
    <message>
        <source>Live class</source>
        <translation>Aula</translation>
    </message>
</context>
<context>
    <name>MarkAdjustment</name>
    <message>
        <source>Type a mark from 0 to 10.</source>
        <translation>Digite uma nota de 0 a 10.</translation>
    </message>
    <message>
        <source>Write the reason for the new mark.</source>
        <translation>Escreva o motivo da nova nota.</translation>
    </message>
</context>
<context>
    <name>MarkCell</name>
    <message>
        <source>done</source>
        <translation>feita</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>parcial</translation>
    </message>
    <message>
        <source>late</source>
        <translation>atrasada</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>faltando</translation>
    </message>
    <message>
        <source>excused</source>
        <translation>dispensada</translation>
    </message>
    <message>
        <source>not due</source>
        <translation>no prazo</translation>
    </message>
    <message>
        <source>other class</source>
        <translation>outra turma</translation>
    </message>
</context>
<context>
    <name>MarkColumn</name>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>Assessment</source>
        <translation>Avaliação</translation>
    </message>
    <message>
        <source>Paper test</source>
        <translation>Prova em papel</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Ao vivo</translation>
    </message>
    <message>
        <source>Mark = 10 × questions answered / questions</source>
        <translation>Nota = 10 × perguntas respondidas / perguntas</translation>
    </message>
    <message>
        <source>Mark = 10 × questions with a vote / questions</source>
        <translation>Nota = 10 × perguntas com voto / perguntas</translation>
    </message>
    <message>
        <source>Mark = 10 × right first answers / questions</source>
        <translation>Nota = 10 × acertos de primeira / perguntas</translation>
    </message>
    <message>
        <source>Type a weight from 0 to 100.</source>
        <translation>Digite um peso de 0 a 100.</translation>
    </message>
</context>
<context>
    <name>MarkSheet</name>
    <message>
        <source>Participation</source>
        <translation>Participação</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Half of each</source>
        <translation>Metade de cada</translation>
    </message>
    <message>
        <source>5 × min(days present / %1, answers / %2, 1) + 5 × right answers / max(answers, %2)</source>
        <translation>5 × mín(dias presentes / %1; respostas / %2; 1) + 5 × acertos / máx(respostas; %2)</translation>
    </message>
    <message>
        <source>10 × min(days present / %1, 1)</source>
        <translation>10 × mín(dias presentes / %1; 1)</translation>
    </message>
    <message>
        <source>10 × right answers / answers</source>
        <translation>10 × acertos / respostas</translation>
    </message>
    <message>
        <source>Mark = %1. Matches, live classes and practice count; winning does not.</source>
        <translation>Nota = %1. Partidas, aulas e treinos contam; vencer não conta.</translation>
    </message>
    <message>
        <source>Days present</source>
        <translation>Dias de presença</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Acertos</translation>
    </message>
</context>
<context>
    <name>MarkTable</name>
    <message>
        <source>The scale is the highest mark: a whole number from 1 to 1000, such as 10 or 100.</source>
        <translation>A escala é a nota máxima: um inteiro de 1 a 1000, como 10 ou 100.</translation>
    </message>
    <message>
        <source>ID number</source>
        <translation>Matrícula</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-mail</translation>
    </message>
</context>
<context>
    <name>PaperRow</name>
    <message>
        <source>Type the version on the sheet, from A to %1.</source>
        <translation>Digite a versão da folha, de A a %1.</translation>
    </message>
    <message>
        <source>Answers typed: %1. Questions: %2. Type - for each blank.</source>
        <translation>Respostas digitadas: %1. Perguntas: %2. Digite - para cada uma em branco.</translation>
    </message>
    <message>
        <source>Question %1 takes A to %2, or - for a blank, but has &quot;%3&quot;.</source>
        <translation>A pergunta %1 aceita de A a %2, ou - se em branco, mas tem &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>Question %1 takes one letter. If the student marked several, type -.</source>
        <translation>A pergunta %1 aceita uma letra. Se o aluno marcou várias, digite -.</translation>
    </message>
</context>
</TS>
