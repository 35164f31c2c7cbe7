#include "core/formats/questions/bank_reader.h"
#include "tests/support/bank_outline.h"
#include "tests/support/paths.h"

#include <QSet>
#include <QTest>

using namespace duelo;

/** Parsing of the shipped banks. The scripts in tests/bank check the questions' content. */
class ShippedBankTest : public QObject {
    Q_OBJECT

    /** Reads the bank of version 1.0, which has no notes file. */
    static Questions readReleasedBank(const Language &language)
    {
        const QString name = language == Language::getEnglish() ? "questions.csv" : "perguntas.csv";
        return BankReader::read(test::getSourcePath("tests/fixtures/release-1.0/" + name)).getQuestions();
    }

    static QSet<QUuid> collectIds(const Questions &questions)
    {
        QSet<QUuid> ids;
        for (const Question &question : questions)
            ids.insert(question.getId());
        return ids;
    }

    static bool hasNotes(const Question &question)
    {
        return !question.getTopic().isEmpty() && !question.getExplanation().isEmpty();
    }

private slots:
    void readsShippedBanksWithoutProblems()
    {
        for (const Language &language : Language::getAll()) {
            const QuestionBank bank = BankReader::readBuiltIn(language);
            QCOMPARE(test::formatOutline(QuestionBank({}, {}, bank.getProblems())), "");
            QVERIFY(bank.getQuestions().size() >= 500);
            QCOMPARE(collectIds(bank.getQuestions()).size(), bank.getQuestions().size());
            for (const Question &question : bank.getQuestions()) {
                const bool hasNumberedItems = question.getStatement().contains("\nII. ");
                QVERIFY2(hasNotes(question) && question.isOrderPreserved() == hasNumberedItems,
                         qPrintable(question.getStatement()));
            }
        }
    }

    void appliesShippedNotesToReleasedBank()
    {
        for (const Language &language : Language::getAll()) {
            const Questions questions = readReleasedBank(language);
            QCOMPARE(questions.size(), 210);
            for (const Question &question : questions)
                QVERIFY2(hasNotes(question) && !question.hasExplicitId(), qPrintable(question.getStatement()));
        }
    }

    void preservesIdsExceptOfReplacedQuestions()
    {
        const QList<int> replacedLines = {1, 10, 45, 66, 68, 85, 86, 127, 138, 148, 172, 190};
        for (const Language &language : Language::getAll()) {
            const QSet<QUuid> currentIds = collectIds(BankReader::readBuiltIn(language).getQuestions());
            const Questions releasedQuestions = readReleasedBank(language);
            QList<int> linesWithLostId;
            for (int i = 0; i < releasedQuestions.size(); ++i) {
                if (!currentIds.contains(releasedQuestions[i].getId()))
                    linesWithLostId.append(i + 1);
            }
            QCOMPARE(linesWithLostId, replacedLines);
        }
    }
};

QTEST_GUILESS_MAIN(ShippedBankTest)
#include "shipped_bank_test.moc"
