#include "core/formats/class_lists/class_list.h"
#include "tests/core/storage/class_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

class ClassListTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;

    ClassList parseList(const QByteArray &bytes, const QList<Player> &registered = {})
    {
        return ClassList::fromFile(writeFile(m_dir.filePath("turma.csv"), bytes), registered);
    }

    static QString formatPlayers(const ClassList &list)
    {
        QStringList lines;
        for (const Player &player : list.getPlayers()) {
            QStringList parts = {player.getName()->toString(), player.getNickname().toString()};
            if (player.getEmail())
                parts << player.getEmail()->toString();
            if (player.getPhone())
                parts << player.getPhone()->toString();
            if (player.getBirthDate())
                parts << player.getBirthDate()->toString();
            lines << parts.join('|');
        }
        return lines.join('\n');
    }

private slots:
    void readsWhatSchoolsExport_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("players");
        const auto row = [](const char *name, const QByteArray &file, const QString &players) {
            QTest::newRow(name) << file << players;
        };
        row("titles, relatives and a footer, in Windows-1252",
            "ESCOLA ESTADUAL;;;;;\r\nTurma: 2B;;;;;\r\n\r\n"
            "N\xBA;Nome da m\xE3"
            "e;Nome do(a) Aluno(a);Dt. Nasc.;E-mail do respons\xE1vel;Celular\r\n"
            "1;RITA;JO\xC3O DA SILVA D'\xC1VILA;25/03/2008;r@example.org;31998765432\r\n"
            "2;RUTE;ANA-LUZ E SOUZA;-;;\r\n;;Total: 2;;;\r\n",
            "João da Silva D'Ávila|João|(31) 99876-5432|25/03/2008\nAna-Luz e Souza|Ana-Luz");
        row("English, with the month first",
            "First name,Last name,ID,Email address,Date of birth\nMary,McKay,7,m@example.org,3/25/2008\nTom,Lee,8,,4/1/08\n",
            "Mary McKay|Mary|m@example.org|25/03/2008\nTom Lee|Tom|01/04/2008");
        row("no header",
            "Lista de chamada\n1;Ativo;Ana Lima;a@example.org;2008-03-25 00:00:00\n2;Ativo;Ana Reis;;\n3;Ativo;Rui Paz;;\n",
            "Ana Lima|Ana Lima|a@example.org|25/03/2008\nAna Reis|Ana Reis\nRui Paz|Rui");
        row("inactive enrolments",
            "Nome;Situação;Forma de ingresso\nAna Lima;MATRICULADO;Transferido\nBia Paz;TRANCADO;\nCaio Reis;Cancelada;\n"
            "Davi Luz;Matrícula trancada em 02/03;\nEva Dias;Transferida de outra escola;\nGil Melo;Transferido;\n",
            "Ana Lima|Ana\nEva Dias|Eva");
        row("inactive enrolments with no header", "CANCELADO;Ana\nTRANCADO;Bia\nAtivo;Rui\n", "Rui|Rui");
        row("enrolled again after cancelling", "Nome;Status\nAna Lima;CANCELADO\nAna Lima;ATIVO\n", "Ana Lima|Ana");
        row("a surname that looks like a status", "Nome;Sobrenome\nAna;Trancado\n", "Ana Trancado|Ana");
        row("names alone", "1. ana lima\n2. Rui Paz\n", "Ana Lima|Ana\nRui Paz|Rui");
        row("one heading", "Alunos\nAna Lima\nRui Paz\n", "Ana Lima|Ana\nRui Paz|Rui");
        row("a title that looks like a heading", "Alunos\n1;Ana Lima\n2;Rui Paz\n", "Ana Lima|Ana\nRui Paz|Rui");
        row("surname first, raw numbers, a header on each page",
            "Aluno\tNascimento\tTelefone\nLIMA, ANA\t39532\t3.1998765432E10\nAluno\tNascimento\tTelefone\nPAZ, RUI\t\t\n",
            "Ana Lima|Ana|(31) 99876-5432|25/03/2008\nRui Paz|Rui");
        row("chosen names and nicknames", "Nome;Nome social;Apelido\nRui Paz;Lia Paz;\nLia Reis;;Lia\nIvo Sá;;LIA\n",
            "Lia Paz|Lia Paz\nLia Reis|Lia\nIvo Sá|Ivo");
        row("a name that ends in the surname's letters", "Nome,Sobrenome\nVANESSA,SA\nRui Paz,Paz\n",
            "Vanessa Sa|Vanessa\nRui Paz|Rui");
        row("unknown nicknames", "Nome,Apelido\nAna Lima,?\nBia Reis,?\n", "Ana Lima|Ana\nBia Reis|Bia");
        row("namesakes", "Nome;Nascimento\nAna Lima;01/02/2008\nAna Lima;03/04/2008\nANA LIMA;01/02/2008\n",
            "Ana Lima|Ana Lima|01/02/2008\nAna Lima|Ana 2|03/04/2008");
    }

    void readsWhatSchoolsExport()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, players);
        QCOMPARE(formatPlayers(parseList(file)), players);
    }

    void readsTheSheetOfStudentsInAWorkbook()
    {
        QCOMPARE(formatPlayers(ClassList::fromFile(getSourcePath("tests/fixtures/class-list.xlsx"), {})),
                 "Ana de Lima|Ana|(31) 99876-5432|25/03/2008\nRui Paz|Rui");
    }

    void previewsEachRowAndRecognisesImportedPlayers()
    {
        Store store(m_dir.filePath("data"));
        Player bia(getPlayerId("Bia"), Nickname("Rui"));
        bia.setName(PersonName("Beatriz Gonçalves"));
        store.getPlayers().save(bia).value();
        const QByteArray file =
            "Nome;Telefone\nBEATRIZ GONCALVES;31998765432\nRui Paz;3333-4444\n123;\nRui Paz;\nIvo Sá;\n";
        ClassList list = parseList(file, store.getPlayers().getAll().value());
        QStringList statuses;
        for (const ClassEntry &entry : list.getEntries())
            statuses << entry.getStatusText();
        QCOMPARE(statuses, QStringList({"Already registered", "New", "Left out", "Repeated", "New"}));
        QCOMPARE(list.getEntries()[1].getLine(), 3);
        QVERIFY(list.getEntries()[1].getProblems().value(0).contains("3333-4444"));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, list.setNickname(1, Nickname("ivo")));
        list.setNickname(1, Nickname("Ruizinho"));
        list.setIncluded(4, false);
        list.setIncluded(2, true);
        QCOMPARE(formatPlayers(list), "Beatriz Gonçalves|Rui|(31) 99876-5432\nRui Paz|Ruizinho");

        store.getPlayers().saveAll(list.getPlayers()).value();
        QVERIFY(store.getPlayers().find(getPlayerId("Bia")).value()->getPhone());
        const ClassList again = parseList(file, store.getPlayers().getAll().value());
        QCOMPARE(again.countEntries(ClassEntry::Status::Registered), 2);
        QCOMPARE(again.countEntries(ClassEntry::Status::New), 1);
    }

    void rejectsAFileWithNoNames()
    {
        for (const char *bytes : {"", "1;2\n3;4\n", "Nome;E-mail\n"})
            QVERIFY_THROWS_EXCEPTION(Failure, parseList(bytes));
    }
};

QTEST_GUILESS_MAIN(ClassListTest)
#include "class_list_test.moc"
