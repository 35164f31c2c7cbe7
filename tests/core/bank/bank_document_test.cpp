#include "core/bank/editing/bank_document.h"
#include "tests/support/bank_outline.h"

#include <QTest>

using namespace duelo;

/** Edits and search on the in-memory document. */
class BankDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void assignsNewIdToEditedDuplicate()
    {
        const Question original = test::parseOutline("Q?|*a|b|c|d");
        BankDocument document(QuestionBank({original}));
        document.insert(1, original);
        document.replace(1, test::parseOutline("R?|*a|b|c|d"));
        QVERIFY(document.getQuestions()[1].getId() != original.getId());
        document.restore(1, original);
        QVERIFY(document.remove(1) == original);
    }

    void updatesSearchIndexAfterEdits()
    {
        BankDocument document(QuestionBank({test::parseOutline("O que é Herança?|*a|b|c|d", "POO"),
                                            test::parseOutline("Q?|*herança|b|c|d", "", "Múltipla")}));
        QCOMPARE(document.find("HERANCA"), QList<int>({0, 1}));
        QCOMPARE(document.find("multipla  heran"), QList<int>{1});
        QCOMPARE(document.find("", "POO"), QList<int>{0});
        QCOMPARE(document.find("", ""), QList<int>{1});
        document.remove(0);
        document.insert(1, test::parseOutline("Laço?|*a|b|c|d"));
        document.replace(0, test::parseOutline("Q?|*a|b|c|d"));
        QCOMPARE(document.find("laco"), QList<int>{1});
        QVERIFY(document.find("heran").isEmpty());
    }

    void filtersOutDuplicateQuestions()
    {
        const BankDocument document(QuestionBank({test::parseOutline("P?|*a|b|c|d")}));
        const Questions candidates{test::parseOutline("P?|d|c|b|*a"), test::parseOutline("Q?|*a|b|c|d"),
                                   test::parseOutline("Q?|*a|b|c|d")};
        QCOMPARE(test::formatOutline(QuestionBank(document.filterNewQuestions(candidates))), "Q?|*a|b|c|d");
    }
};

QTEST_GUILESS_MAIN(BankDocumentTest)
#include "bank_document_test.moc"
