<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::IdentitiesScreen</name>
    <message>
        <source>Who is who</source>
        <translation>Quem é quem</translation>
    </message>
    <message>
        <source>Pairs of players</source>
        <translation>Pares de jogadores</translation>
    </message>
    <message>
        <source>Nobody appears twice</source>
        <translation>Ninguém aparece duas vezes</translation>
    </message>
    <message>
        <source>No two players share a name or a nickname. You can still join two by hand.</source>
        <translation>Não há jogadores com o mesmo nome ou apelido. Se precisar, você mesmo pode juntar dois.</translation>
    </message>
    <message>
        <source>Join two others</source>
        <translation>Juntar outros dois</translation>
    </message>
    <message>
        <source>Confirm the likely ones</source>
        <translation>Confirmar os prováveis</translation>
    </message>
    <message>
        <source>Different people</source>
        <translation>Pessoas diferentes</translation>
    </message>
    <message>
        <source>Same person</source>
        <translation>Mesma pessoa</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Um jogador</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>O outro</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>A confirmar</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>provável</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>duvidoso</translation>
    </message>
    <message>
        <source>Choose two players who are one person.</source>
        <translation>Escolha dois jogadores que são a mesma pessoa.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Juntar</translation>
    </message>
</context>
<context>
    <name>duelo::MarksScreen</name>
    <message>
        <source>Marks from duels and practice</source>
        <translation>Notas de duelos e treino</translation>
    </message>
    <message>
        <source>What the mark is for</source>
        <translation>Critério da nota</translation>
    </message>
    <message>
        <source>Days expected</source>
        <translation>Dias esperados</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days expected</source>
        <translation>
            <numerusform>%Ln dia esperado</numerusform>
            <numerusform>%Ln dias esperados</numerusform>
        </translation>
    </message>
    <message>
        <source>No students yet</source>
        <translation>Ainda não há alunos</translation>
    </message>
    <message>
        <source>Import a list under &quot;Classes&quot;.</source>
        <translation>Importe uma lista em &quot;Turmas&quot;.</translation>
    </message>
    <message>
        <source>Marks by student</source>
        <translation>Notas por aluno</translation>
    </message>
</context>
<context>
    <name>duelo::PeriodDialog</name>
    <message>
        <source>Period of the report</source>
        <translation>Período do relatório</translation>
    </message>
    <message>
        <source>Leave a date blank for no limit.</source>
        <translation>Deixe uma data em branco para não limitar.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primeiro dia</translation>
    </message>
    <message>
        <source>dd/mm/yyyy</source>
        <translation>dd/mm/aaaa</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último dia</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Todas as datas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Last %1 days</source>
        <translation>Últimos %1 dias</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Type a date as day/month/year, such as 25/03/2026.</source>
        <translation>Digite a data como dia/mês/ano, por exemplo 25/03/2026.</translation>
    </message>
</context>
<context>
    <name>duelo::ReportScreen</name>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Part of the report</source>
        <translation>Parte do relatório</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Misconceptions</source>
        <translation>Equívocos</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Who is who</source>
        <translation>Quem é quem</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Salvar relatório</translation>
    </message>
    <message>
        <source>Some students may appear twice. Settle that under &quot;Who is who&quot;.</source>
        <translation>Alguns alunos podem aparecer duas vezes. Resolva isso em &quot;Quem é quem&quot;.</translation>
    </message>
    <message>
        <source>No answers in this period</source>
        <translation>Nenhuma resposta neste período</translation>
    </message>
    <message>
        <source>No answers yet</source>
        <translation>Ainda não há respostas</translation>
    </message>
    <message>
        <source>Choose another period.</source>
        <translation>Escolha outro período.</translation>
    </message>
    <message>
        <source>The report counts the matches, live classes and practice of registered players, here or on other computers.</source>
        <translation>O relatório conta as partidas, as aulas e os treinos de jogadores cadastrados, aqui ou em outros computadores.</translation>
    </message>
    <message>
        <source>The hardest questions come first. Enter or a double click shows one in full.</source>
        <translation>As perguntas mais difíceis vêm primeiro. Enter ou um clique duplo mostra a pergunta inteira.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>matches (unfinished: %1)</source>
        <translation>partidas (não terminadas: %1)</translation>
    </message>
    <message>
        <source>right answers</source>
        <translation>de acertos</translation>
    </message>
    <message>
        <source>answers given</source>
        <translation>respostas dadas</translation>
    </message>
    <message>
        <source>students played</source>
        <translation>alunos jogaram</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>The class over time</source>
        <translation>Evolução da turma</translation>
    </message>
    <message>
        <source>By student</source>
        <translation>Por aluno</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Wins: %1 · Draws: %2 · Losses: %3</source>
        <translation>Vitórias: %1 · Empates: %2 · Derrotas: %3</translation>
    </message>
    <message>
        <source>Enter or a double click shows a student by topic.</source>
        <translation>Enter ou um clique duplo mostra o aluno por tema.</translation>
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
        <source>The hardest topics come first.</source>
        <translation>Os temas mais difíceis vêm primeiro.</translation>
    </message>
    <message>
        <source>The questions on which students dared in Clash, and were wrong: they believe something false.</source>
        <translation>As perguntas em que os alunos ousaram no Confronto e erraram: eles acreditam em algo falso.</translation>
    </message>
    <message>
        <source>Nobody was sure and wrong</source>
        <translation>Ninguém teve certeza e errou</translation>
    </message>
    <message>
        <source>By question</source>
        <translation>Por pergunta</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Sure, and wrong</source>
        <translation>Tinha certeza e errou</translation>
    </message>
    <message>
        <source>Wrong answer most chosen</source>
        <translation>Erro mais escolhido</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n vez</numerusform>
            <numerusform>%n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
</context>
<context>
    <name>duelo::SourcesScreen</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Results that were added</source>
        <translation>Resultados já adicionados</translation>
    </message>
    <message>
        <source>Drop the results here</source>
        <translation>Solte os resultados aqui</translation>
    </message>
    <message>
        <source>Drag in the files that the students handed in, or the lesson&apos;s whole folder. They are kept for good, and nothing counts twice.</source>
        <translation>Arraste os arquivos que os alunos entregaram, ou a pasta inteira da lição. Eles ficam guardados, e nada conta duas vezes.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Export results</source>
        <translation>Exportar resultados</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Added on</source>
        <translation>Adicionado em</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Outras respostas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys differ from yours</source>
        <translation>
            <numerusform>%Ln gabarito difere do seu</numerusform>
            <numerusform>%Ln gabaritos diferem do seu</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop more files here.</source>
        <translation>Solte mais arquivos aqui.</translation>
    </message>
    <message>
        <source>Take these results out?</source>
        <translation>Retirar estes resultados?</translation>
    </message>
    <message>
        <source>What came only from there leaves the ranking, the report and the marks. The file stays, and can be added again.</source>
        <translation>O que veio só dali sai do ranking, do relatório e das notas. O arquivo continua existindo, e pode ser adicionado de novo.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
</TS>
