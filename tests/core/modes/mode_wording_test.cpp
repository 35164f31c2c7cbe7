#include "core/match/computer_opponent.h"
#include "core/model/language.h"
#include "core/model/player/roster.h"
#include "core/modes/mode_list.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"

#include <QFile>
#include <QTest>

using namespace duelo;

/** Tests that every mode's text is within the screens' length limits, in every language. */
class ModeWordingTest : public QObject {
    Q_OBJECT

    static void verifyMaxLength(const QString &text, int maxLength)
    {
        QVERIFY2(text.size() <= maxLength, qPrintable(text));
    }

    static void verifySymbolExists(const QString &symbol)
    {
        QVERIFY2(QFile::exists(test::getSourcePath("resources/art/symbols/" + symbol + ".svg")), qPrintable(symbol));
    }

    static void verifyMatchTextLengths(const Mode &mode)
    {
        Match match(mode, test::createSampleSetup(mode.getId(), mode.getDefaultLength()));
        std::array players{ComputerOpponent(0, 70, 1), ComputerOpponent(1, 70, 2)};
        while (!match.isOver()) {
            verifyMaxLength(match.createView().getStakeText(), 18);
            verifyMaxLength(match.createView().getProgressText(), 26);
            match.playAction(players.at(match.getTurn()).chooseAction(match).value());
        }
    }

private slots:
    void keepsTextWithinLengthLimits()
    {
        for (const Language &language : Language::getAll()) {
            language.install();
            for (const Mode &mode : getAllModes()) {
                verifySymbolExists(mode.getSymbol());
                verifyMaxLength(mode.getTagline(), 40);
                verifyMaxLength(mode.getDuration(), 18);
                QCOMPARE(mode.getHelpPoints().size(), 6);
                for (const HelpPoint &point : mode.getHelpPoints()) {
                    verifySymbolExists(point.getSymbol());
                    verifyMaxLength(point.getText(), 150);
                }
                for (const HelpPoint &point : mode.getGoalPoints()) {
                    verifySymbolExists(point.getSymbol());
                    verifyMaxLength(point.getTitle(), 24);
                    verifyMaxLength(point.getText(), 80);
                }
                for (const Character &character : Roster::getAll())
                    verifyMaxLength(mode.formatTraits(character), 40);
                verifyMatchTextLengths(mode);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ModeWordingTest)
#include "mode_wording_test.moc"
