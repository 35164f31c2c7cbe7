<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>LessonRepository</name>
    <message>
        <source>That lesson is not in the records.</source>
        <translation>Essa lição não está nos registros.</translation>
    </message>
    <message>
        <source>That class is not in the records.</source>
        <translation>Essa turma não está nos registros.</translation>
    </message>
    <message>
        <source>The records are not on disk, so the results could never be read. Check the data folder.</source>
        <translation>Os registros não estão em disco, e os resultados nunca poderiam ser lidos. Confira a pasta de dados.</translation>
    </message>
    <message>
        <source>An assessment needs a class with students, since each gets a personal code.</source>
        <translation>Uma avaliação precisa de uma turma com alunos, pois cada um recebe um código pessoal.</translation>
    </message>
    <message>
        <source>That lesson or that student is not in the records.</source>
        <translation>Essa lição ou esse aluno não está nos registros.</translation>
    </message>
    <message>
        <source>Question %1 does not allow that answer.</source>
        <translation>A pergunta %1 não admite essa resposta.</translation>
    </message>
</context>
</TS>
