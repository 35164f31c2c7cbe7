#include "core/files/ini_file.h"
#include "core/files/zip_archive.h"
#include "core/files/zip_writer.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/results/results_json.h"
#include "core/storage/backup/backup_manifest.h"
#include "core/storage/backup/backup_restorer.h"
#include "core/storage/backup/backup_writer.h"
#include "tests/core/storage/class_fixture.h"

#include <QImage>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

class BackupTest : public QObject {
    Q_OBJECT

    using Entries = QMap<QString, QByteArray>;

    std::optional<QTemporaryDir> m_dir;

    QString getPath(const QString &name) const { return m_dir->filePath(name); }

    QString getBackupPath() const { return getPath("a.duelo-backup"); }

    static QString joinNicknames(const QString &dataDirectory)
    {
        QStringList nicknames;
        for (const Player &player : Store(dataDirectory).getPlayers().getAll().value())
            nicknames.append(player.getNickname().toString());
        return nicknames.join(' ');
    }

    static void fillDataDirectory(const QString &directory, const QString &winner, const QString &loser)
    {
        Store store(directory);
        store.getPlayers().save(createCompletePlayer(winner, winner + " Reis")).value();
        store.getPlayers().save(createCompletePlayer(loser, loser + " Lima")).value();
        saveWin(store, winner, loser);
        writeFile(directory + "/teacher.key", "key of " + winner.toUtf8());
    }

    Entries readEntries() const
    {
        ZipArchive archive(readFile(getBackupPath()));
        Entries entries;
        for (const QString &name : BackupManifest::fromJson(archive.extractEntry("backup.json")).getEntryNames())
            entries.insert(name, archive.extractEntry(name));
        return entries;
    }

    static QByteArray packWithManifest(Entries entries)
    {
        entries.insert("backup.json", BackupManifest(entries, {}, getNoon(1)).toJson());
        return createZipArchive(entries);
    }

    QByteArray packAlteredDatabase(const QString &statement) const
    {
        Entries entries = readEntries();
        Database(writeFile(getPath("altered.sqlite"), entries["duelo.sqlite"])).execute(statement);
        entries["duelo.sqlite"] = readFile(getPath("altered.sqlite"));
        return packWithManifest(entries);
    }

    BackupRestorer commitBackup(const QString &path, const QString &directoryName = "target") const
    {
        const BackupRestorer restorer(getPath(directoryName));
        restorer.stage(path);
        restorer.commit();
        return restorer;
    }

    static Questions readBankInUse(const QString &directory)
    {
        return BankReader::read(readIniFile(directory + "/settings.ini")->value("bank/path").toString()).getQuestions();
    }

private slots:
    /** Ana and Bia are in "source", of which there is a backup; Caio and Davi are in "target". */
    void init()
    {
        m_dir.emplace();
        fillDataDirectory(getPath("source"), "Ana", "Bia");
        fillDataDirectory(getPath("target"), "Caio", "Davi");
        QVERIFY(QDir().mkpath(getPath("bank/my pictures")));
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::green);
        QVERIFY(picture.save(getPath("bank/my pictures/disc.png")));
        writeFile(
            getPath("bank/poo.md"),
            "## Which colour?\n\n![disc](my%20pictures/disc.png)\n\n- [x] green\n- [ ] red\n- [ ] blue\n- [ ] black\n");
        QVERIFY(writeIniFile(getPath("source/settings.ini"),
                             {{"bank/path", getPath("bank/poo.md")}, {"bank/encoding", "UTF-8"}, {"language", "en"}}));
        BackupWriter writer(getPath("source"));
        writer.addBank(getPath("bank/poo.md"), {});
        writer.write(getBackupPath());
        QCOMPARE(writer.getWarnings(), QStringList());
    }

    void restoresRecordsKeyAndBankIntoAnEmptyDirectory()
    {
        const Questions bank = readBankInUse(getPath("source"));
        QCOMPARE(bank.first().getPictures().size(), 1);
        QVERIFY(QDir(getPath("bank")).removeRecursively());
        commitBackup(getBackupPath(), "empty").apply();
        QCOMPARE(ResultsJson::write(Store(getPath("empty")).getResults().load().value()),
                 ResultsJson::write(Store(getPath("source")).getResults().load().value()));
        QCOMPARE(readFile(getPath("empty/teacher.key")), "key of Ana");
        QVERIFY(readBankInUse(getPath("empty")) == bank);
        QCOMPARE(readIniFile(getPath("empty/settings.ini"))->value("bank/encoding"), "UTF-8");
#ifndef Q_OS_WIN
        for (const QString &path : {getBackupPath(), getPath("empty/teacher.key"), getPath("empty/duelo.sqlite")})
            QVERIFY(!(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther)));
#endif
    }

    void keepsThePreviousDataAsADataDirectory()
    {
        const BackupRestorer restorer = commitBackup(getBackupPath());
        QCOMPARE(joinNicknames(getPath("target")), "Caio Davi");
        const QString previous = restorer.apply();
        QCOMPARE(joinNicknames(getPath("target")), "Ana Bia");
        QCOMPARE(joinNicknames(previous), "Caio Davi");
        QCOMPARE(readFile(previous + "/teacher.key"), "key of Caio");
        QCOMPARE(restorer.apply(), "");
    }

    void ignoresABackupThatWasNotCommitted()
    {
        const BackupRestorer restorer(getPath("target"));
        restorer.stage(getBackupPath());
        QCOMPARE(restorer.apply(), "");
        QVERIFY(QDir(getPath("target")).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot));
        QCOMPARE(joinNicknames(getPath("target")), "Caio Davi");
    }

    void resumesAfterACrashAtAnyRename()
    {
        const QList<std::pair<QString, QString>> renames = {{"duelo.sqlite", "restore-pending/previous/duelo.sqlite"},
                                                            {"teacher.key", "restore-pending/previous/teacher.key"},
                                                            {"restore-pending/extracted", "restore-pending/incoming"},
                                                            {"restore-pending/incoming/settings.ini", "settings.ini"},
                                                            {"restore-pending/incoming/teacher.key", "teacher.key"},
                                                            {"restore-pending/incoming/duelo.sqlite", "duelo.sqlite"}};
        for (qsizetype count = 1; count <= renames.size(); ++count) {
            const QString name = "crash" + QString::number(count);
            fillDataDirectory(getPath(name), "Caio", "Davi");
            const BackupRestorer restorer = commitBackup(getBackupPath(), name);
            QDir directory(getPath(name));
            QVERIFY(directory.mkdir("restore-pending/previous"));
            for (const auto &[source, target] : renames.first(count))
                QVERIFY(directory.rename(source, target));
            joinNicknames(getPath(name)); // Another program opens, and may create, the database.
            const QString previous = restorer.apply();
            QCOMPARE(joinNicknames(getPath(name)) + ", " + joinNicknames(previous), "Ana Bia, Caio Davi");
            QCOMPARE(readFile(directory.filePath("teacher.key")), "key of Ana");
            QCOMPARE(readFile(previous + "/teacher.key"), "key of Caio");
        }
    }

    void excludesAnUncommittedTransactionFromTheSnapshot()
    {
        const Database other(getPath("source/duelo.sqlite"));
        other.execute("BEGIN IMMEDIATE");
        other.execute("UPDATE players SET nickname = nickname || '2'");
        BackupWriter(getPath("source")).write(getBackupPath());
        commitBackup(getBackupPath()).apply();
        QCOMPARE(joinNicknames(getPath("target")), "Ana Bia");
        QVERIFY(!readIniFile(getPath("target/settings.ini"))->contains("bank/path"));
    }

    void warnsOfAMissingBankAndStillWrites()
    {
        BackupWriter writer(getPath("source"));
        writer.addBank(getPath("gone.csv"), {});
        writer.write(getBackupPath());
        QVERIFY(writer.getWarnings().join(' ').contains("gone.csv"));
        QCOMPARE(readEntries().keys(), QStringList({"duelo.sqlite", "settings.ini", "teacher.key"}));
    }

    void refusesABadArchiveByNameAndChangesNothing()
    {
        const QByteArray valid = readFile(getBackupPath());
        const auto packWith = [this](const QString &name, const QByteArray &bytes) {
            Entries entries = readEntries();
            entries.insert(name, bytes);
            return packWithManifest(entries);
        };
        Entries altered = readEntries();
        altered.insert("backup.json", BackupManifest(altered, {}, {}).toJson());
        altered["teacher.key"] = "another key";
        QList<std::pair<QByteArray, QString>> cases = {
            {"", "not a backup"},
            {valid.first(valid.size() / 2), "incomplete"},
            {createZipArchive({{"a.txt", "a"}}), "not a backup of this game"},
            {createZipArchive({{"backup.json", R"({"format": "duelo-backup", "version": 2})"}}), "newer version"},
            {createZipArchive(altered), "\"teacher.key\" is damaged"},
            {packWithManifest({{"teacher.key", "key"}}), "\"backup.json\" is damaged"},
            {packWith("duelo.sqlite", "no database"), "\"duelo.sqlite\" is damaged"},
            {packWith("duelo.sqlite", ""), "\"duelo.sqlite\" is damaged"},
            {packAlteredDatabase("DROP TABLE flags"), "\"duelo.sqlite\" is damaged"},
            {packAlteredDatabase("CREATE TRIGGER t AFTER INSERT ON players BEGIN DELETE FROM answers; END"),
             "\"duelo.sqlite\" is damaged"},
            {packAlteredDatabase("PRAGMA user_version = 999"), "newer version"}};
        for (const QString &name : QStringList{"../x", getPath("x"), "banks/../../../x", "banks/1\\..\\x", "banks/C:x",
                                               "banks/nul.csv", "x.so"})
            cases.append({packWith(name, "x"), name.left(100)});
        const Entries filesBefore = readFiles(getPath("target"));
        for (const auto &[bytes, expectedText] : std::as_const(cases)) {
            QString message;
            try {
                BackupRestorer(getPath("target")).stage(writeFile(getPath("bad.duelo-backup"), bytes));
            } catch (const Failure &failure) {
                message = failure.getMessage();
            }
            QVERIFY2(message.contains("bad.duelo-backup") && message.contains(expectedText),
                     qPrintable(expectedText + ": " + message));
            QVERIFY(readFiles(getPath("target")) == filesBefore && !QFile::exists(getPath("x")));
            QVERIFY(QDir(getPath("target")).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot));
        }
    }

    void restoresAVersion1Archive()
    {
        commitBackup(getSourcePath("tests/fixtures/backup-v1.duelo-backup")).apply();
        writeFile(getPath("source/duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v5.sqlite")));
        QCOMPARE(joinNicknames(getPath("target")), joinNicknames(getPath("source")));
        QCOMPARE(readBankInUse(getPath("target")).first().getStatement(), "Qual palavra herda em Java?");
    }
};

QTEST_GUILESS_MAIN(BackupTest)
#include "backup_test.moc"
