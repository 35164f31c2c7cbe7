<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::BackupScreen</name>
    <message>
        <source>Backup</source>
        <translation>Cópia de segurança</translation>
    </message>
    <message>
        <source>Save a backup…</source>
        <translation>Salvar cópia…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar cópia…</translation>
    </message>
    <message>
        <source>Everything in one file</source>
        <translation>Tudo em um arquivo</translation>
    </message>
    <message>
        <source>Classes, results, marks, lessons, your key and PIN, and the bank in use with its pictures.</source>
        <translation>Turmas, resultados, notas, lições, sua chave e seu PIN, e o banco em uso com as imagens.</translation>
    </message>
    <message>
        <source>On this computer or another</source>
        <translation>Neste computador ou em outro</translation>
    </message>
    <message>
        <source>The backup takes the place of the data that is here now, which is kept in a separate folder.</source>
        <translation>A cópia toma o lugar dos dados que estão aqui, e eles ficam guardados em uma pasta à parte.</translation>
    </message>
    <message>
        <source>The file holds your students&apos; data and your private key, and is not encrypted. Keep it where only you can reach it, never on the class&apos;s shared drive.</source>
        <translation>O arquivo contém os dados dos seus alunos e a sua chave privada, e não é criptografado. Guarde-o onde só você tem acesso, nunca na pasta compartilhada da turma.</translation>
    </message>
</context>
</TS>
