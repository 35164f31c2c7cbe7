#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/sample_class.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

class BackupScreenTest : public QObject {
    Q_OBJECT

private slots:
    void restoresOnAnotherMachineAfterConfirmation()
    {
        const QTemporaryDir drive;
        const QString path = drive.filePath("a.duelo-backup");
        {
            GameDriver game({"--lang", "en"}, GameDriver::plainBank(7));
            Store store(game.dataDir());
            enrol(store, {"Ana", "Bia"});
            game.pressAll({"Teacher", "Backup"});
            QVERIFY(game.shows("your students' data and your private key"));
            game.pressAll({"Save a backup…"});
            chooseFile(game, path);
            QTRY_VERIFY(game.shows("File saved"));
        }
        GameDriver game({"--lang", "en"});
        game.pressAll({"Teacher", "Backup", "Restore a backup…"});
        chooseFile(game, writeFile(drive.filePath("cut.duelo-backup"), readFile(path).first(200)));
        QTRY_VERIFY(game.shows("\"cut.duelo-backup\" was not restored"));
        game.pressAll({"OK", "Restore a backup…"});
        chooseFile(game, path);
        QTRY_VERIFY(game.find("Restore"));
        game.pressAll({"Restore"});
        game.restart({"--lang", "en"});
        QVERIFY(game.shows("The backup was restored") && game.shows("before-restore-"));
        game.pressAll({"OK"});
        QTRY_VERIFY(game.shows("7 questions"));
        QCOMPARE(Store(game.dataDir()).getPlayers().getAll().value().size(), 2);
    }
};

QTEST_MAIN(BackupScreenTest)
#include "backup_screen_test.moc"
