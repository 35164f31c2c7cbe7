<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>BankDiagnostics</name>
    <message>
        <source>The topics &quot;%1&quot; and &quot;%2&quot; will be counted apart in reports. Spell them the same way.</source>
        <translation>Os temas &quot;%1&quot; e &quot;%2&quot; serão contados em separado nos relatórios. Escreva-os do mesmo jeito.</translation>
    </message>
</context>
<context>
    <name>BankReview</name>
    <message>
        <source>The bank has fewer than 20 different questions, so a Classic match may be shorter and the other modes may repeat them. Add more.</source>
        <translation>O banco tem menos de 20 perguntas diferentes: a partida do Clássico pode ficar mais curta, e os outros modos podem repeti-las. Acrescente mais.</translation>
    </message>
    <message>
        <source>Always picking the longest alternative scores %1%. Lengthen some wrong alternatives.</source>
        <translation>Quem escolhe sempre a alternativa mais longa acerta %1%. Alongue algumas alternativas erradas.</translation>
    </message>
    <message>
        <source>Always picking the shortest alternative scores %1%. Shorten some wrong alternatives.</source>
        <translation>Quem escolhe sempre a alternativa mais curta acerta %1%. Encurte algumas alternativas erradas.</translation>
    </message>
    <message>
        <source>Always picking %1 scores %2%. The game shuffles the alternatives, but vary their order before you use the file elsewhere.</source>
        <translation>Quem escolhe sempre a letra %1 acerta %2%. O jogo embaralha as alternativas, mas varie a ordem antes de usar o arquivo em outro lugar.</translation>
    </message>
    <message>
        <source>This question repeats the one on line %1, and a match asks it only once. Delete one of them.</source>
        <translation>Esta pergunta repete a da linha %1, e a partida só a faz uma vez. Apague uma delas.</translation>
    </message>
    <message>
        <source>It repeats question %1, and a match asks it only once. Delete one of them.</source>
        <translation>Repete a pergunta %1, e a partida só a faz uma vez. Exclua uma das duas.</translation>
    </message>
    <message>
        <source>This question repeats the one on line %1, but with another right answer. Delete the one that is wrong.</source>
        <translation>Esta pergunta repete a da linha %1, mas com outra resposta certa. Apague a que estiver errada.</translation>
    </message>
    <message>
        <source>It repeats question %1, but with another right answer. Delete the wrong one.</source>
        <translation>Repete a pergunta %1, mas com outra resposta certa. Exclua a que estiver errada.</translation>
    </message>
</context>
<context>
    <name>DraftQuestion</name>
    <message>
        <source>The question has no statement. Write it before the alternatives.</source>
        <translation>A pergunta não tem enunciado. Escreva-o antes das alternativas.</translation>
    </message>
    <message>
        <source>The statement has more than 4,000 characters, which is the limit. Shorten it.</source>
        <translation>O enunciado passa do limite de 4.000 caracteres. Encurte-o.</translation>
    </message>
    <message>
        <source>Alternative %1 is empty. Write its text or remove it.</source>
        <translation>A alternativa %1 está vazia. Escreva o texto ou remova-a.</translation>
    </message>
    <message>
        <source>Alternative %1 has more than 1,000 characters, which is the limit. Shorten it.</source>
        <translation>A alternativa %1 passa do limite de 1.000 caracteres. Encurte-a.</translation>
    </message>
    <message>
        <source>The explanation has more than 16,000 characters, which is the limit. Shorten it.</source>
        <translation>A explicação tem mais de 16.000 caracteres, que é o limite. Encurte-a.</translation>
    </message>
    <message>
        <source>The topic or the language has more than 1,000 characters, which is the limit. Shorten it.</source>
        <translation>O tema ou a linguagem tem mais de 1.000 caracteres, que é o limite. Encurte o texto.</translation>
    </message>
    <message>
        <source>A true-or-false question has two alternatives, and this one has %1. Correct them, or change its kind.</source>
        <translation>Uma pergunta de verdadeiro ou falso tem duas alternativas, e esta tem %1. Corrija-as, ou mude o tipo.</translation>
    </message>
    <message>
        <source>A question needs at least 2 alternatives. Add the missing ones.</source>
        <translation>Uma pergunta precisa de pelo menos 2 alternativas. Acrescente as que faltam.</translation>
    </message>
    <message>
        <source>A question needs at least 4 alternatives, and this one has %1. Add the missing ones, or write &quot;one&quot; in the &quot;tipo&quot; column of its notes.</source>
        <translation>Uma pergunta precisa de pelo menos 4 alternativas, e esta tem %1. Acrescente as que faltam, ou escreva &quot;uma&quot; na coluna &quot;tipo&quot; das notas.</translation>
    </message>
    <message>
        <source>A question takes at most 10 alternatives, and this one has more. Remove some.</source>
        <translation>Uma pergunta aceita no máximo 10 alternativas, e esta tem mais. Remova algumas.</translation>
    </message>
    <message>
        <source>No alternative is marked as right. Mark at least one.</source>
        <translation>Nenhuma alternativa está marcada como correta. Marque pelo menos uma.</translation>
    </message>
    <message>
        <source>No alternative is marked as right. Mark exactly one.</source>
        <translation>Nenhuma alternativa está marcada como certa. Marque exatamente uma.</translation>
    </message>
    <message>
        <source>%1 alternatives are marked as right. Mark exactly one, or write &quot;several&quot; in the &quot;tipo&quot; column of its notes.</source>
        <translation>Há %1 alternativas marcadas como corretas. Marque exatamente uma, ou escreva &quot;várias&quot; na coluna &quot;tipo&quot; das notas.</translation>
    </message>
    <message>
        <source>%1 alternatives are marked as right. Mark exactly one.</source>
        <translation>%1 alternativas estão marcadas como certas. Marque apenas uma.</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; looks garbled by a wrong encoding. Retype it, or save the original file again as UTF-8.</source>
        <translation>O texto &quot;%1&quot; parece corrompido por uma codificação errada. Digite-o de novo ou salve o arquivo original como UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a spreadsheet&apos;s error: it took the text for a formula. Retype the cell with an apostrophe in front.</source>
        <translation>&quot;%1&quot; é um erro da planilha, que tomou o texto por uma fórmula. Digite a célula de novo com um apóstrofo na frente.</translation>
    </message>
    <message>
        <source>Alternatives %1 and %2 are identical. Change one of them.</source>
        <translation>As alternativas %1 e %2 são idênticas. Altere uma delas.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; is missing. Add it, or take it out of the question.</source>
        <translation>Falta a imagem &quot;%1&quot;. Acrescente-a, ou tire-a da pergunta.</translation>
    </message>
</context>
</TS>
