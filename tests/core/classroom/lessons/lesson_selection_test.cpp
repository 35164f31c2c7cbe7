#include "core/classroom/handouts/deadline.h"
#include "core/classroom/handouts/lesson_session.h"
#include "core/classroom/handouts/personal_code.h"
#include "tests/support/sample_match.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The choice of questions for a lesson. */
class LessonSelectionTest : public QObject {
    Q_OBJECT

private slots:
    void selectsQuestionsByTopicLevelAndLanguage()
    {
        Questions bank = createSampleQuestions(9);
        bank[0].setLevel(2);
        bank[3].setLevel(2);
        bank[3].setLanguage("C++");
        bank[1].setLevel(2);
        QCOMPARE(Lesson::filterQuestions(bank, {}, {}, {}).size(), 9);
        QVERIFY(Lesson::filterQuestions(bank, {bank[0].getTopic()}, {2}, "java") == Questions{bank[0]});
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Lesson(QUuid::createUuid(), "T", Lesson::Purpose::Study, {}));
    }

    void searchesEveryWordIgnoringAccentsAndCase()
    {
        const Questions bank = createSampleQuestions(3) << Question(
                                   "O que é herança?", {{"Reúso", true}, {"b", false}, {"c", false}, {"d", false}});
        QVERIFY(Lesson::searchQuestions(bank, "REUSO  heranca") == Questions{bank.last()});
        QCOMPARE(Lesson::searchQuestions(bank, "heranca nothing").size(), 0);
        QCOMPARE(Lesson::searchQuestions(bank, " ").size(), 4);
    }

    void parsesADeadlineAsTheEndOfItsDayOrMinute()
    {
        const QDateTime issueTime({2026, 3, 25}, {10, 0});
        QCOMPARE(Deadline::parse("25/03/2026", issueTime), QDateTime({2026, 3, 25}, {23, 59, 59, 999}));
        QCOMPARE(Deadline::parse("26/03/2026 8h30", issueTime), QDateTime({2026, 3, 26}, {8, 30, 59, 999}));
        QVERIFY(!Deadline::parse(" ", issueTime));
        for (const char *text : {"25/03/2026 09:00", "31/02/2027", "26/03/2026 25:00", "soon"})
            QVERIFY_THROWS_EXCEPTION(InvalidValue, Deadline::parse(text, issueTime));
    }

    void normalisesAPersonalCodeAndCatchesEachTypo()
    {
        const QUuid lessonId = QUuid::createUuidV5({}, QString("lesson"));
        const QUuid studentId = QUuid::createUuidV5({}, QString("Bia"));
        const QString code = PersonalCode::create(QByteArray::fromHex("00010203040506070f1f1e1d"), lessonId, studentId);
        QCOMPARE(code.left(12), "01234567FZYX");
        QCOMPARE(PersonalCode::parse(PersonalCode::format(code).toLower().replace('0', 'o').replace('1', 'l'), lessonId,
                                     studentId),
                 code);
        for (qsizetype index = 0; index < code.size(); ++index) {
            const QString typo = QString(code).replace(index, 1, code[index] == 'A' ? 'B' : 'A');
            QVERIFY_THROWS_EXCEPTION(InvalidValue, PersonalCode::parse(typo, lessonId, studentId));
        }
    }

    void shufflesAnAssessmentPerStudentAndReproducibly()
    {
        const Handout handout = Handout::create(
            {QUuid::createUuidV5({}, QString("lesson")), "T", Lesson::Purpose::Assessment, createSampleQuestions(8)});
        const auto listTexts = [&](const QString &nickname) {
            LessonSession session(
                handout,
                {QUuid::createUuid(), handout.getLessonId(), {QUuid::createUuidV5({}, nickname), nickname, {}}, {}, 0},
                {});
            std::pair<QStringList, QMap<QString, QStringList>> texts;
            for (; !session.isOver(); session.submitResponse(Response::fromIndex(0), 0)) {
                texts.first.append(session.getQuestion().getStatement());
                texts.second.insert(texts.first.last(), session.getQuestion().getAlternatives());
            }
            return texts;
        };
        QVERIFY(listTexts("Bia") == listTexts("Bia"));
        QVERIFY(listTexts("Bia").first != listTexts("Téo").first);
        QVERIFY(listTexts("Bia").second != listTexts("Téo").second);
    }
};

QTEST_GUILESS_MAIN(LessonSelectionTest)
#include "lesson_selection_test.moc"
