<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ExamFormat</name>
    <message>
        <source>Typed exam</source>
        <translation>Prova digitada</translation>
    </message>
</context>
<context>
    <name>KeyResolver</name>
    <message>
        <source>The answer &quot;%1&quot; does not clearly name an alternative. Write its letter, as in &quot;Answer: B&quot;.</source>
        <translation>A resposta &quot;%1&quot; não indica com clareza uma alternativa. Escreva a letra dela, como em &quot;Resposta: B&quot;.</translation>
    </message>
    <message>
        <source>%1 is ticked, but the answer says %2. Correct one of them.</source>
        <translation>A marcação está em %1, mas a resposta diz %2. Corrija uma das duas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no alternatives, so it was left out. Add some, lettered a), b) and so on.</source>
        <translation>&quot;%1&quot; não tem alternativas, e ficou de fora. Acrescente-as, com as letras a), b) e assim por diante.</translation>
    </message>
    <message>
        <source>Alternative %1 is missing or out of order. Letter the alternatives A, B, C and so on.</source>
        <translation>A alternativa %1 está faltando ou fora de ordem. Use as letras A, B, C e assim por diante.</translation>
    </message>
    <message>
        <source>Nothing says which alternative is right. Add a line such as &quot;Answer: B&quot; after them.</source>
        <translation>Nada diz qual alternativa é a correta. Acrescente depois delas uma linha como &quot;Resposta: B&quot;.</translation>
    </message>
    <message>
        <source>Only bold or colour shows the right answer, and %1 was taken. Check it.</source>
        <translation>Só o negrito ou a cor indica a resposta correta, e foi adotada %1. Confira.</translation>
    </message>
    <message>
        <source>No answer line names this question&apos;s key, and %1 was inferred from the layout. Check it.</source>
        <translation>Nenhuma linha de resposta indica o gabarito desta pergunta, e %1 foi deduzida da disposição do texto. Confira.</translation>
    </message>
    <message>
        <source>The statement has a blank line in it. Check that its first part is no title or comment.</source>
        <translation>O enunciado tem uma linha em branco no meio. Veja se a primeira parte não é um título ou comentário.</translation>
    </message>
    <message>
        <source>A line with no letter was joined to the alternative above it. If it is an alternative, give it a letter.</source>
        <translation>Uma linha sem letra foi unida à alternativa de cima. Se ela for uma alternativa, dê-lhe uma letra.</translation>
    </message>
</context>
</TS>
