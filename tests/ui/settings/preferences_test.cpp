#include "app/game/bank/bank_locator.h"
#include "core/model/player/roster.h"
#include "core/modes/mode_list.h"
#include "tests/support/paths.h"
#include "tests/ui/support/game_driver.h"
#include "tests/ui/support/inspection.h"
#include "ui/stages/stage.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The theme, the art, the language and what is remembered. */
class PreferencesTest : public QObject {
    Q_OBJECT

    static bool hasArtResource(const QString &name) { return QFile::exists(":/art/" + name + ".picture"); }

private slots:
    void meetsContrastForEveryTextTone()
    {
        using enum Tone;
        const QList<std::pair<QList<Tone>, QList<Tone>>> pairings = {
            {{Text, Muted, Gold, Cyan}, {Ground, Shade, Panel, Sunken, Focus, SkyHigh, SkyMiddle}},
            {{Right, Wrong, Orange, Blue}, {Ground, Shade, Panel, Sunken}},
            {{Ink}, {Card, Chip, Gold, Right, Wrong, Orange, Blue, Lilac, Cyan}},
            {{Code}, {Card, Chip}},
        };
        for (const bool high : {false, true}) {
            Looks looks;
            looks.setHighContrast(high);
            Theme::instance().setLooks(looks);
            for (const auto &[texts, grounds] : pairings) {
                for (const Tone text : texts) {
                    for (const Tone ground : grounds) {
                        QVERIFY2(contrast(Theme::color(text), Theme::color(ground)) >= (high ? 7 : 4.5),
                                 qPrintable(Theme::color(text).name() + " on " + Theme::color(ground).name()));
                        QVERIFY(Theme::isLight(text) != Theme::isLight(ground));
                    }
                }
            }
        }
    }

    void hasArtForEveryPoseAndHelpPoint()
    {
        for (const Character &character : Roster::getAll()) {
            QList<QImage> drawn;
            for (const Pose pose : {Pose::Idle, Pose::Attack, Pose::Hurt, Pose::Victory, Pose::Defeat}) {
                QVERIFY(hasArtResource(Art::figure(character.getId(), pose)));
                const QImage image = Art::pixmap(Art::figure(character.getId(), pose), {64, 56}, 2).toImage();
                QCOMPARE(image.width(), 128);
                QVERIFY(!drawn.contains(image));
                drawn.append(image);
            }
        }
        for (const Mode &mode : getAllModes()) {
            for (const HelpPoint &point : mode.getHelpPoints())
                QVERIFY2(hasArtResource(Art::symbol(point.getSymbol())), qPrintable(point.getSymbol()));
        }
    }

    void fitsEveryHelpPageOnSmallestScreen()
    {
        for (const Language &language : Language::getAll()) {
            GameDriver game({"--lang", language.getCode()});
            game.resize({1024, 600});
            game.key(Qt::Key_F1);
            for (const Mode &mode : getAllModes()) {
                game.press(mode.getName());
                QVERIFY(game.shows(mode.getHelpPoints().last().getText()));
                QVERIFY2(!game.find(GameDriver::say("Scroll down")), qPrintable(mode.getName()));
            }
        }
    }

    void appliesAndPersistsLanguage()
    {
        GameDriver game;
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove('&'), "Cancelar");
        game.press("English");
        QVERIFY(game.find("Play"));
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove('&'), "Cancel");
        game.restart({"--lang", "pt_BR"});
        QVERIFY(game.find("Jogar"));
        game.restart();
        QVERIFY(game.find("Play"));
    }

    void persistsSettingsButNotMuteFlag()
    {
        GameDriver game;
        game.press("Ajustes");
        game.key(Qt::Key_Left);
        for (const QString name : {"Enorme", "Alto contraste", "Reduzido"})
            game.press(name);
        QVERIFY(!SettingsFile(game.dataDir()).getValue("sound/muted").toBool());
        Theme::instance().blockSignals(true);
        Theme::instance().setLooks({});
        Theme::instance().blockSignals(false);

        game.restart();
        QVERIFY(Theme::looks().textSize() == 150 && Theme::looks().highContrast() && Theme::looks().reducedMotion());
        QCOMPARE(SettingsFile(game.dataDir()).getValue("sound/music").toInt(), 75);
        QCOMPARE(QList({Volume::instance().music(), Volume::instance().effects()}), QList({75, 100}));
        game.registerPlayers();
        game.pickAndStart();
        game.answer(true);
        QVERIFY(!game.window().findChild<Stage *>()->isAnimating());
    }

    void mutesOnKeyMOutsideTextFields()
    {
        GameDriver game;
        game.key(Qt::Key_M);
        QVERIFY(!Volume::instance().isMuted());
        game.key(Qt::Key_M);
        QVERIFY(SettingsFile(game.dataDir()).getValue("sound/muted").toBool());
        game.press("Jogar");
        game.key(Qt::Key_M);
        QVERIFY(Volume::instance().isMuted());
        game.key(Qt::Key_F11);
        QVERIFY(game.window().isFullScreen());
    }

    void usesDefaultsForCorruptSettingsFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("binary") << QByteArray("\x89PNG\r\n[\0\xff=", 10);
        QTest::newRow("bad values") << QByteArray(
            "language=klingon\n[look]\ntextSize=9000\nhighContrast=7\n[sound]\nmusic=loud\n");
    }

    void usesDefaultsForCorruptSettingsFile()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        writeFile(folder.filePath("settings.ini"), bytes);
        {
            SettingsFile settings(folder.path());
            settings.bindPreferences(Theme::instance(), Volume::instance(), false);
            QVERIFY(Theme::looks() == Looks() && Volume::instance().music() == Volume::UsualMusic);
            QCOMPARE(settings.getLanguage().getCode(), "pt_BR");
            settings.setLanguage(Language::getEnglish());
        }
        QVERIFY(readFile(folder.filePath("settings.ini")).contains("language=en"));
    }

    void reportsCorruptSettingsFileOnce()
    {
        GameDriver game;
        writeFile(game.dataDir() + "/settings.ini", QByteArray("\x89PNG\r\n[\0\xff=", 10));
        game.restart();
        QTRY_VERIFY(game.shows("settings.ini.damaged"));
        game.restart();
        QVERIFY(game.find("Jogar"));
    }

    void usesCorrectPluralForms()
    {
        const auto coins = [](int count) {
            return QCoreApplication::translate("duelo::PlayerHud", "%n coins", nullptr, count);
        };
        Language::getPortuguese().install();
        QCOMPARE(QStringList({coins(0), coins(1), coins(2)}).join(", "), "0 moedas, 1 moeda, 2 moedas");
        Language::getEnglish().install();
        QCOMPARE(QStringList({coins(0), coins(1), coins(2)}).join(", "), "0 coins, 1 coin, 2 coins");
    }

    void loadsFirstSettingsFormat()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("settings.ini"), readFile(getSourcePath("tests/fixtures/settings-v1.ini")));
        SettingsFile settings(folder.path());
        settings.bindPreferences(Theme::instance(), Volume::instance(), false);
        const Looks &read = Theme::looks();
        const Volume &volume = Volume::instance();
        QCOMPARE(settings.getLanguage().getCode(), "en");
        QCOMPARE(QList({read.textSize(), volume.music(), volume.effects()}), QList({125, 35, 60}));
        QVERIFY(read.highContrast() && read.reducedMotion() && volume.isMuted());
    }

    void loadsFirstReleaseSettings()
    {
        GameDriver game;
        writeFile(game.dataDir() + "/settings.ini", readFile(getSourcePath("tests/fixtures/release-1.0/settings.ini")));
        game.restart();
        QVERIFY(game.find("Play") && Theme::looks().highContrast() && !Theme::looks().reducedMotion());
        QCOMPARE(QList({Theme::looks().textSize(), Volume::instance().music(), Volume::instance().effects()}),
                 QList({125, 35, 60}));
    }

    void searchesDefaultBankPathsInOrder()
    {
        const QTemporaryDir top;
        const auto found = [&top] {
            return QDir(top.path()).relativeFilePath(findDefaultBankPath(top.filePath("work"), top.filePath("bin")));
        };
        writeFile(top.filePath("bin/source-tree.txt"), top.filePath("source").toUtf8());
        QCOMPARE(found(), "source/perguntas.csv");
        for (const QString folder : {"share/duelo", "source", "bin", "work"}) {
            writeFile(top.filePath(folder + "/perguntas.csv"), "x");
            QCOMPARE(found(), folder + "/perguntas.csv");
        }
    }
};

QTEST_MAIN(PreferencesTest)
#include "preferences_test.moc"
