<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Lesson</name>
    <message>
        <source>The lesson is in a mode that this version does not have. Update the game.</source>
        <translation>A lição usa um modo que esta versão não tem. Atualize o jogo.</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>This is not a whole lesson: it is damaged, or another kind of file. Copy it again.</source>
        <translation>Esta não é uma lição inteira: o arquivo está danificado ou é de outro tipo. Copie-o de novo.</translation>
    </message>
    <message>
        <source>A lesson may have up to %1 MB. Save it with fewer questions or smaller pictures.</source>
        <translation>Uma lição pode ter até %1 MB. Salve-a com menos perguntas ou com imagens menores.</translation>
    </message>
    <message>
        <source>This lesson comes from a newer version of the game. Update the game.</source>
        <translation>Esta lição vem de uma versão mais nova do jogo. Atualize o jogo.</translation>
    </message>
    <message>
        <source>Question %1 of the lesson lacks a picture. Save the lesson again.</source>
        <translation>Falta uma imagem na pergunta %1 da lição. Salve a lição de novo.</translation>
    </message>
    <message>
        <source>Question %1 of the lesson is too long. Shorten it.</source>
        <translation>A pergunta %1 da lição é longa demais. Encurte-a.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>A question is of a kind that this version does not know. Update the game.</source>
        <translation>Uma pergunta é de um tipo que esta versão não conhece. Atualize o jogo.</translation>
    </message>
</context>
<context>
    <name>SubmissionFile</name>
    <message>
        <source>It was altered or damaged, or is encrypted to another teacher&apos;s key, and was not counted. Ask for it again, or restore the backup of the computer that issued the lesson.</source>
        <translation>Foi alterado ou danificado, ou está cifrado para a chave de outro professor, e não foi contado. Peça-o de novo, ou restaure a cópia de segurança do computador que emitiu a lição.</translation>
    </message>
    <message>
        <source>It was altered, or comes from a newer version of the game. Update the game.</source>
        <translation>Foi alterado, ou vem de uma versão mais nova do jogo. Atualize o jogo.</translation>
    </message>
    <message>
        <source>It cannot be read. Check its name and its permissions.</source>
        <translation>Não foi possível lê-lo. Confira o nome e as permissões.</translation>
    </message>
</context>
<context>
    <name>TeacherKey</name>
    <message>
        <source>The encryption library could not start. Restart the game.</source>
        <translation>A biblioteca de criptografia não iniciou. Reinicie o jogo.</translation>
    </message>
    <message>
        <source>The key in %1 is unreadable, damaged or from a newer version. Restore a backup or update the game.</source>
        <translation>A chave em %1 está ilegível, danificada ou é de uma versão mais nova. Restaure uma cópia de segurança ou atualize o jogo.</translation>
    </message>
    <message>
        <source>Cannot write the key to %1 (%2). Check the free space and the permissions.</source>
        <translation>Não foi possível gravar a chave em %1 (%2). Confira o espaço livre e as permissões.</translation>
    </message>
    <message>
        <source>The lesson&apos;s public key is damaged. Copy the lesson again.</source>
        <translation>A chave pública da lição está danificada. Copie a lição de novo.</translation>
    </message>
</context>
</TS>
