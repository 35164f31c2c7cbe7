<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>BankBuilder</name>
    <message>
        <source>The key of this question can be read in more than one way. Choose the right answer, or say how the keys are written.</source>
        <translation>O gabarito desta pergunta pode ser lido de mais de uma forma. Escolha a resposta certa ou informe como o gabarito está escrito.</translation>
    </message>
    <message>
        <source>The formula &quot;%1&quot; will be shown as it was typed. Rewrite it in plain characters, or as a picture.</source>
        <translation>A fórmula &quot;%1&quot; será mostrada como foi digitada. Reescreva-a com caracteres comuns, ou como imagem.</translation>
    </message>
    <message>
        <source>This question is not multiple choice. Rewrite it with alternatives to choose from.</source>
        <translation>Esta pergunta não é de múltipla escolha. Reescreva-a com alternativas para escolher.</translation>
    </message>
    <message>
        <source>This question is of type &quot;%1&quot;, not multiple choice. Rewrite it with alternatives to choose from.</source>
        <translation>Esta pergunta é do tipo &quot;%1&quot;, e não de múltipla escolha. Reescreva-a com alternativas para escolher.</translation>
    </message>
    <message>
        <source>This question has a sound, a video or a drawing that the game cannot show. Rewrite it without that, or use a PNG, JPEG or GIF.</source>
        <translation>Esta pergunta tem som, vídeo ou um desenho que o jogo não consegue mostrar. Reescreva-a sem isso, ou use PNG, JPEG ou GIF.</translation>
    </message>
    <message>
        <source>This question has a formula that the game cannot show. Rewrite it in plain characters, or as a picture.</source>
        <translation>Esta pergunta tem uma fórmula que o jogo não consegue mostrar. Reescreva-a com caracteres comuns, ou como imagem.</translation>
    </message>
    <message>
        <source>The file ends too soon, so questions may be missing. Download or export it again.</source>
        <translation>O arquivo termina antes da hora, e podem faltar perguntas. Baixe-o ou exporte-o de novo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was skipped as a title, header or comment. If it is a question, complete it.</source>
        <translation>&quot;%1&quot; foi ignorado por parecer título, cabeçalho ou comentário. Se for uma pergunta, complete-a.</translation>
    </message>
</context>
<context>
    <name>HiddenContent</name>
    <message>
        <source>This question is marked as hidden or as a draft, so it was not read. To use it, remove that mark.</source>
        <translation>Esta pergunta está marcada como oculta ou como rascunho e não foi lida. Para usá-la, remova essa marca.</translation>
    </message>
    <message>
        <source>This row is hidden or struck through, so it was not read. To use it, show it or clear the filter.</source>
        <translation>Esta linha está oculta ou tachada e não foi lida. Para usá-la, reexiba-a ou limpe o filtro.</translation>
    </message>
    <message>
        <source>Column %1 is hidden, so it was not read. To use it, show it.</source>
        <translation>A coluna %1 está oculta e não foi lida. Para usá-la, reexiba-a.</translation>
    </message>
</context>
<context>
    <name>PictureDirectory</name>
    <message>
        <source>The picture &quot;%1&quot; is on the web, and the game fetches nothing. Save it in the bank&apos;s folder, and name that file.</source>
        <translation>A imagem &quot;%1&quot; está na web, e o jogo não baixa nada. Salve-a na pasta do banco e use o nome desse arquivo.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; is outside the bank&apos;s folder. Copy it there, and name it from there.</source>
        <translation>A imagem &quot;%1&quot; está fora da pasta do banco. Copie-a para lá e use o nome que ela tiver lá.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; was not found. Put it in the bank&apos;s folder, or take it out of the question.</source>
        <translation>A imagem &quot;%1&quot; não foi encontrada. Coloque-a na pasta do banco, ou tire-a da pergunta.</translation>
    </message>
    <message>
        <source>The bank&apos;s pictures add up to more than 512 MB, which is the limit. Save smaller copies.</source>
        <translation>As imagens do banco somam mais de 512 MB, que é o limite. Salve cópias menores.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; cannot be written beside the bank. Choose another folder.</source>
        <translation>A imagem &quot;%1&quot; não pode ser gravada ao lado do banco. Escolha outra pasta.</translation>
    </message>
</context>
</TS>
