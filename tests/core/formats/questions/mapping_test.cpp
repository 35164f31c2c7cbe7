#include "core/files/file_error.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/mapping/key_row.h"
#include "core/formats/questions/mapping/mapping_file.h"
#include "core/formats/questions/mapping/role_correction.h"
#include "tests/support/bank_outline.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace duelo;

/** Line shapes, corrections of roles, typed keys and mapping files. */
class MappingTest : public QObject {
    Q_OBJECT

    using enum LineRole;

    using Roles = QList<std::pair<int, LineRole>>;

    static QuestionBank readText(const QString &text, ReadOptions options = {})
    {
        options.setKeepsSource(true);
        return BankReader::fromText(text, options);
    }

    /** Assigns each role to the shape of the line with that number. */
    static ReadOptions assignShapes(const QString &text, const Roles &roles)
    {
        const QList<SourceLine> lines = readText(text).getSourceLines();
        ReadOptions options;
        for (const auto &[number, role] : roles)
            options = RoleCorrection(lines, LineShape::classifyLines(lines), {number - 1}, role, options)
                          .applyToShapes(options);
        return options;
    }

    static QString formatQuestions(const QuestionBank &bank)
    {
        return test::formatOutline(QuestionBank(bank.getQuestions()));
    }

    static bool hasProblem(const QuestionBank &bank, const QString &code)
    {
        return std::ranges::contains(bank.getProblems(), code, &Problem::getCode);
    }

    static constexpr const char *KeylessExam =
        "<q> One?\n~ w\n~ x\n~ y\n<q> Two?\n~ p\n~ q\n~ r\n<q> Three?\n~ k\n~ l\n~ m\n";

private slots:
    void splitsDelimitedRecordsAndReportsTheirKeysAsGuesses()
    {
        const QString text = "One?#ww#xx#yy#2\nTwo?#pp#qq#rr#3\n";
        const QuestionBank bank = readText(text, assignShapes(text, {{1, Statement}, {2, Statement}}));
        QCOMPARE(bank.getQuestions().size(), 2);
        QVERIFY(formatQuestions(bank).contains("One?|ww|*xx|yy"));
        QVERIFY(formatQuestions(bank).contains("Two?|pp|qq|*rr"));
        QVERIFY(hasProblem(bank, "guessed-key"));
    }

    void buildsQuestionsFromShapeRoles_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Roles>("roles");
        const Roles keyed{{1, Statement}, {2, LineRole::Alternative}, {5, Key}};
        const Roles marked{{1, Statement}, {2, LineRole::Alternative}, {3, RightAlternative}};
        QTest::newRow("letter key")
            << "[1] One?\nA> ww\nB> xx\nC> yy\nSolution => B\n[2] Two?\nA> pp\nB> qq\nC> rr\nSolution => C\n"
            << keyed;
        QTest::newRow("text key") << "#Q One?\nA ww\nB xx\nC yy\n^ xx\n\n#Q Two?\nA pp\nB qq\nC rr\n^ rr\n" << keyed;
        QTest::newRow("unlettered, number") << "One?\nww\nxx\nyy\n2\nTwo?\npp\nqq\nrr\n3\n" << keyed;
        QTest::newRow("unlettered, from 0") << "One?\nxx\nww\nyy\n0\nTwo?\npp\nqq\nrr\n2\n" << keyed;
        QTest::newRow("unlettered, repeated text") << "One?\nww\nxx\nyy\nxx\nTwo?\npp\nqq\nrr\nrr\n" << keyed;
        QTest::newRow("numbered alternatives")
            << "Q: One?\n1) ww\n2) xx\n3) yy\nOk: 2\nQ: Two?\n1) pp\n2) qq\n3) rr\nOk: 3\n"
            << keyed;
        QTest::newRow("prefix mark") << "? One?\n- ww\n+ xx\n- yy\n? Two?\n- pp\n- qq\n+ rr\n" << marked;
        QTest::newRow("suffix mark") << "One?\nww\nxx <--\nyy\n\nTwo?\npp\nqq\nrr <--\n" << marked;
        QTest::newRow("HTML elements") << "<h3>One?</h3>\n<li>ww</li>\n<li class=ok>xx</li>\n<li>yy</li>\n"
                                          "<h3>Two?</h3>\n<li>pp</li>\n<li>qq</li>\n<li class=ok>rr</li>\n"
                                       << marked;
        QTest::newRow("only the key is marked") << "One?\nww\n>xx\nyy\n\nTwo?\npp\nqq\n>rr\n" << marked;
        const Roles oneLine{{1, Statement}, {2, LineRole::Alternative}, {3, Key}};
        QTest::newRow("letters on one line")
            << "@ One?\n[a] ww [b] xx [c] yy\n=> b\n@ Two?\n[a] pp [b] qq [c] rr\n=> c\n"
            << oneLine;
        QTest::newRow("separators on one line") << "@ One?\nww / xx / yy\n=> xx\n@ Two?\npp / qq / rr\n=> rr\n"
                                                << oneLine;
        QTest::newRow("question on one line") << "@ One? a) ww b) xx c) yy R: b\n@ Two? a) pp b) qq c) rr R: c\n"
                                              << Roles{{1, Statement}};
        QTest::newRow("key list") << "{1} One?\n~ ww\n~ xx\n~ yy\n{2} Two?\n~ pp\n~ qq\n~ rr\n\n2-C 1-B\n"
                                  << Roles{{1, Statement}, {2, LineRole::Alternative}, {10, Key}};
    }

    void buildsQuestionsFromShapeRoles()
    {
        QFETCH(QString, text);
        QFETCH(Roles, roles);
        const QuestionBank bank = readText(text, assignShapes(text, roles));
        const QString first = text.startsWith("One?\nxx") ? "One?|*xx|ww|yy" : "One?|ww|*xx|yy";
        QCOMPARE(test::formatOutline(bank), first + " // Two?|pp|qq|*rr");
    }

    void joinsListingsAndWrappedLines()
    {
        const QString text = "<q> Prints?\n```c\n- x;\n```\n~ one and\na half\n~ two\n=> a\n% Since\nit does\n";
        const QuestionBank bank = readText(
            text, assignShapes(text, {{1, Statement}, {5, LineRole::Alternative}, {8, Key}, {9, Explanation}}));
        QCOMPARE(formatQuestions(bank), "Prints?\n```c\n- x;\n```|*one and\na half|two");
        QCOMPARE(bank.getQuestions()[0].getExplanation(), "Since\nit does");
    }

    void keepsTextThatResemblesPrefixOrMark()
    {
        const QString text = "Java: which one?\n+ TCP (reliable)\n- int*\n- -1\nJava: and now?\n- x\n+ y\n";
        const QuestionBank bank =
            readText(text, assignShapes(text, {{1, Statement}, {7, RightAlternative}, {4, LineRole::Alternative}}));
        QCOMPARE(formatQuestions(bank), "Java: which one?|*TCP (reliable)|int*|-1 // Java: and now?|x|*y");
    }

    void keepsSymbolsThatTouchUnletteredAlternatives()
    {
        const QString text = "Which header?\n<stdio.h>\n<math.h>\n=> a\n";
        const QuestionBank bank =
            readText(text, assignShapes(text, {{1, Statement}, {2, LineRole::Alternative}, {4, Key}}));
        QCOMPARE(formatQuestions(bank), "Which header?|*<stdio.h>|<math.h>");
    }

    void keepsSharedListingOfCorrectedQuestion()
    {
        const QString text = "Use o trecho abaixo nas questões 1 e 2.\n\n```java\nint x = 3;\nx++;\n```\n\n"
                             "1. One?\na) ww\nb) xx\nc) yy\nResposta: a\n\n2. Two?\na) pp\nb) qq\nResposta: b\n";
        ReadOptions options;
        options.setRoleOverrides({{11, Unused}});
        const QuestionBank bank = readText(text, options);
        QCOMPARE(bank.countErrors(), 0);
        QCOMPARE(bank.getQuestions()[0].getAlternatives().size(), 2);
        QVERIFY(bank.getQuestions()[0].getStatement().contains("int x = 3;"));
    }

    void takesNoKeyWhenTwoBasesFit()
    {
        const QString text = "One?\nww\nxx\nyy\n2\nTwo?\npp\nqq\nrr\n1\n";
        ReadOptions options = assignShapes(text, {{1, Statement}, {2, LineRole::Alternative}, {5, Key}});
        QVERIFY(readText(text, options).getQuestions().isEmpty());
        QVERIFY(readText(text, options).getDetection().isKeyAmbiguous());
        options.setKeyBase(0);
        QCOMPARE(formatQuestions(readText(text, options)), "One?|ww|xx|*yy // Two?|pp|*qq|rr");
    }

    void takesNoKeyWhenLetterIsAnotherAlternativesText()
    {
        const QString text = "<q> Oldest?\n~ C\n~ Go\n~ Java\n=> C\n";
        const QuestionBank bank =
            readText(text, assignShapes(text, {{1, Statement}, {2, LineRole::Alternative}, {5, Key}}));
        QCOMPARE(test::formatOutline(bank), "E1:ambiguous-key");
    }

    void rejectsQuestionWhoseLettersSkipOne()
    {
        const QString text = "<q> One?\nA> ww\nB> xx\nC> yy\n=> b\n";
        ReadOptions options = assignShapes(text, {{1, Statement}, {2, LineRole::Alternative}, {5, Key}});
        options.setRoleOverrides({{2, Unused}});
        QCOMPARE(test::formatOutline(readText(text, options)), "E1:bad-roles");
    }

    void keepsParsedQuestionsThatWereNotCorrected()
    {
        const QString text =
            "1. One?\na) ww\nb) xx\nc) yy\nd) zz\nResposta: b\n\n2. Two?\na) pp\nb) qq\nc) rr\nd) ss\nResposta: c\n";
        ReadOptions options;
        options.setRoleOverrides({{12, Unused}});
        QCOMPARE(test::formatOutline(readText(text, options)), "One?|ww|*xx|yy|zz // Two?|pp|qq|*rr");
    }

    void reportsLinesWithoutRole()
    {
        const QString text = "<q> One?\n~ ww\n~ xx\n=> b\n\n%% page 1\n";
        ReadOptions options = assignShapes(text, {{1, Statement}, {2, LineRole::Alternative}, {4, Key}});
        QCOMPARE(test::formatOutline(readText(text, options)), "One?|ww|*xx // W6:skipped-line");
        options.setRoleOverrides({{6, Unused}});
        QCOMPARE(test::formatOutline(readText(text, options)), "One?|ww|*xx");
    }

    void offersOnlyOtherLinesOfTheSameShape()
    {
        const QList<SourceLine> lines = readText(KeylessExam).getSourceLines();
        const RoleCorrection correction(lines, LineShape::classifyLines(lines), {0}, Topic, {});
        QCOMPARE(correction.getSimilarIndexes(), (QList{4, 8}));
    }

    void assignsTypedKeysOnlyWhenTheirCountMatches()
    {
        ReadOptions options = assignShapes(KeylessExam, {{1, Statement}, {2, LineRole::Alternative}});
        const QuestionBank bank = readText(KeylessExam, options);
        const KeyRow row(bank);
        QCOMPARE(row.countMissingKeys(), 3);
        QVERIFY(!row.parse("bc", 1));
        QVERIFY(!row.parse("bcd", 1));
        QCOMPARE(row.parse("c", 5).value(), (KeyRow::Keys{{5, {2}}}));
        QCOMPARE(row.parse("b ? a", 1).value(), (KeyRow::Keys{{1, {1}}, {9, {0}}}));
        QCOMPARE(row.parse("1-B 3-A 2-C", 1).value(), row.parse("bca", 1).value());
        options.setKeyOverrides(row.parse("b, c, a+b", 1).value());
        QCOMPARE(test::formatOutline(readText(KeylessExam, options)), "One?|w|*x|y // Two?|p|q|*r // Three?|*k|*l|m");
    }

    void readsMappingOfVersion1()
    {
        const QByteArray bytes = test::readFile(test::getSourcePath("tests/fixtures/mapping-v1.json"));
        const ReadOptions options = MappingFile::parse(bytes);
        QCOMPARE(test::formatOutline(BankReader::read(test::getSourcePath("tests/fixtures/mapping-v1.txt"), options)),
                 "One?|w|*x|y // Two?|p|q|*r");
        QCOMPARE(MappingFile::serialize(MappingFile::parse(MappingFile::serialize(options))),
                 MappingFile::serialize(options));
    }

    void appliesOnlyShapeRolesToEditedFile()
    {
        const ReadOptions options =
            MappingFile::parse(test::readFile(test::getSourcePath("tests/fixtures/mapping-v1.json")));
        QString text = QString::fromUtf8(test::readFile(test::getSourcePath("tests/fixtures/mapping-v1.txt")));
        const QuestionBank bank = readText(text.replace("~ w\n~ x", "~ x\n~ w"), options);
        QVERIFY(hasProblem(bank, "stale-mapping"));
        QCOMPARE(formatQuestions(bank), "Two?|p|q|*r");
    }

    void refusesInvalidMapping()
    {
        for (const char *bytes : {"", "[]", R"({"format":"duelo-mapping","version":2})",
                                  R"({"format":"duelo-mapping","version":1,"shapes":{"text":"title"}})",
                                  R"({"format":"duelo-mapping","version":1,"source":"0","keys":{"1":"Z"}})",
                                  R"({"format":"duelo-mapping","version":1,"keys":{"1":"A"}})"})
            QVERIFY_THROWS_EXCEPTION(FileError, MappingFile::parse(bytes));
    }
};

QTEST_GUILESS_MAIN(MappingTest)
#include "mapping_test.moc"
