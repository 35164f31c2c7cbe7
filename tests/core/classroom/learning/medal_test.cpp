#include "core/classroom/learning/progress.h"
#include "core/model/random.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

class MedalTest : public QObject {
    Q_OBJECT

    static Question createQuestion(int number)
    {
        Question result = createSampleQuestions(number + 1).last();
        result.setTopic("Classes");
        return result;
    }

    /** Spaces separate days. Each letter is a question: uppercase if it was answered right. */
    static Medal getMedalAfter(const QString &script)
    {
        Progress progress;
        QDate day(2026, 3, 1);
        for (const QChar letter : script) {
            if (letter == ' ')
                day = day.addDays(1);
            else
                progress.recordAnswer(createQuestion(letter.toLower().unicode() - 'a'), letter.isUpper(), day);
        }
        return progress.getMedals().value("Classes", Medal::None);
    }

private slots:
    void awardsAMedalPerQualifyingDay()
    {
        QCOMPARE(getMedalAfter("ABC"), Medal::None);
        QCOMPARE(getMedalAfter("ABC DEF"), Medal::Bronze);
        QCOMPARE(getMedalAfter("ABC DEF   GxHI"), Medal::Silver);
        QCOMPARE(getMedalAfter("ABC DEF GHI JKL"), Medal::Gold);
        QCOMPARE(getMedalAfter("ABC DEF GHI JKL MNO"), Medal::Gold);
    }

    void awardsGoldAfterAPerfectFirstDay()
    {
        QCOMPARE(getMedalAfter(QString("ABCDEFGHIJKLMNO ").repeated(4)), Medal::Gold);
    }

    void countsAMissedQuestionOnALaterDay() { QCOMPARE(getMedalAfter("abcdef ABC DEF"), Medal::Bronze); }

    void awardsNothingForRepetition()
    {
        QCOMPARE(getMedalAfter(QString("ABCDEFGHIJKLMNO").repeated(5)), Medal::None);
        QCOMPARE(getMedalAfter(QString("ABCDE ").repeated(30)), Medal::None);
        QCOMPARE(getMedalAfter("abcABC defDEF ghiGHI"), Medal::None);
        QCOMPARE(getMedalAfter("mnoABC mnoDEF mnoGHI"), Medal::None);
    }

    void keepsAMedalOnceAwarded()
    {
        Random random(1);
        Progress progress;
        Medal best = Medal::None;
        for (int answer = 0; answer < 400; ++answer) {
            progress.recordAnswer(createQuestion(random.generateInt(0, 14)), random.generateBool(answer < 300 ? 70 : 0),
                                  QDate(2026, 3, 1).addDays(answer / 8));
            const Medal current = progress.getMedals().value("Classes", Medal::None);
            QVERIFY(current >= best);
            best = current;
        }
        QCOMPARE(best, Medal::Gold);
    }

    void providesANameAndASymbolForEachMedal()
    {
        for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
            QCOMPARE("medal-" + getMedalName(medal).section(' ', 0, 0).toLower(), getMedalSymbol(medal));
            QVERIFY(QFile::exists(getSourcePath("resources/art/symbols/" + getMedalSymbol(medal) + ".svg")));
        }
    }
};

QTEST_GUILESS_MAIN(MedalTest)
#include "medal_test.moc"
