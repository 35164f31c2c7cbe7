<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>SeatDialogs</name>
    <message>
        <source>A former student of the class</source>
        <translation>Ex-aluno da turma</translation>
    </message>
    <message numerus="yes">
        <source>The %n votes so far</source>
        <translation>
            <numerusform>O voto dado até aqui (%n)</numerusform>
            <numerusform>Os %n votos dados até aqui</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Votos</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Passar para %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Novo nome</translation>
    </message>
    <message>
        <source>Who is at this device</source>
        <translation>Quem está neste aparelho</translation>
    </message>
    <message>
        <source>Not on the class list (no mark)</source>
        <translation>Fora da lista da turma (sem nota)</translation>
    </message>
    <message>
        <source>Go with the new name</source>
        <translation>Acompanham o novo nome</translation>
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
        <source>Free the name %1?</source>
        <translation>Liberar o nome %1?</translation>
    </message>
    <message>
        <source>Another device can then pick it. If someone else voted under this name, move or discard the votes.</source>
        <translation>Outro aparelho poderá escolhê-lo. Se outra pessoa votou com este nome, passe os votos para ela ou descarte-os.</translation>
    </message>
    <message>
        <source>Stay with %1</source>
        <translation>Ficam com %1</translation>
    </message>
    <message>
        <source>Free the name</source>
        <translation>Liberar nome</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>They can come back as someone new, unless you close the door.</source>
        <translation>A pessoa pode voltar como alguém novo, a menos que você feche a porta.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Whose are the votes of %1?</source>
        <translation>De quem são os votos de %1?</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Discard the votes of %1?</source>
        <translation>Descartar os votos de %1?</translation>
    </message>
    <message>
        <source>They leave the report and the marks. This cannot be undone.</source>
        <translation>Eles saem do relatório e das notas. Não dá para desfazer.</translation>
    </message>
    <message>
        <source>Members of %1</source>
        <translation>Integrantes de %1</translation>
    </message>
    <message>
        <source>They get participation in the marks. A student can be in one team only.</source>
        <translation>Eles ganham participação nas notas. Cada aluno fica em uma equipe só.</translation>
    </message>
</context>
<context>
    <name>VoteBars</name>
    <message numerus="yes">
        <source>%n votes</source>
        <translation>
            <numerusform>%n voto</numerusform>
            <numerusform>%n votos</numerusform>
        </translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2º</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1º</translation>
    </message>
</context>
<context>
    <name>duelo::LiveEndScreen</name>
    <message>
        <source>Report of the class</source>
        <translation>Relatório da aula</translation>
    </message>
    <message>
        <source>The first votes of the class&apos;s students are in the report and the marks.</source>
        <translation>Os primeiros votos de quem é da turma estão no relatório e nas notas.</translation>
    </message>
    <message>
        <source>The side of %1 wins!</source>
        <translation>Vitória de %1!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Empate!</translation>
    </message>
    <message>
        <source>Most right answers</source>
        <translation>Quem mais acertou</translation>
    </message>
    <message>
        <source>Nobody stood out this time.</source>
        <translation>Desta vez ninguém se destacou.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more with as many</source>
        <translation>
            <numerusform>e mais %n com os mesmos acertos</numerusform>
            <numerusform>e mais %n com os mesmos acertos</numerusform>
        </translation>
    </message>
    <message>
        <source>To teach again</source>
        <translation>Para ensinar de novo</translation>
    </message>
    <message>
        <source>%1 right at the first vote</source>
        <translation>%1 de acertos no primeiro voto</translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>Nenhuma pergunta teve erro.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>Most chosen mistake</source>
        <translation>Erro mais escolhido</translation>
    </message>
</context>
<context>
    <name>duelo::LiveForm</name>
    <message>
        <source>Live class</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Questions to draw</source>
        <translation>Perguntas a sortear</translation>
    </message>
    <message>
        <source>Topics…</source>
        <translation>Temas…</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Voltar ao sorteio</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipes</translation>
    </message>
    <message>
        <source>Past classes</source>
        <translation>Aulas anteriores</translation>
    </message>
    <message>
        <source>Continue the class</source>
        <translation>Continuar aula</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sem turma</translation>
    </message>
    <message numerus="yes">
        <source>%n teams</source>
        <translation>
            <numerusform>%n equipe</numerusform>
            <numerusform>%n equipes</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Abrir sala</translation>
    </message>
    <message>
        <source>Use cards</source>
        <translation>Usar cartões</translation>
    </message>
    <message>
        <source>With phones or computers</source>
        <translation>Com celular ou computador</translation>
    </message>
    <message>
        <source>Each student answers in a browser, on the room&apos;s network. No internet, no account.</source>
        <translation>Cada estudante responde no navegador, pela rede da sala. Sem internet e sem conta.</translation>
    </message>
    <message>
        <source>Without devices</source>
        <translation>Sem aparelhos</translation>
    </message>
    <message>
        <source>Teams raise cards, which the game prints, and you type one key for each.</source>
        <translation>As equipes levantam cartões, que o jogo imprime, e você digita uma tecla por equipe.</translation>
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
        <source>Choose them…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>From a lesson…</source>
        <translation>De uma lição…</translation>
    </message>
    <message>
        <source>A class was left unfinished. Starting another ends it.</source>
        <translation>Uma aula ficou pela metade. Começar outra a encerra.</translation>
    </message>
    <message>
        <source>all topics</source>
        <translation>todos os temas</translation>
    </message>
    <message numerus="yes">
        <source>%n topics</source>
        <translation>
            <numerusform>%n tema</numerusform>
            <numerusform>%n temas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A draw of %n questions, from %1</source>
        <translation>
            <numerusform>Sorteio de %n pergunta, de %1</numerusform>
            <numerusform>Sorteio de %n perguntas, de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions, in order</source>
        <translation>
            <numerusform>%n pergunta</numerusform>
            <numerusform>%n perguntas, na ordem</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::LiveHistoryScreen</name>
    <message>
        <source>Past classes</source>
        <translation>Aulas anteriores</translation>
    </message>
    <message>
        <source>No class has a report yet</source>
        <translation>Nenhuma aula tem relatório ainda</translation>
    </message>
    <message>
        <source>A class leaves a report once it has moved past its first revealed question.</source>
        <translation>Uma aula deixa relatório assim que passa da primeira pergunta revelada.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sem turma</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Abrir relatório</translation>
    </message>
</context>
<context>
    <name>duelo::LiveReportScreen</name>
    <message>
        <source>Report of the class</source>
        <translation>Relatório da aula</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Discard the votes</source>
        <translation>Descartar os votos</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Integrantes</translation>
    </message>
    <message>
        <source>Link to a student</source>
        <translation>Vincular a um aluno</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Counts for</source>
        <translation>Conta para</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Votos</translation>
    </message>
    <message>
        <source>Right at the first vote</source>
        <translation>Acertos no primeiro voto</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message numerus="yes">
        <source>%n without a mark</source>
        <translation>
            <numerusform>%n sem nota</numerusform>
            <numerusform>%n sem nota</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody (no mark)</source>
        <translation>Ninguém (sem nota)</translation>
    </message>
</context>
<context>
    <name>duelo::LiveScreen</name>
    <message>
        <source>Live class</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>This question will count for nothing, in the fight or in the records.</source>
        <translation>Esta pergunta não vai contar, nem na luta nem nos registros.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Sem cartão</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Discuss and vote again</source>
        <translation>Discutam e votem de novo</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Sala %1</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver o resultado</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Próxima pergunta</translation>
    </message>
    <message>
        <source>Close the vote</source>
        <translation>Fechar votação</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Enter the cards</source>
        <translation>Anotar cartões</translation>
    </message>
    <message>
        <source>Next team</source>
        <translation>Próxima equipe</translation>
    </message>
    <message>
        <source>When the cards are up, press Space to enter them</source>
        <translation>Com os cartões levantados, aperte Espaço para anotá-los</translation>
    </message>
    <message>
        <source>%1: type the letters of its cards, then Space</source>
        <translation>%1: tecle as letras dos cartões e depois Espaço</translation>
    </message>
    <message>
        <source>%1: type the letter of its card</source>
        <translation>%1: tecle a letra do cartão</translation>
    </message>
    <message>
        <source>Convince your neighbour, then vote again</source>
        <translation>Convença quem está ao lado e vote de novo</translation>
    </message>
    <message>
        <source>The room is divided: this one is worth a discussion</source>
        <translation>A turma se dividiu: esta merece uma discussão</translation>
    </message>
    <message>
        <source>End the class now?</source>
        <translation>Encerrar a aula agora?</translation>
    </message>
    <message>
        <source>The questions that were revealed count, and decide the winner.</source>
        <translation>As perguntas já reveladas contam, e decidem quem vence.</translation>
    </message>
    <message>
        <source>End the class</source>
        <translation>Encerrar aula</translation>
    </message>
    <message>
        <source>Space or a clicker moves on. V or the clicker&apos;s back button asks for a second vote.</source>
        <translation>Espaço ou o passador de slides avança. V, ou o botão de voltar do passador, pede um segundo voto.</translation>
    </message>
    <message>
        <source>Leave for later</source>
        <translation>Continuar depois</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Voltar à aula</translation>
    </message>
</context>
<context>
    <name>duelo::LiveStage</name>
    <message>
        <source>This one counts double!</source>
        <translation>Esta vale o dobro!</translation>
    </message>
    <message>
        <source>Last question, double</source>
        <translation>Última: vale o dobro</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pergunta %1 de %2</translation>
    </message>
    <message>
        <source>%1/%2 voted</source>
        <translation>%1/%2 votaram</translation>
    </message>
    <message>
        <source>%1 right: a blow of %2</source>
        <translation>%1 de acertos: golpe de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n on this side</source>
        <translation>
            <numerusform>%n deste lado</numerusform>
            <numerusform>%n deste lado</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::RoomScreen</name>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Abrir sala</translation>
    </message>
    <message>
        <source>Print cards</source>
        <translation>Imprimir cartões</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Mais uma equipe</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Use cards</source>
        <translation>Usar cartões</translation>
    </message>
    <message>
        <source>Nobody has arrived. Check that the devices are on this same network. This computer&apos;s firewall may be blocking the game, and a school&apos;s Wi-Fi often isolates its devices: a phone&apos;s hotspot does not.</source>
        <translation>Ninguém chegou. Veja se os aparelhos estão nesta mesma rede. O firewall deste computador pode estar bloqueando o jogo, e o Wi-Fi de escola costuma isolar os aparelhos: o roteador de um celular, não.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message numerus="yes">
        <source>%n in the room</source>
        <translation>
            <numerusform>%n na sala</numerusform>
            <numerusform>%n na sala</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the door is closed</source>
        <translation>%1; a porta está fechada</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 e mais %n</numerusform>
            <numerusform>%1 e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Point your camera, or open in a browser:</source>
        <translation>Aponte a câmera, ou abra no navegador:</translation>
    </message>
    <message>
        <source>Each team agrees on an answer, and all raise their cards together. Students with a device can join too.</source>
        <translation>Cada equipe combina uma resposta, e todas levantam o cartão ao mesmo tempo. Quem tem aparelho também pode entrar.</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
</context>
<context>
    <name>duelo::SeatsScreen</name>
    <message>
        <source>Participants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Integrantes</translation>
    </message>
    <message>
        <source>Free the name</source>
        <translation>Liberar nome</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Counts for</source>
        <translation>Conta para</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Answers by</source>
        <translation>Responde por</translation>
    </message>
    <message>
        <source>&quot;Rename&quot; also links a nickname to the class list.</source>
        <translation>&quot;Renomear&quot; também vincula um apelido à lista da turma.</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Fechar a porta</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir a porta</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Navegador</translation>
    </message>
    <message>
        <source>Browser, away</source>
        <translation>Navegador, sem sinal</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartões</translation>
    </message>
    <message>
        <source>Free name</source>
        <translation>Nome liberado</translation>
    </message>
    <message>
        <source>Nobody (no mark)</source>
        <translation>Ninguém (sem nota)</translation>
    </message>
</context>
</TS>
