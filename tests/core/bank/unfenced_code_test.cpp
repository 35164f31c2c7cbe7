#include "core/bank/editing/unfenced_code.h"

#include <QTest>

using namespace duelo;

/** Detection of code that has no fence. */
class UnfencedCodeTest : public QObject {
    Q_OBJECT

private slots:
    void fencesCodeBetweenProse()
    {
        QCOMPARE(fenceUnfencedCode("Consider:\nclass A {\n    int x;\n\n}\nWhat is x?", "java").value_or(""),
                 "Consider:\n```java\nclass A {\n    int x;\n\n}\n```\nWhat is x?");
        QCOMPARE(fenceUnfencedCode("def f():\n    return 1\nprint(f())", "").value_or(""),
                 "```\ndef f():\n    return 1\nprint(f())\n```");
    }

    void ignoresProseAndFencedCode()
    {
        QVERIFY(!fenceUnfencedCode("Consider:\nI. a class is a type;\nII. calling f() is legal;\nWhich hold?", ""));
        QVERIFY(!fenceUnfencedCode("```java\nint x = 1;\nx++;\n```", ""));
        QVERIFY(!fenceUnfencedCode("x = 1;", ""));
    }
};

QTEST_GUILESS_MAIN(UnfencedCodeTest)
#include "unfenced_code_test.moc"
