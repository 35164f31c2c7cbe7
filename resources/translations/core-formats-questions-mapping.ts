<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>KeyRow</name>
    <message>
        <source>Keys typed: %L1. Questions without a key: %L2, of %L3. Type one letter for each, or ? to skip one.</source>
        <translation>Respostas digitadas: %L1. Perguntas sem gabarito: %L2, de %L3. Digite uma letra para cada, ou ? para pular uma.</translation>
    </message>
    <message>
        <source>Key %L1 is %2, but the question on line %3 has no such alternative.</source>
        <translation>A resposta %L1 é %2, mas a pergunta da linha %3 não tem essa alternativa.</translation>
    </message>
</context>
<context>
    <name>MappedQuestion</name>
    <message>
        <source>Line %1 is inside this question but has no role. Give it one.</source>
        <translation>A linha %1 está dentro desta pergunta, mas não tem função. Atribua uma a ela.</translation>
    </message>
    <message>
        <source>The label of the alternative on line %1 is out of sequence. Check the roles of the lines around it.</source>
        <translation>O rótulo da alternativa da linha %1 está fora de sequência. Confira a função das linhas vizinhas.</translation>
    </message>
</context>
<context>
    <name>MappedReader</name>
    <message>
        <source>This statement has no alternatives. Give their lines that role, or mark it as unused.</source>
        <translation>Este enunciado não tem alternativas. Marque as linhas delas, ou marque-o como sem uso.</translation>
    </message>
    <message>
        <source>This question has no key. Type its letter, or mark the line that gives it.</source>
        <translation>Esta pergunta não tem gabarito. Digite a letra, ou marque a linha que o informa.</translation>
    </message>
    <message>
        <source>The key matches no alternative. Type its letter.</source>
        <translation>O gabarito não corresponde a nenhuma alternativa. Digite a letra.</translation>
    </message>
    <message>
        <source>Only a mark or the formatting shows the right answer. Check it.</source>
        <translation>Só uma marca ou a formatação indica a resposta certa. Confira.</translation>
    </message>
</context>
<context>
    <name>MappingFile</name>
    <message>
        <source>The mapping file has an invalid &quot;%1&quot;. Save it again from the import screen.</source>
        <translation>O arquivo de mapeamento tem um &quot;%1&quot; inválido. Salve-o de novo na tela de importação.</translation>
    </message>
    <message>
        <source>This is not a mapping file. Save one from the import screen.</source>
        <translation>Este não é um arquivo de mapeamento. Salve um na tela de importação.</translation>
    </message>
    <message>
        <source>The mapping file is from a newer version of the game. Update the game.</source>
        <translation>O arquivo de mapeamento é de uma versão mais nova do jogo. Atualize o jogo.</translation>
    </message>
</context>
</TS>
