#include "core/bank/bank_diagnostics.h"
#include "core/model/failure.h"
#include "tests/support/bank_outline.h"

#include <QTest>

using namespace duelo;

/** Validation of drafts and of whole banks. */
class QuestionBankTest : public QObject {
    Q_OBJECT

private slots:
    void reportsDraftProblemsByField()
    {
        DraftQuestion draft = DraftQuestion::createBlank();
        for (const int i : {0, 1, 3})
            draft.setAlternativeText(i, " x\r\n");
        QStringList summaries;
        for (const DraftProblem &issue : draft.validate())
            summaries.append(QString("%1 %2 %3")
                                 .arg(int(issue.getField()))
                                 .arg(issue.getAlternativeIndex())
                                 .arg(issue.getProblem().getCode()));
        QCOMPARE(summaries, QStringList({"0 -1 no-statement", "1 2 empty-alternative", "2 -1 no-right-answer",
                                         "1 1 identical-alternatives", "1 3 identical-alternatives"}));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, draft.toQuestion());
        draft.setStatement("Q?");
        draft.removeAlternative(2);
        draft.addAlternative("y");
        draft.setRightIndex(3);
        QVERIFY(draft.toQuestion() == test::parseOutline("Q?|x|x|x|*y"));
    }

    void fixesOrderIfAlternativeRefersToOthers()
    {
        const auto hasFixedOrder = [](const QString &text) {
            return DraftQuestion(test::parseOutline("Q?|*um|dois|três|" + text)).toQuestion().isOrderPreserved();
        };
        for (const QString text :
             {"Ninguna de las anteriores", "A y B son correctas", "As duas primeiras", "Las dos primeras", "Ni A ni B",
              "Todas las respuestas son correctas", "The first two", "Só as duas últimas estão certas",
              "Tanto A como B", "Solo A o B", "Solo la A o la C", "(a) o (b)", "Os dois primeiros", "Los tres últimos",
              "Apenas I", "I e II", "I, II e IV, apenas.", "Somente a afirmativa III está correta.", "II and III only"})
            QVERIFY2(hasFixedOrder(text), qPrintable(text));
        for (const QString text : {"As duas primeiras linhas", "Clases y objetos", "x y z", "O primeiro", "A B C",
                                   "D. Pedro I", "I/O", "I think so", "Só o primeiro `catch` executa"})
            QVERIFY2(!hasFixedOrder(text), qPrintable(text));
    }

    void sortsTopicsInNaturalOrder()
    {
        Questions questions;
        for (const char *topic : {"Zebra", "Árvore", "", "banana", "Zebra", "Aula 10", "Aula 2"})
            questions.append(test::parseOutline("Q?|*a|b|c|d", topic));
        const QuestionBank bank(questions);
        QCOMPARE(bank.getTopics(), QStringList({"Árvore", "Aula 2", "Aula 10", "banana", "Zebra"}));
    }

    void warnsAboutTopicSpelledTwoWays()
    {
        const auto countWarnings = [](const QString &first, const QString &second) {
            const BankDiagnostics findings(
                QuestionBank({test::parseOutline("Q?|*a|b|c|d", first), test::parseOutline("R?|a|*b|c|d", second)}));
            return std::ranges::count(findings.getProblems(), "twin-topics", &Problem::getCode);
        };
        QCOMPARE(countWarnings("Herança", "heranca"), 1);
        QCOMPARE(countWarnings("Herança", "Herança"), 0);
        QCOMPARE(countWarnings("C", "C++"), 0);
    }

    void detectsDuplicateIgnoringOrderAndSpacing()
    {
        const QuestionBank bank({test::parseOutline("Q r?|*a|b|c|d"), test::parseOutline("Q r?|*a|b|c|e"),
                                 test::parseOutline("Q  r?|d|c|b|*a")});
        const QList<Problem> problems = BankReview(bank).getProblems();
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems.first().getCode(), "small-bank");
        QCOMPARE(problems.last().getCode(), "repeated-question");
        QCOMPARE(problems.last().getLine(), 3);
        QVERIFY(problems.last().getMessage().contains(" 1,"));
    }
};

QTEST_GUILESS_MAIN(QuestionBankTest)
#include "question_bank_test.moc"
