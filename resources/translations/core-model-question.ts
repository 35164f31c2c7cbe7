<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>MultipleChoiceKind</name>
    <message>
        <source>A question needs at least one right alternative.</source>
        <translation>Uma pergunta precisa de pelo menos uma alternativa correta.</translation>
    </message>
    <message>
        <source>Several right answers</source>
        <translation>Várias respostas corretas</translation>
    </message>
    <message>
        <source>Tick all the right ones</source>
        <translation>Marque todas as corretas</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The picture has more than 10 MB, which is the limit. Save a smaller copy.</source>
        <translation>A imagem tem mais de 10 MB, que é o limite. Salve uma cópia menor.</translation>
    </message>
    <message>
        <source>The picture is damaged, or is not a PNG, JPEG or GIF. Save it as one of those.</source>
        <translation>A imagem está danificada, ou não é PNG, JPEG nem GIF. Salve-a em um desses formatos.</translation>
    </message>
    <message>
        <source>The picture has more than 40 megapixels, which is the limit. Save a smaller copy.</source>
        <translation>A imagem tem mais de 40 megapixels, que é o limite. Salve uma cópia menor.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>A question needs a statement.</source>
        <translation>A pergunta precisa de um enunciado.</translation>
    </message>
    <message>
        <source>A question needs %1 to %2 alternatives.</source>
        <translation>A pergunta precisa ter de %1 a %2 alternativas.</translation>
    </message>
    <message>
        <source>A question is of a kind that this version does not know. Update the game.</source>
        <translation>Uma pergunta é de um tipo que esta versão não conhece. Atualize o jogo.</translation>
    </message>
</context>
<context>
    <name>SingleChoiceKind</name>
    <message>
        <source>A question needs exactly one right alternative.</source>
        <translation>Uma pergunta precisa de exatamente uma alternativa correta.</translation>
    </message>
    <message>
        <source>One right answer</source>
        <translation>Uma resposta correta</translation>
    </message>
</context>
<context>
    <name>TrueFalseKind</name>
    <message>
        <source>True</source>
        <translation>Verdadeiro</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falso</translation>
    </message>
    <message>
        <source>A true-or-false question needs exactly two alternatives.</source>
        <translation>Uma pergunta de verdadeiro ou falso precisa de exatamente duas alternativas.</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Verdadeiro ou falso</translation>
    </message>
</context>
</TS>
