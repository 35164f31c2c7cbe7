#include "tests/ui/support/inspection.h"
#include "tests/ui/support/tour.h"
#include "ui/theme/theme.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/**
 * Walks every screen, and fails on clipped text, weak contrast or a control with no name.
 * If DUELO_PICTURES names a folder, it also saves a picture of each as VARIANT/SCREEN.png.
 */
class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenIsWhole_data()
    {
        QTest::addColumn<int>("tour");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("assisted");
        for (int tour = 0; tour < allTours().size(); ++tour) {
            const auto row = [tour](const char *variant) -> QTestData & {
                return QTest::addRow("%s/%s", variant, qPrintable(allTours()[tour].first)) << tour;
            };
            row("pt") << "pt_BR" << QSize(1280, 720) << false;
            row("pt-small") << "pt_BR" << QSize(1024, 600) << false;
            row("en-small") << "en" << QSize(1024, 600) << false;
            row("pt-large") << "pt_BR" << QSize(2560, 1440) << false;
            row("en-large") << "en" << QSize(1920, 1200) << false;
            row("pt-assisted") << "pt_BR" << QSize(1024, 600) << true;
        }
    }

    void everyScreenIsWhole()
    {
        QFETCH(int, tour);
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(bool, assisted);
        const QString pictures = qEnvironmentVariable("DUELO_PICTURES");
        const QString folder = pictures + '/' + QString(QTest::currentDataTag()).section('/', 0, 0);
        GameDriver game({"--lang", language});
        game.resize(size);
        Looks looks = Theme::looks();
        looks.setReducedMotion(true);
        if (!pictures.isEmpty())
            Volume::instance().toggleMute();
        looks.setHighContrast(assisted);
        looks.setTextSize(assisted ? Looks::TextSizes.back() : Looks::TextSizes.front());
        Theme::instance().setLooks(looks);

        QStringList faults;
        int stops = 0;
        allTours()[tour].second(game, [&](const QString &name) {
            GameDriver::settle();
            ++stops;
            for (const QString &fault : inspect(game.window()))
                faults.append(name + ": " + fault);
            if (!pictures.isEmpty() && QDir().mkpath(folder))
                game.window().grab().save(folder + '/' + name + ".png");
        });
        QVERIFY(stops > 0);
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }
};

QTEST_MAIN(WalkTest)
#include "walk_test.moc"
