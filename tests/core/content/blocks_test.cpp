#include "core/content/blocks.h"

#include <QTest>

using namespace duelo;

class BlocksTest : public QObject {
    Q_OBJECT

    /** Each block as kind(language or name):text. */
    static QStringList describeBlocks(const QString &rawText)
    {
        QStringList parts;
        for (const Block &block : parseBlocks(rawText)) {
            const QString kind =
                QStringList{"prose", "listing", "diagram", "picture"}[static_cast<int>(block.getKind())];
            parts.append(kind + '(' + block.getLanguage() + block.getPictureName() + "):" + block.getText());
        }
        return parts;
    }

private slots:
    void splitsTextIntoBlocks_data()
    {
        QTest::addColumn<QString>("rawText");
        QTest::addColumn<QStringList>("expected");
        const auto addRow = [](const char *name, const QString &rawText, const QStringList &expected) {
            QTest::newRow(name) << rawText << expected;
        };
        addRow("blank text", " \n", {});
        addRow("fence", "What?\n\n```Java\nclass A {\n    int x;\n\n}\n```\n\nWhy?",
               {"prose():What?", "listing(java):class A {\n    int x;\n\n}", "prose():Why?"});
        addRow("CRLF line endings", "A\r\n```c#\r\nint a;\r\n```\r\n", {"prose():A", "listing(c#):int a;"});
        addRow("tabs", "```\n\tif a:\n\t\tb\t# c\n```", {"listing():    if a:\n        b   # c"});
        addRow("indented fence", "  ``` py\n  if a:\n      b\n  ```", {"listing(py):if a:\n    b"});
        addRow("options", "```java title=\"A.java\" {1,3}\nint a;\n```", {"listing(java):int a;"});
        addRow("opens mid-line", "See: ```cpp\nint a;\nint b;``` and say",
               {"prose():See:", "listing(cpp):int a;\nint b;", "prose():and say"});
        addRow("code after the fence", "```int a;\nint b;```", {"listing():int a;\nint b;"});
        addRow("longer fence", "````\n```\nx\n```\n````", {"listing():```\nx\n```"});
        addRow("unclosed fence", "A\n```java\nint a;", {"prose():A", "listing(java):int a;"});
        addRow("lines between backticks", "In `int a;\n  int b;` what?",
               {"prose():In", "listing():int a;\n  int b;", "prose():what?"});
        addRow("lone backtick before a fence", "Is ` used?\n```\na\n```", {"prose():Is ` used?", "listing():a"});
        addRow("diagram", "```mermaid\nclassDiagram\nA <|-- B\n```", {"diagram(mermaid):classDiagram\nA <|-- B"});
        addRow("picture", "See ![v[0] in memory](img/foto (1).png) now",
               {"prose():See", "picture(img/foto (1).png):v[0] in memory", "prose():now"});
        addRow("picture with a title", "![](<a b.png> \"Title\")", {"picture(a b.png):"});
        addRow("picture in a listing", "```\n![a](b)\n```", {"listing():![a](b)"});
    }

    void splitsTextIntoBlocks()
    {
        QFETCH(QString, rawText);
        QFETCH(QStringList, expected);
        QCOMPARE(describeBlocks(rawText), expected);
    }

    void keepsOtherMarkupAsProse()
    {
        for (const QString rawText :
             {"a * b * c", "__init__", "List<String>", "$this->x", "# a\n  - b", "[a](b)", "a ` b", "```", "![a]",
              "Use `![a](b)`", "Is ```int a;``` right?", "```int a;```\nWhy?"})
            QCOMPARE(describeBlocks(rawText), QStringList{"prose():" + rawText});
        QCOMPARE(parseBlocks("Is ```int a;``` right?").first().toMarkedText().getPlainText(), "Is int a; right?");
    }

    void formatsSpokenTextAndSummary()
    {
        const QString rawText = "Is `x` set?\n```java\nint x;\n  x++;\n```\n![A stack](s.png)";
        QCOMPARE(formatSpokenText(rawText), "Is x set?\nint x;\n  x++;\nPicture: A stack");
        QCOMPARE(formatSummaryText(rawText), "Is x set? int x; x++; [Picture: A stack]");
    }

    void describesDiagramRelationsInSpokenText()
    {
        const QString rawText = "See:\n```\nclassDiagram\nAnimal <|-- Cat\n```";
        QCOMPARE(formatSpokenText(rawText),
                 "See:\nClass diagram.\nClass Animal.\nClass Cat.\nCat inherits from Animal.");
        QCOMPARE(formatSummaryText(rawText), "See: [Diagram: Animal, Cat]");
    }

    void fallsBackToListingWithWarningOnInvalidDiagram()
    {
        const Block block = parseBlocks("```mermaid\nclassDiagram\nA <|-- B\nA ==> C\n```").first();
        QCOMPARE(block.getKind(), Block::Kind::Listing);
        QCOMPARE(block.getLines().size(), 3);
        QVERIFY2(block.getWarning().contains("Line 3 of the diagram (A ==> C)"), qPrintable(block.getWarning()));
        QCOMPARE(parseBlocks("```java\nA ==> C\n```").first().getWarning(), "");
    }

    void parsesUnclosedMarkupInLinearTime()
    {
        for (const QString unit : {"![", "![a](", "![[a]", " ", "`a` ", "(", "\t\n"}) {
            const QString rawText = "![a](x" + unit.repeated(100'000) + "x";
            QCOMPARE(parseBlocks(rawText).size(), 1);
        }
    }
};

QTEST_GUILESS_MAIN(BlocksTest)
#include "blocks_test.moc"
