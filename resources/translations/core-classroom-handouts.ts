<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Attempt</name>
    <message>
        <source>Choose one of the alternatives.</source>
        <translation>Escolha uma das alternativas.</translation>
    </message>
</context>
<context>
    <name>Deadline</name>
    <message>
        <source>Type the deadline as 25/03/2026 or 25/03/2026 18:00, or leave it blank.</source>
        <translation>Digite o prazo como 25/03/2026 ou 25/03/2026 18:00, ou deixe em branco.</translation>
    </message>
    <message>
        <source>This deadline is before the lesson is issued. Check the date.</source>
        <translation>Este prazo é anterior à emissão da lição. Confira a data.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>A paper test has no file for students. Duplicate it as a lesson.</source>
        <translation>Uma prova em papel não tem arquivo para os alunos. Duplique-a como lição.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>A lesson has from 1 to %1 questions.</source>
        <translation>Uma lição tem de 1 a %1 perguntas.</translation>
    </message>
</context>
<context>
    <name>PersonalCode</name>
    <message>
        <source>Type the %1 letters and digits on your slip.</source>
        <translation>Digite os %1 caracteres da sua ficha.</translation>
    </message>
    <message>
        <source>This code is not for this name and this lesson. Check both on your slip.</source>
        <translation>Este código não é deste nome nesta lição. Confira os dois na sua ficha.</translation>
    </message>
</context>
<context>
    <name>SubmissionCollector</name>
    <message>
        <source>Its lesson is not in these records. Restore a backup that has the lesson.</source>
        <translation>A lição dele não está nestes registros. Restaure uma cópia de segurança que a tenha.</translation>
    </message>
    <message>
        <source>Its student is not in these records. Restore a backup that has the class.</source>
        <translation>O aluno não está nestes registros. Restaure uma cópia de segurança que tenha a turma.</translation>
    </message>
    <message>
        <source>It names %1, but does not have that student&apos;s personal code. It was not counted.</source>
        <translation>Está em nome de %1, mas não traz o código pessoal desse aluno. Não foi contado.</translation>
    </message>
    <message>
        <source>It answers a question that is not in your copy of the lesson, so the student&apos;s lesson file was altered or is newer than these records.</source>
        <translation>Responde a uma pergunta que não está na sua cópia da lição: o arquivo de lição do aluno foi alterado ou é mais novo que estes registros.</translation>
    </message>
    <message>
        <source>It has an answer that its question does not allow. Ask the student to hand in again.</source>
        <translation>Tem uma resposta que a pergunta não admite. Peça ao aluno que entregue de novo.</translation>
    </message>
</context>
</TS>
