#include "core/files/file_error.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/table/cell_format.h"
#include "core/formats/table/table.h"
#include "core/render/pdf/printed_test.h"
#include "tests/support/bank_outline.h"
#include "tests/support/gif_file.h"
#include "tests/support/paths.h"
#include "tests/support/zip_file.h"

#include <QTemporaryDir>
#include <QTest>

using namespace duelo;

/** Parsing of CSV and workbook tables, and of the questions in their columns. */
class TablesTest : public QObject {
    Q_OBJECT

    /** The XML of a row: one text cell for each "|"-separated part of `texts`, followed by `extraCells`. */
    static QByteArray createSheetRow(const QByteArray &texts, const QByteArray &extraCells = {})
    {
        QByteArray xml = "<row>";
        for (const QByteArray &text : texts.split('|'))
            xml += "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
        return xml + extraCells + "</row>";
    }

    static qsizetype findRightIndex(const Question &question)
    {
        return std::ranges::find_if(question.getAlternatives(), &Alternative::isRight) -
               question.getAlternatives().begin();
    }

    static QString getRightText(const Question &question)
    {
        return question.getAlternatives()[findRightIndex(question)].getText();
    }

private slots:
    void parsesColumnLayouts_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &file, const QString &expected) {
            QTest::newRow(name) << file << expected;
        };
        const QString header = "pergunta,a,b,c,d,correta\n";
        const QString q = "Q?|w|*x|y|z";
        const QString r = "R?|w|x|y|*z";
        row("forms of a letter", header + "Q?,w,x,y,z,b)\nR?,w,x,y,z,Letra D", q + " // " + r);
        row("a key that names a column", "question,option_1,option_2,option_3,option_4,answer\nQ?,w,x,y,z,Option 2", q);
        row("columns out of order", "gabarito;D;C;B;A;enunciado\nB;z;y;x;w;Q?", q);
        row("a number beside the statement", "Questão,Enunciado,A,B,C,D,Resposta\n1,Q?,w,x,y,z,B", q);
        row("a header of two rows", "Pergunta,Alternativas,,,,Correta\n,A,B,C,D,\nQ?,w,x,y,z,B", q);
        row("an unknown header", "Frage;Eins;Zwei;Drei;Vier;Lösung\nQ?;w;x;y;z;B\nR?;w;x;y;z;D",
            q + " // " + r + " // W0:guessed-columns // W1:skipped-line");
        row("lines wrapped by a spreadsheet", "\"pergunta,a,b,c,d,correta\"\n\n\"Q?,w,x,y,z,B\"\n\"R?,w,x,y,z,\"",
            q + " // E4:no-right-answer");
        row("decimal commas", "pergunta;a;b;c;d;correta\nQ?;1,5;2,5;3,5;4,5;2,5", "Q?|1,5|*2,5|3,5|4,5");
        row("a key equal to the count implies base 1", header + "Q?,w,x,y,z,2.0\nR?,w,x,y,z,4", q + " // " + r);
        row("a zero key implies base 0", header + "Q?,w,x,y,z,1\nS?,w,x,y,z,0", q + " // S?|*w|x|y|z");
        row("an ambiguous base", header + "Q?,w,x,y,z,2", q + " // W0:ambiguous-key");
        row("both bases", header + "R?,w,x,y,z,4\nS?,w,x,y,z,0", r + " // W0:ambiguous-key // E3:bad-key");
        row("headers from 0", "question,option0,option1,option2,option3,answer\nQ?,w,x,y,z,1", q);
        row("numbers that are texts", header + "Q?,4,3,2,1,4\nR?,10,20,30,40,20", "Q?|*4|3|2|1 // R?|10|*20|30|40");
        row("numbers that may be either", header + "Q?,4,3,2,1,4", "Q?|4|3|2|*1 // W0:ambiguous-key");
        row("a key of another kind", header + "Q?,w,x,y,z,B\nR?,w,x,y,z,D\nS?,w,x,y,z,2",
            q + " // " + r + " // E4:bad-key");
        row("one key of each kind", header + "Q?,w,x,y,z,B\nR?,ww,xx,yy,zz,zz", q + " // E3:bad-key");
        row("headers in snake case",
            "question_max_120_characters,answer_1_max_75,answer_2,answer_3,answer_4,correct_answer_s_choose_at_least_one\nR?,w,x,y,z,4.0E+00",
            r);
        row("several keys", header + "Q?,w,x,y,z,B\nS?,w,x,y,z,A e C", q + " // S?|*w|x|*y|z");
        row("a key retyped in capitals", header + "Q?,ww,xx,yy,zz,XX", "Q?|ww|*xx|yy|zz");
        row("texts that differ only in case", header + "Q?,string,String,yy,zz,String", "Q?|string|*String|yy|zz");
        row("an empty column keeps its letter", "pergunta,a,b,c,d,e,correta\nR?,w,,x,y,z,E\nS?,w,,x,y,z,B",
            r + " // E3:bad-key");
        row("an unquoted comma among numbers", header + "R?,w,x,y,z,4\nOra, Q?,1,2,3,4,2", r + " // E3:slipped-row");
        row("a stray separator", header + "R?,w,x,y,z,4\nQ?,w,x,y,z,2,", r + " // " + q);
        row("a missing separator", "pergunta;a;b;c;d;correta;nivel\nR?;w;x;y;z;4;1\nQ?w;x;y;z;2;3",
            r + " // E3:slipped-row");
        row("an unquoted comma beside a right answer",
            "pergunta,certa,errada 1,errada 2,errada 3\nQ?,w,x,y,z\nOra, R?,w,x,y,z", "Q?|*w|x|y|z // E3:slipped-row");
        row("a right answer and three more", "question,a1,a2,a3,correct answer\nR?,w,x,y,z", r);
        row("a right answer and four more", "pergunta,correta,a,b,c,d\nQ?,sim,w,x,y,z\nR?,não,w,x,y,z",
            "E0:unknown-columns");
        row("types and pictures",
            "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Correct Answer,Time in seconds,Image Link\n"
            "Text of the question (required),Type,a,b,c,d,The correct option (required),,\nQ?,Multiple Choice,w,x,y,z,2,30,\nS?,Poll,w,x,y,z,,30,\nT?,Multiple Choice,w,x,y,z,1,30,a.png\n,,,,,,,30,",
            q + " // W2:skipped-line // E4:not-multiple-choice // E5:has-media");
        row("no header, id and level", "1;Q?;Fácil;w;x;y;z;B;10\n2;R?;Médio;w;x;y;z;D;20",
            q + " // " + r + " // W0:guessed-columns");
        row("no header, five alternatives", "Q?,v,w,x,y,z,E\nR?,v,w,x,y,z,A",
            "Q?|v|w|x|y|*z // R?|*v|w|x|y|z // W0:guessed-columns");
        row("no header, key first", "B\tQ?\tw\tx\ty\tz\nD\tR?\tw\tx\ty\tz", q + " // " + r + " // W0:guessed-columns");
        row("fractions after", "question,answer1,fraction,answer2,fraction\nQ?,w,0,x,100\nR?,w,50,x,50",
            "Q?|w|*x // R?|*w|*x");
        row("fractions before", "question,fraction,answer,fraction,answer\nQ?,0,w,1,x", "Q?|w|*x");
        row("true or false", "afirmação;resposta\nQ.;V\nR.;Falso", "Q.|*True|False // R.|True|*False");
        row("true or false with no header", "Q.;true\nR.;false", "Q.|*True|False // R.|True|*False");
        row("true or false among multiple choice", header + "Q?,w,x,y,z,B\nR.,,,,,F\nS?,w,x,,,A",
            q + " // R.|True|*False // S?|*w|x");
        row("either of two keys", header + "Q?,w,x,y,z,B\nS?,w,x,y,z,A ou C", q + " // E3:bad-key");
        row("no key", "pergunta,a,b,c,d,nivel\nQ?,w,x,y,z,1", "E0:unknown-columns");
        row("no statement", "id,a,b,c,d,correta\n1,w,x,y,z,A", "E0:unknown-columns");
        row("a failed formula", header + "Q?,w,x,y,#NOME?,B", "Q?|w|*x|y|#NOME? // W2:spreadsheet-error");
    }

    void parsesColumnLayouts()
    {
        QFETCH(QString, file);
        QFETCH(QString, expected);
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file.toUtf8())), expected);
    }

    void appliesKeyBaseOption()
    {
        const QByteArray file = "pergunta,a,b,c,d,correta\nQ?,w,x,y,z,2";
        QVERIFY(BankReader::fromBytes(file).getDetection().isKeyAmbiguous());
        ReadOptions options;
        options.setKeyBase(0);
        const QuestionBank bank = BankReader::fromBytes(file, options);
        QCOMPARE(test::formatOutline(bank), "Q?|w|x|*y|z");
        QCOMPARE(bank.getDetection().getKeyBase(), 0);
        QVERIFY(!bank.getDetection().isKeyAmbiguous());
    }

    void readsNumericKeyAsTextWhenConfigured()
    {
        const QByteArray file =
            "Pergunta;A;B;C;D;Resposta\nQuanto é 1+1?;1;3;2;4;2\nQuanto é 2+2?;4;3;2;1;4\nQuanto é 1+2?;3;1;2;4;3\n";
        const DetectionResult guesses = BankReader::fromBytes(file).getDetection();
        QVERIFY(guesses.isKeyAmbiguous());
        QCOMPARE(guesses.getKeyExample().getStatement(), "Quanto é 1+2?");
        QStringList answers;
        for (const KeyInterpretation &reading : guesses.getKeyExample().getInterpretations())
            answers << reading.getAnswer();
        QCOMPARE(answers, QStringList({"2", "4", "3"}));

        ReadOptions options;
        options.setKeyIsText(true);
        const QuestionBank bank = BankReader::fromBytes(file, options);
        QVERIFY(!bank.getDetection().isKeyAmbiguous());
        answers.clear();
        for (const Question &question : bank.getQuestions())
            answers << getRightText(question);
        QCOMPARE(answers, QStringList({"2", "4", "3"}));
        QCOMPARE(test::formatOutline(BankReader::fromBytes("pergunta,a,b,c,d,correta\nQ?,D,C,B,A,A", options)),
                 "Q?|D|C|B|*A");
    }

    void balancesRightIndexesInShortPrintedTest()
    {
        QByteArray file = "Pergunta;Resposta correta;Errada 1;Errada 2;Errada 3\nQ1?;certa;x;y;z\n";
        for (int count = 2; count <= 8; ++count) {
            file += "Q" + QByteArray::number(count) + "?;certa;x;y;z\n";
            const Questions bank = BankReader::fromBytes(file).getQuestions();
            const Questions printed = PrintedTest("T", bank).getQuestions();
            QCOMPARE(printed.size(), count);
            QVERIFY(printed == PrintedTest("T", bank).getQuestions());
            QMap<qsizetype, int> countByRightIndex;
            for (const Question &question : printed) {
                QCOMPARE(getRightText(question), "certa");
                QVERIFY(2 * ++countByRightIndex[findRightIndex(question)] <= count);
            }
        }
    }

    void reportsColumnsAndAppliesRoleOverrides()
    {
        const QByteArray file = "Q?,ww,xx,yy,zz\nR?,aa,bb,cc,dd";
        const QuestionBank guessed = BankReader::fromBytes(file);
        QCOMPARE(test::formatOutline(guessed), "E0:unknown-columns");
        QList<ColumnRole> roles;
        for (const Column &column : guessed.getDetection().getColumns())
            roles.append(column.getRole());
        QCOMPARE(roles.size(), 5);
        QCOMPARE(guessed.getDetection().getColumns()[1].getSamples(), QStringList({"ww", "aa"}));
        roles[1] = ColumnRole::RightAnswer;
        ReadOptions options;
        options.setColumnRoles(roles);
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file, options)), "Q?|*ww|xx|yy|zz // R?|*aa|bb|cc|dd");
    }

    void appliesNumberFormatsToCells()
    {
        const QByteArray styles =
            "<numFmts><numFmt numFmtId='164' formatCode='&quot;R$&quot;\\ #,##0.00'/></numFmts>"
            "<cellXfs><xf numFmtId='0'/><xf numFmtId='9'/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs>";
        const QByteArray cells =
            "<c><v>0.30000000000000004</v></c><c s='1'><v>0.5</v></c><c s='2'><v>45689</v></c><c s='3'><v>2.5</v></c><c t='b'><v>1</v></c><c t='s'><v>0</v></c>";
        const QByteArray file = test::createWorkbookFile(
            {createSheetRow("pergunta|a|b|c|d|e|correta") + createSheetRow("Q_x000A_?", cells)},
            "<si><r><t>B</t></r><rPh><t>x</t></rPh></si>", styles);
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file)),
                 "Q\n?|0.3|*50%|01/02/2025|R$ 2.50|true // W2:date-cell");
    }

    void preservesFractionsUnitsAndSuperscripts()
    {
        QCOMPARE(CellFormat::fromBuiltInId(12).formatValue(1.0 / 3, false), "1/3");
        QCOMPARE(CellFormat::fromBuiltInId(13).formatValue(-2.35, false), "-2 7/20");
        QCOMPARE(CellFormat("?/8").formatValue(1.5, false), "12/8");
        QCOMPARE(CellFormat("0.0\" km\"").formatValue(5, false), "5.0 km");
        const QByteArray cells = "<c t='s'><v>0</v></c><c t='d'><v>2025-02-01T13:05:00</v></c>";
        const QByteArray file = test::createWorkbookFile(
            {createSheetRow("correta|pergunta|a|b") + createSheetRow("A|Q?", cells)},
            "<si><r><t>10</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>2</t></r></si>");
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file)), "Q?|*10²|01/02/2025 13:05 // W2:date-cell");
    }

    void assignsPictureToItsAnchorRow()
    {
        const QByteArray file = test::createZipFile(
            {{"xl/workbook.xml", "<w><sheet name='S' r:id='s'/></w>"},
             {"xl/_rels/workbook.xml.rels", "<R><R Id='s' Target='s.xml'/></R>"},
             {"xl/s.xml", "<s>" + createSheetRow("pergunta|a|b|correta") + createSheetRow("Q?|w|x|A") +
                              createSheetRow("R?|w|x|B") + "</s>"},
             {"xl/_rels/s.xml.rels", "<R><R Id='d' Type='/drawing' Target='d.xml'/></R>"},
             {"xl/d.xml",
              "<d><from><col>7</col><row>2</row></from><to><row>9</row></to><pic><blip r:embed='g'/></pic></d>"},
             {"xl/_rels/d.xml.rels", "<R><R Id='g' Target='a.gif'/></R>"},
             {"xl/a.gif", test::createGifFile()}});
        const Questions questions = BankReader::fromBytes(file).getQuestions();
        QCOMPARE(questions[0].getPictures().size(), 0);
        QCOMPARE(questions[1].getPictures().size(), 1);
    }

    void omitsHiddenAndStruckCellsOnlyFromQuestions()
    {
        const QByteArray styles =
            "<fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf fontId='1'/></cellXfs>";
        const QByteArray sheet =
            "<cols><col min='6' max='6' hidden='1'/></cols>" + createSheetRow("correta|a|b|c|pergunta|explicacao") +
            createSheetRow("A|w|x", "<c s='1' t='s'><v>1</v></c><c t='s'><v>0</v></c><c t='s'><v>1</v></c>") +
            createSheetRow("A|w|x|y|R?").replace("<row>", "<row hidden='1'>") +
            createSheetRow("A|w|x|y|S?").replace("<c ", "<c s='1' ");
        const QByteArray file = test::createWorkbookFile(
            {sheet}, "<si><r><t>Q</t></r><r><rPr><strike/></rPr><t> not</t></r><r><t>?</t></r></si><si><t>y</t></si>",
            styles);
        const QuestionBank bank = BankReader::fromBytes(file);
        QCOMPARE(test::formatOutline(bank), "Q?|*w|x // W0:hidden-content // W3:hidden-content // W4:hidden-content");
        QCOMPARE(bank.getQuestions().first().getExplanation(), "");
        const QTemporaryDir directory;
        QCOMPARE(Table::readFile(test::writeFile(directory.filePath("a.xlsx"), file)).first().getRows().size(), 4);
    }

    void readsHiddenSheetOnlyByName()
    {
        const QByteArray file = test::createZipFile(
            {{"xl/workbook.xml", "<w><sheet name='H' state='hidden' r:id='h'/><sheet name='S' r:id='s'/></w>"},
             {"xl/_rels/workbook.xml.rels", "<R><R Id='h' Target='h.xml'/><R Id='s' Target='s.xml'/></R>"},
             {"xl/h.xml", "<s>" + createSheetRow("pergunta|a|b|correta") + createSheetRow("Q?|w|x|A") + "</s>"},
             {"xl/s.xml", "<s/>"}});
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file)), "W0:hidden-content // E0:no-questions");
        ReadOptions options;
        options.setSheet("H");
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file, options)), "Q?|*w|x");
    }

    void appliesMergedCellToEachRowAndRejectsPictureInCell()
    {
        const QuestionBank bank = BankReader::fromBytes(test::createWorkbookFile(
            {createSheetRow("pergunta|a|b|correta|tema") + createSheetRow("Q?|w|x|A|Tipos") +
             createSheetRow("R?|w|x|B") + createSheetRow("S?|w|x|B", "<c t='e' vm='1'><v>#VALUE!</v></c>") +
             "<mergeCell ref='E2:E3'/>"}));
        QCOMPARE(test::formatOutline(bank), "Q?|*w|x // R?|w|*x // E4:has-media");
        QCOMPARE(bank.getQuestions().last().getTopic(), "Tipos");
    }

    void formatsElapsedTimeBeyond24Hours()
    {
        QCOMPARE(CellFormat("[h]:mm").formatValue(1.5 / 24, false), "01:30");
        QCOMPARE(CellFormat::fromBuiltInId(46).formatValue(26.5 / 24, false), "26:30");
        QCOMPARE(CellFormat("h:mm").formatValue(26.5 / 24, false), "02:30");
    }

    void printsDuplicateQuestionOnce()
    {
        const Question question = test::parseOutline("Q?|*a|b|c|d");
        QCOMPARE(PrintedTest("T", {question, test::parseOutline("R?|a|*b|c|d"), question}).getQuestions().size(), 2);
    }

    void stripsLetterPrefixesWhenPrinting()
    {
        const QuestionBank bank = BankReader::fromBytes("Pergunta;A;B;C;D;Correta\nQ?;a) w;b) x;c) y;d) z;B\n");
        QCOMPARE(getRightText(bank.getQuestions()[0]), "b) x");
        QCOMPARE(getRightText(PrintedTest("T", bank.getQuestions()).getQuestions()[0]), "x");
    }

    void readsFirstSheetWithQuestions()
    {
        const QByteArray header = createSheetRow("pergunta|a|b|c|d|correta");
        const QByteArray file =
            test::createWorkbookFile({createSheetRow("Leia-me"), header + createSheetRow("Q?|w|x|y|z|A"),
                                      header + createSheetRow("R?|w|x|y|z|B")});
        const QuestionBank bank = BankReader::fromBytes(file);
        QCOMPARE(test::formatOutline(bank), "Q?|*w|x|y|z // W0:other-sheet");
        QCOMPARE(bank.getDetection().getSheets(), QStringList({"S1", "S2", "S3"}));
        ReadOptions options;
        options.setSheet("S3");
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file, options)), "R?|w|*x|y|z");
        options.setSheet("S4");
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file, options)), "E0:unknown-sheet");
    }

    void readsGenericCsvAndXlsxTables()
    {
        const QTemporaryDir directory;
        const QString csv =
            test::writeFile(directory.filePath("a.csv"), "nome;e-mail\r\n\r\nSilva, Jo\xE3o; j@x.br\r\n");
        const QString xlsx = test::writeFile(directory.filePath("a.xlsx"),
                                             test::createWorkbookFile({createSheetRow("nome|e-mail") + "<row/>" +
                                                                       createSheetRow("Silva, João|j@x.br")}));
        for (const QString &path : {csv, xlsx}) {
            const QList<TableRow> rows = Table::readFile(path).first().getRows();
            QCOMPARE(rows.size(), 2);
            QCOMPARE(rows[1].getLine(), 3);
            QCOMPARE(rows[1].getCells(), QStringList({"Silva, João", "j@x.br"}));
        }
        QCOMPARE(Table::fromText(u"Ana Lima\nRui Reis").getRows().last().getCells(), QStringList{"Rui Reis"});
        QVERIFY_THROWS_EXCEPTION(FileError, Table::readFile(directory.filePath("none.csv")));
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
