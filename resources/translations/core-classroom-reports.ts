<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Period</name>
    <message>
        <source>The last day comes before the first. Swap the dates.</source>
        <translation>O último dia vem antes do primeiro. Inverta as datas.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Até %1</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Todas as datas</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1, with practice</source>
        <translation>%1, com treinos</translation>
    </message>
    <message>
        <source>A student may be listed more than once, since some players look alike and were not confirmed as one person: %1.</source>
        <translation>Um aluno pode aparecer mais de uma vez, pois há jogadores parecidos que não foram confirmados como a mesma pessoa: %1.</translation>
    </message>
    <message>
        <source>Accuracy shows what a student knows. Wins also depend on luck and on the opponent, so they are no grade; only those that count for the ranking are shown.</source>
        <translation>Os acertos mostram o que o aluno sabe. As vitórias dependem também da sorte e do adversário, por isso não são nota; só aparecem as que contam para o ranking.</translation>
    </message>
</context>
<context>
    <name>ReportTable</name>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>% right</source>
        <translation>% de acertos</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Students who played</source>
        <translation>Alunos que jogaram</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Não terminadas</translation>
    </message>
    <message>
        <source>By student</source>
        <translation>Por aluno</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Apelido</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>% right by student and topic</source>
        <translation>% de acertos por aluno e tema</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>By topic</source>
        <translation>Por tema</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>By question, the hardest first</source>
        <translation>Por pergunta, das mais difíceis às mais fáceis</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>Wrong answer most chosen</source>
        <translation>Erro mais escolhido</translation>
    </message>
    <message>
        <source>Times chosen</source>
        <translation>Vezes escolhido</translation>
    </message>
    <message>
        <source>Misconceptions: sure and wrong</source>
        <translation>Equívocos: tinha certeza e errou</translation>
    </message>
    <message>
        <source>Sure and wrong</source>
        <translation>Tinha certeza e errou</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por dia</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dia</translation>
    </message>
</context>
</TS>
