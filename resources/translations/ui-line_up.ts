<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::PickScreen</name>
    <message>
        <source>Undo the pick</source>
        <translation>Desfazer escolha</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Each player needs a character to start.</source>
        <translation>Para começar, cada jogador precisa de um personagem.</translation>
    </message>
    <message>
        <source>choosing…</source>
        <translation>escolhendo…</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>aguardando</translation>
    </message>
    <message>
        <source>%1 and %2, together!</source>
        <translation>%1 e %2, juntos!</translation>
    </message>
    <message>
        <source>%1 against %2!</source>
        <translation>%1 contra %2!</translation>
    </message>
    <message>
        <source>Choose the computer&apos;s character</source>
        <translation>Escolha o personagem do computador</translation>
    </message>
    <message>
        <source>%1, choose your character</source>
        <translation>%1, escolha seu personagem</translation>
    </message>
</context>
<context>
    <name>duelo::RegistrationScreen</name>
    <message>
        <source>Who is duelling?</source>
        <translation>Quem vai duelar?</translation>
    </message>
    <message>
        <source>These details never leave this computer. Only the nickname shows in play.</source>
        <translation>Os dados não saem deste computador. No jogo, só o apelido aparece.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>%1 × %2 again</source>
        <translation>%1 × %2 de novo</translation>
    </message>
    <message>
        <source>Player 1 already has this nickname. Choose another.</source>
        <translation>O jogador 1 já usa esse apelido. Escolha outro.</translation>
    </message>
    <message>
        <source>Go back?</source>
        <translation>Voltar?</translation>
    </message>
    <message>
        <source>What was typed here will be cleared.</source>
        <translation>O que foi digitado aqui será apagado.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>duelo::SeatPanel</name>
    <message>
        <source>Who is player %1</source>
        <translation>Quem é o jogador %1</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>Já cadastrado</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Level of the computer</source>
        <translation>Nível do computador</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Search for player %1</source>
        <translation>Busca do jogador %1</translation>
    </message>
    <message>
        <source>Player %1, from the list</source>
        <translation>Jogador %1, da lista</translation>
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
        <source>%1% right</source>
        <translation>acerta %1%</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Is this you?</source>
        <translation>É você?</translation>
    </message>
    <message>
        <source>This name is on a class list. Whoever is on it plays at once, with no form.</source>
        <translation>Este nome está na lista de uma turma. Quem está nela joga na hora, sem cadastro.</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>Sou outra pessoa</translation>
    </message>
    <message>
        <source>This name is on a class list. Choose &quot;Registered&quot;.</source>
        <translation>Este nome está na lista de uma turma. Escolha &quot;Já cadastrado&quot;.</translation>
    </message>
    <message>
        <source>Played before, or on the class list? Choose &quot;Registered&quot;.</source>
        <translation>Já jogou ou está na lista da turma? Escolha &quot;Já cadastrado&quot;.</translation>
    </message>
    <message>
        <source>A guest plays at once, and stays out of the ranking and the reports.</source>
        <translation>Visitante joga na hora e fica fora do ranking e dos relatórios.</translation>
    </message>
    <message>
        <source>The computer plays by the same rules as you do.</source>
        <translation>O computador joga com as mesmas regras que você.</translation>
    </message>
    <message>
        <source>Nobody is registered yet. Choose &quot;New&quot;.</source>
        <translation>Ainda não há ninguém cadastrado. Escolha &quot;Novo&quot;.</translation>
    </message>
    <message>
        <source>Playing as %1</source>
        <translation>Jogando como %1</translation>
    </message>
    <message>
        <source>Type your name, or click it in the list.</source>
        <translation>Digite seu nome, ou clique nele na lista.</translation>
    </message>
    <message>
        <source>Choose yourself from the list, or register as new.</source>
        <translation>Escolha seu apelido na lista ou faça um novo cadastro.</translation>
    </message>
</context>
<context>
    <name>duelo::TermsPicker</name>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>Ask &quot;Are you sure?&quot;</source>
        <translation>Perguntar &quot;Tem certeza?&quot;</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sem relógio</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>No question has these topics in this language. Choose others.</source>
        <translation>Nenhuma pergunta tem esses temas nessa linguagem. Escolha outros.</translation>
    </message>
    <message>
        <source>This may never end by itself: you may need the Stop button.</source>
        <translation>Pode não acabar nunca: talvez vocês precisem do botão Parar.</translation>
    </message>
    <message>
        <source>The match will be shorter. Questions available: %1.</source>
        <translation>A partida será mais curta. Perguntas disponíveis: %1.</translation>
    </message>
    <message>
        <source>Topics: all</source>
        <translation>Temas: todos</translation>
    </message>
    <message>
        <source>Topics: %1 of %2</source>
        <translation>Temas: %1 de %2</translation>
    </message>
    <message>
        <source>any language</source>
        <translation>qualquer linguagem</translation>
    </message>
</context>
<context>
    <name>duelo::TopicsDialog</name>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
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
        <source>Your programming language. Questions that need none always come.</source>
        <translation>Sua linguagem de programação. As perguntas que não dependem de nenhuma sempre entram.</translation>
    </message>
    <message>
        <source>Mark the topics to ask about. With none marked, all count.</source>
        <translation>Marque os temas da partida. Sem nenhum marcado, valem todos.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Usar estes</translation>
    </message>
</context>
</TS>
