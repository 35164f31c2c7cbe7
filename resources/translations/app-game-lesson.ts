<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>FilePrompt</name>
    <message>
        <source>File saved</source>
        <translation>Arquivo salvo</translation>
    </message>
</context>
<context>
    <name>duelo::Dialog</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>duelo::HandoutPresenter</name>
    <message>
        <source>Questions for the lesson</source>
        <translation>Perguntas da lição</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Salvar a lição</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Put it in a shared folder or on a pen drive, and the results will appear beside it. Or send it, and ask each student for their results file.</source>
        <translation>Ponha-o numa pasta compartilhada ou num pen drive, e os resultados aparecerão ao lado dele. Ou envie-o, e peça a cada aluno o arquivo de resultados.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>Print the codes</source>
        <translation>Imprimir os códigos</translation>
    </message>
    <message>
        <source>%1 - codes</source>
        <translation>%1 - códigos</translation>
    </message>
    <message>
        <source>Print it, cut it and give each student their slip. Keep this file where students cannot read it.</source>
        <translation>Imprima, recorte e dê a cada aluno a sua ficha. Guarde este arquivo onde os alunos não possam lê-lo.</translation>
    </message>
    <message>
        <source>Issue the correction</source>
        <translation>Emitir a correção</translation>
    </message>
    <message>
        <source>%1 - correction</source>
        <translation>%1 - correção</translation>
    </message>
    <message>
        <source>Students open it as a lesson, and see each key and its explanation.</source>
        <translation>Os alunos o abrem como uma lição, e veem cada resposta certa com a explicação.</translation>
    </message>
</context>
<context>
    <name>duelo::LessonDuelLauncher</name>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>The match cannot start</source>
        <translation>Não dá para começar a partida</translation>
    </message>
    <message>
        <source>Leaving ends this duel. The answers already given count for the lesson.</source>
        <translation>Sair encerra este duelo. As respostas já dadas contam para a lição.</translation>
    </message>
</context>
<context>
    <name>duelo::LessonPresenter</name>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir lição</translation>
    </message>
    <message>
        <source>Lessons (*.duelo);;All files (*)</source>
        <translation>Lições (*.duelo);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>The lesson cannot be opened</source>
        <translation>Não foi possível abrir a lição</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Quem é você?</translation>
    </message>
    <message>
        <source>How will you do the lesson?</source>
        <translation>Como você vai fazer a lição?</translation>
    </message>
    <message>
        <source>Questions that the duel does not ask you can be answered afterwards.</source>
        <translation>As perguntas que o duelo não fizer a você podem ser respondidas depois.</translation>
    </message>
    <message>
        <source>Duel a classmate</source>
        <translation>Duelar com um colega</translation>
    </message>
    <message>
        <source>Duel the computer</source>
        <translation>Duelar com o computador</translation>
    </message>
    <message>
        <source>On my own</source>
        <translation>Por conta própria</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Who duels %1?</source>
        <translation>Quem duela com %1?</translation>
    </message>
    <message>
        <source>Type the name of your classmate.</source>
        <translation>Digite o nome do seu colega.</translation>
    </message>
    <message>
        <source>Noted for the teacher. Thank you!</source>
        <translation>Anotado para o professor. Obrigado!</translation>
    </message>
</context>
<context>
    <name>duelo::SessionRecorder</name>
    <message>
        <source>Save the results file</source>
        <translation>Salvar o arquivo de resultados</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Send this file to your teacher.</source>
        <translation>Envie este arquivo ao seu professor.</translation>
    </message>
</context>
</TS>
