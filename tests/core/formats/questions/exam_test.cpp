#include "core/formats/questions/bank_reader.h"
#include "core/formats/table/picture_cropper.h"
#include "tests/support/bank_outline.h"
#include "tests/support/gif_file.h"
#include "tests/support/zip_file.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace duelo;

/** Parsing of free-form exams from text, Markdown and Word. An ambiguous key must never produce a wrong answer. */
class ExamTest : public QObject {
    Q_OBJECT

    static QByteArray createRun(const QByteArray &text, const QByteArray &format = {})
    {
        return "<w:r><w:rPr>" + format + "</w:rPr><w:t>" + text + "</w:t></w:r>";
    }

    static QByteArray createParagraph(const QByteArray &runs, int level = -1)
    {
        const QByteArray numbering =
            "<w:numPr><w:ilvl w:val='" + QByteArray::number(level) + "'/><w:numId w:val='7'/></w:numPr>";
        return "<w:p><w:pPr>" + (level < 0 ? QByteArray() : numbering) + "</w:pPr>" + runs + "</w:p>";
    }

    static QuestionBank readWord(const QByteArray &body)
    {
        return BankReader::fromBytes(test::createZipFile(
            {{"word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"},
             {"word/_rels/document.xml.rels",
              "<R><R Id='g' Target='media/a.gif'/><R Id='e' Target='media/b.emf'/></R>"},
             {"word/media/a.gif", test::createGifFile()},
             {"word/media/b.emf", "drawing"},
             {"word/numbering.xml",
              "<w:numbering><w:abstractNum w:abstractNumId='3'>"
              "<w:lvl w:ilvl='0'><w:start w:val='1'/><w:numFmt w:val='decimal'/><w:lvlText w:val='Questão %1'/></w:lvl>"
              "<w:lvl w:ilvl='1'><w:start w:val='1'/><w:numFmt w:val='lowerLetter'/><w:lvlText w:val='(%2)'/></w:lvl>"
              "<w:lvl w:ilvl='2'><w:start w:val='1'/><w:numFmt w:val='upperRoman'/><w:lvlText w:val='%3.'/></w:lvl>"
              "</w:abstractNum><w:num w:numId='7'><w:abstractNumId w:val='3'/></w:num></w:numbering>"}}));
    }

    static void addIrregularLayoutRows()
    {
        const auto row = [](const QString &name, const QString &file, const QString &expected) {
            QTest::newRow(qPrintable(name.simplified())) << file << expected;
        };
        const QString list = "a) um\nb) dois\nc) três\n";
        const QString q = "Q?|um|*dois|três";
        const QString twoQuestions = "1. Q?\n" + list + "\n2. R?\n" + list + '\n';
        row("bold alone", "1. Q?\na) um\nb) **dois**\nc) três", q + " // W1:guessed-key");
        row("stars in code", "1. Q?\na) *p\nb) char *\nc) __init__\nR: c", "Q?|*p|char *|*__init__");
        row("an essay", "1. Disserte.\n\n2. Q?\n" + list + "R: b", q + " // E1:not-multiple-choice");
        row("a skipped letter", "1. Q?\na) um\nc) dois\nR: c", "E1:bad-syntax");
        row("Roman items", "1. Veja:\nI. x\nII. y\nQ?\n" + list + "R: b", "Veja:\nI. x\nII. y\n" + q);
        row("numbered items", "1. Veja:\n1. x\n2. y\nQ?\n" + list + "R: b", "Veja:\n1. x\n2. y\n" + q);
        row("lettered items", "1. Veja:\na) x\nb) y\nQ?\n" + list + "R: b", "Veja:\na) x\nb) y\n" + q);
        row("a fence", "1. Q?\n   ```\n   2. x\n\n     a) y\n   ```\n" + list + "R: b",
            "Q?\n```\n2. x\n\n  a) y\n```|um|*dois|três");
        row("listings as alternatives", "1. Q?\n\n- [ ]\n\n```\nx\n```\n\n- [x]\n\n```\ny\n```",
            "Q?|```\nx\n```|*```\ny\n```");
        row("no numbers and no blank lines", "Q?\n[ ] um\n[x] dois\n[ ] três\nR\n[x] um\n[ ] dois",
            q + " // R|*um|dois");
        row("comments on each letter", "1. Q?\n" + list + "R: b\nJustificativa:\na) não\nb) sim", q);
        row("numbered sections", "## 1. Tema\n\n1. Q?\n" + list + "R: b\n\n2. R?\n" + list + "R: a",
            q + " // R?|*um|dois|três");
        row("a title", "Prova 1\nNome: ___\n\n1. Q?\n" + list + "R: b", q + " // W1:skipped-line // W2:skipped-line");
        row("alternatives in a fence", "* Pergunta 1: Q?\n```\n" + list + "Resposta: b\n```", q);
        row("a diff fence", "1. Q?\n```diff\n- a) um\n+ b) dois\n- c) três\n```", q);
        row("a question on one line", "1. Q? a) um b) dois c) três Resposta: b", q);
        row("HTML layout", "<h4>\n1. Q?\n</h4>\n<p>a) um</p>\n<p>b) dois</p>\n<p>c) três</p>\n<b>Resposta: b</b>", q);
        row("HTML as content", "1. Qual tag?\n<p>x</p>\na) <br>\nb) <p>\nR: a", "Qual tag?\n<p>x</p>|*<br>|<p>");
        row("a mark after plain lines", "1. Q?\num\ndois (*)\ntrês", q);
        row("feedback in the alternatives", "1. Q?\na) um (errada, pois x)\nb) dois - Correta! Sim.\nc) três", q);
        row("verdicts as content", "1. Q?\na) I - correta; II - errada\nb) I - errada; II - correta",
            "E1:no-right-answer");
        row("a note after the alternatives", "1. Q?\n* [ ] um\n* [x] dois\n* [ ] três\n* **Obs:** é dois", q);
        row("feedback after the key", "1. Q?\n" + list + "R: b\na) não\nc) também não", q);
        row("paragraphs in each alternative", "1. Q?\n\na) x\n\ny\n\nb) y\n\nx\n\nR: b",
            "Q?|x\ny|*y\nx // W1:joined-alternative");
        row("a bare letter", "Q?\n" + list + "B", q + " // W1:guessed-key");
        row("bold in one question of three", "1. Q?\na) **um**\nb) x\n2. R?\n" + list + "3. S?\n" + list,
            "E1:no-right-answer // E4:no-right-answer // E8:no-right-answer");
        row("a letter that is also a text", "1. Q?\na) C\nb) Go\nc) Lua\nR: C", "E1:ambiguous-key");
        row("a letter among letter keys", "1. Q?\n" + list + "R: b\n2. R?\na) C\nb) Go\nc) Lua\nR: C",
            q + " // R?|C|Go|*Lua");
        row("a letter among text keys", "1. Q?\n" + list + "R: dois\n2. R?\na) C\nb) Go\nc) Lua\nR: C",
            q + " // R?|*C|Go|Lua");
        row("a number that is also a position", "1. Q?\na) 2\nb) 4\nR: 2", "E1:ambiguous-key");
        row("a key list that contradicts the answer", "1. Q?\n" + list + "R: b\n\n# Gabarito\n1. a", "E1:bad-key");
        row("a row of keys", twoQuestions + "Gabarito: B, A",
            q + " // R?|*um|dois|três // W1:guessed-key // W6:guessed-key");
        row("worked solutions", "1. Q?\n" + list + "## Resoluções\n1. Some.\nPortanto, a resposta é: **Item B**", q);
        row("certo or errado", "1. Julgue: x.\nGabarito: C\n2. Y.\nGabarito: (E) Errado",
            "Julgue: x.|*True|False // Y.|True|*False");
        row("a verdict after each item", "1. V ou F:\na) X. Verdadeiro.\nb) Y. Falso. Não.",
            "V ou F:\n\nX.|*True|False // V ou F:\n\nY.|True|*False");
        row("a shared listing",
            "Para as questões 1 e 2:\n```\nx\n```\n1. Q?\n" + list + "R: b\n2. Q?\na) y\nb) z\nR: a\n3. Q?\n" + list +
                "R: b",
            "Para as questões 1 e 2:\n```\nx\n```\n\n" + q + " // Para as questões 1 e 2:\n```\nx\n```\n\nQ?|*y|z // " +
                q);
        row("a short answer in a restarted section",
            "Q5. Q?\n" + list + "R: b\nQ1. S?\nR: x\nQ2. Q?\n" + list + "R: b\nQ1. S?\nQ2. Q?\n" + list + "R: b",
            q + " // " + q + " // " + q +
                " // E6:not-multiple-choice // W8:repeated-question // E13:not-multiple-choice // W14:repeated-question");
        row("a wrapped bullet between two marks", "1. Q?\n- um ✅\n- dois\ne meio\n- três ✅\n- x",
            "E0:unknown-format");
        row("numbered section titles", "## 1. A\nQ1. Q?\n" + list + "R: b\n## 2. B\nQ1. R?\n" + list + "R: a",
            q + " // R?|*um|dois|três");
        row("settings", "show correct answers: false\n\n1. Q?\n" + list + "R: b", q + " // W1:skipped-line");
        row("comment across the lines of a statement", "1. Q<!-- a resposta\nfica aqui -->?\n" + list + "R: b", q);
        row("hidden text", "<!--\n1. R?\n" + list + "R: a\n-->\n1. ~~Não~~ Q<!-- b -->?\n" + list + "R: b", q);
        row("hidden text in Markdown",
            "## ~~Não~~ Q?\n- [ ] um\n- [x] dois\n- [ ] três\n<!--\n## R?\n- [x] a\n- [ ] b\n-->", q);
        row("a regular expression", "1. Regex?\na) \\(a\\)\nb) (a)\nR: a", "Regex?|*\\(a\\)|(a)");
        row("LaTeX source", "\\documentclass{exam}\n\\begin{document}\n\\end{document}\n", "E0:unsupported-file");
        row("simple TeX", "1. \\(\\frac{1}{2}n^2 \\le \\Theta(n \\log n)\\) e $this->x, $y?\n" + list + "R: b",
            "(1/2)n² ≤ Θ(n log n) e $this->x, $y?|um|*dois|três");
        row("unsupported TeX", "1. $$\\sum_i i$$\n" + list + "R: b", "$$\\sum_i i$$|um|*dois|três // W1:formula");
    }

private slots:
    void parsesExamText_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString &name, const QString &file, const QString &expected) {
            QTest::newRow(qPrintable(name.simplified())) << file << expected;
        };
        const QString list = "a) um\nb) dois\nc) três\n";
        const QString q = "Q?|um|*dois|três";
        for (const QString head : {"1. Q?", "1) Q?", "01 - Q?", "(1) Q?", "Questão 1\n\nQ?", "### Q1. Q?", "**1. Q?**",
                                   "1.**Q?**", "**Questão 1:** Q?", "## Pregunta 1\n**Q?**", "1\\. Q?", "#### Q?"})
            row(head, head + '\n' + list + "Resposta: b", q);
        for (const QString statement : {"Question 1?", "Pergunta 2, qual?"})
            row(statement, statement + "\nA. um\nB. dois\nANSWER: B", statement + "|um|*dois");
        for (const QString alternatives :
             {"a) um\n*b) dois\nc) três", "(A) um\n(B) dois ✅\n(C) três",
              "- A. um\n- **B. dois** (correta)\n- C. três", "- [ ] um\n- [x] dois\n- [ ] três",
              "[ ] um\n[*] dois\n[ ] três", "( ) um\n(X) dois\n( ) três", "a) ( ) um\nb) (X) dois\nc) ( ) três",
              "- [ ] a) um\n- [X] b) dois\n- [ ] c) três", "a) um *b) dois c) três",
              "* **A)** um\n* **B)** dois\n* **C)** três\nR: B", "- um\n- dois\n- três\nAnswer: dois",
              "  1) um\n  2) dois\n  3) três\nGabarito: 2"})
            row(alternatives, "1. Q?\n" + alternatives, q);
        for (const QString key :
             {"**Resposta:** B", "**Resposta correta: b) dois**", "*Answer: (B)*", "> Respuesta correcta: Letra B.",
              "✅ Gabarito: **B**, pois sim", "Resposta: dois", "A resposta correta é a letra B",
              "Resposta: B - a classe", "<details><summary>Resposta</summary>\n\nB\n\n</details>", "#### Answer: B",
              "<details><summary>Show Answer</summary>Ans: B</details>", "Gabarito\n1. b",
              "## Gabarito comentado\n\n**1.** B - porque sim", "Gabarito: 1-B",
              "Answer key\n| Q | A |\n|--|--|\n| 1 | B |", "# Gabarito\n### Questão 1\nResposta: b", "1-b"})
            row(key, "1. Q?\n" + list + '\n' + key, q);
        for (const QString key : {"A classe decide", "A ou B", "A, B e C estão erradas", "D", "a) dois", "a) x e c) y"})
            row(key, "1. Q?\n" + list + "Resposta: " + key, "E1:bad-key");

        row("an alternative of two lines", "1. Q?\na) um\ne meio\nb) dois\nc) três\nResposta: b",
            "Q?|um\ne meio|*dois|três // W1:joined-alternative");
        row("two boxes on a line", "1. Q.\n( ) Verdadeiro ( ) Falso\n\n2. R.\n(X) Certo  ( ) Errado\n\nGabarito: 1-F",
            "Q.|Verdadeiro|*Falso // R.|*Certo|Errado");

        const QString twoQuestions = "1. Q?\n" + list + "\n2. R?\n" + list + '\n';
        row("keys across a table", twoQuestions + "Gabarito\n| 1 | 2 |\n|---|---|\n| B | A |",
            q + " // R?|*um|dois|três");
        row("a list that skips one", twoQuestions + "Gabarito\n1. b", q + " // E6:no-right-answer");
        row("numbering that restarts", "1. Q?\n" + list + "1. R?\n" + list + "Gabarito\n1. b",
            "E1:no-right-answer // E5:no-right-answer // W9:skipped-line // W10:skipped-line");
        row("two exams", "1. Q?\n" + list + "Gabarito\n1. b\n\n1. R?\n" + list + "Gabarito\n1. a",
            q + " // R?|*um|dois|três");
        row("a matching question is no key list",
            "1. Q?\n" + list + "2. R?\n" + list + "3. S?\n" + list + "R: 1.(C) 2.(A)",
            "E1:no-right-answer // E5:no-right-answer // E9:no-right-answer // W13:skipped-line");
        row("a key table under headings",
            twoQuestions + "# Gabarito\n## Parte 1\n| Q1 | B | Tema |\n| Q2 | A, C | Tema |",
            q + " // R?|*um|dois|*três // W12:skipped-line");
        row("bold that contradicts the answer", "1. Q?\na) **um**\nb) dois\nR: b", "E1:bad-key");
        row("horizontal rules instead of numbers",
            "Prova\n\n---\nQ?\n" + list + "\nrta: La respuesta correcta es: dois\n---\nR?\n- **`a)` um**\n- `b)` dois",
            q + " // R?|*um|dois // W1:skipped-line // W11:guessed-key");
        row("concatenated letters", "1. Q?\n" + list + "Answer: AC", "Q?|*um|dois|*três");
        row("an essay before the list", "1. Q?\n" + list + "2. Disserte.\n\nGabarito\n1. b",
            q + " // E5:not-multiple-choice");
        row("two lists of boxes under one number",
            "1. Q?\n- [ ] um\n- [x] dois\n- [ ] três\n\nR.\n- [x] um\n- [ ] dois", q + " // R.|*um|dois");
        row("several", "1. Q?\n" + list + "Respostas: a) um, c) três", "Q?|*um|dois|*três");
        row("several, a line each", "1. Q?\n" + list + "Respostas:\n- a) um\n- c) três", "Q?|*um|dois|*três");
        row("true or false", "1. Q?\n" + list + "R: b\n2. É assim.\nResposta: Falso", q + " // É assim.|True|*False");
        row("an asterisk that contradicts the answer", "1. Q?\n*" + list + "Resposta: b", "E1:bad-key");
        row("repeated and unsorted letters", "1. Q?\n*a) um\nb) dois\n*c) três\nResposta: C, A, C",
            "Q?|*um|dois|*três");
        addIrregularLayoutRows();
    }

    void parsesExamText()
    {
        QFETCH(QString, file);
        QFETCH(QString, expected);
        QCOMPARE(test::formatOutline(BankReader::fromText(file)), expected);
    }

    void readsHeadingAsTopicAndTextAfterKeyAsExplanation()
    {
        const Question question =
            BankReader::fromText("## Herança\n\n1. Q?\na) x\nb) y\n\n**Resposta:** b - Porque `sim`.\nE só.")
                .getQuestions()
                .first();
        QCOMPARE(question.getTopic(), "Herança");
        QCOMPARE(question.getExplanation(), "Porque `sim`.\nE só.");
    }

    void appliesFirstIsRightOnlyWhenNoQuestionHasKey()
    {
        ReadOptions options;
        options.setFirstIsRight(true);
        for (const QString file : {"1. Q?\na) w\nb) x\nc) y\nd) z", "question,A,B,C,D\nQ?,w,x,y,z",
                                   R"([{"question":"Q?","options":["w","x","y","z"]}])"}) {
            QVERIFY(BankReader::fromText(file).getQuestions().isEmpty());
            QVERIFY(BankReader::fromText(file).getDetection().hasNoKeys());
            QCOMPARE(test::formatOutline(BankReader::fromText(file, options)), "Q?|*w|x|y|z");
        }
        QCOMPARE(test::formatOutline(BankReader::fromText("1. Q?\na) w\n*b) x\n2. R?\na) w\nb) x", options)),
                 "Q?|w|*x // E4:no-right-answer");
    }

    void readsWordNumberingListingsAndColors()
    {
        const QByteArray mono = "<w:rFonts w:ascii='Consolas'/>";
        const QByteArray body =
            createParagraph(createRun("Vale 2") + createRun("10", "<w:vertAlign w:val='superscript'/>") +
                                createRun(" em ") + createRun("f", mono) + createRun("?"),
                            0) +
            createParagraph(createRun("if (a)", mono)) + createParagraph(createRun("  b();", mono)) +
            createParagraph(createRun("x"), 2) + createParagraph(createRun("y"), 2) +
            createParagraph(createRun("um"), 1) + createParagraph(createRun("dois", "<w:color w:val='FF0000'/>"), 1) +
            createParagraph(createRun("R?", "<w:b/>"), 0) +
            createParagraph(createRun("um") + "<w:del>" + createRun("!") + "</w:del>", 1) +
            createParagraph(createRun("dois"), 1) + createParagraph(createRun("Gabarito")) + "<w:tbl><w:tr><w:tc>" +
            createParagraph(createRun("2")) + "</w:tc><w:tc>" + createParagraph(createRun("A")) +
            "</w:tc></w:tr></w:tbl>";
        QCOMPARE(test::formatOutline(readWord(body)),
                 "Vale 2¹⁰ em `f`?\n```\nif (a)\n  b();\n```\nI. x\nII. y|um|*dois // R?|*um|dois // W1:guessed-key");
    }

    void omitsDeletedStruckAndHiddenWordText()
    {
        const QByteArray deletedParagraph = "<w:p><w:pPr><w:numPr><w:ilvl w:val='1'/><w:numId w:val='7'/></w:numPr>"
                                            "<w:rPr><w:del/></w:rPr></w:pPr><w:del>" +
                                            createRun("zero") + "</w:del></w:p>";
        const QByteArray body =
            createParagraph(createRun("Não ", "<w:strike/>") + createRun("Q?") + createRun(" é b", "<w:vanish/>"), 0) +
            deletedParagraph + createParagraph(createRun("um"), 1) + createParagraph(createRun("dois"), 1) +
            createParagraph(createRun("Resposta: b"));
        QCOMPARE(test::formatOutline(readWord(body)), "Q?|um|*dois");
    }

    void cropsPictureToVisibleArea()
    {
        QImage image(4, 10, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.setPixelColor(1, 0, Qt::blue);
        QBuffer file;
        QVERIFY(image.save(&file, "png"));
        const QImage cropped = QImage::fromData(PictureCropper().cropPicture(file.data(), {25'000, 0, 0, 50'000}));
        QCOMPARE(cropped.size(), QSize(3, 5));
        QCOMPARE(cropped.pixelColor(0, 0), QColor(Qt::blue));
    }

    void rejectsQuestionWithWordShape()
    {
        const QByteArray body = createParagraph(createRun("Q?") + "<a:prstGeom prst='straightConnector1'/>", 0) +
                                createParagraph(createRun("um"), 1) + createParagraph(createRun("dois"), 1) +
                                createParagraph(createRun("Resposta: b"));
        QCOMPARE(test::formatOutline(readWord(body)), "E1:has-media");
    }

    void reportsRoleAndQuestionOfEachLine()
    {
        ReadOptions options;
        options.setKeepsSource(true);
        const QuestionBank bank = BankReader::fromText(
            "Nome:\n# Tema\n1. Q?\na) x\nb) y\nR: b\nExplicação: z\n---\n2. R?\n*a) x\nb) y", options);
        using enum LineRole;
        QList<LineRole> roles;
        QList<int> questionLines;
        for (const SourceLine &line : bank.getSourceLines()) {
            roles.append(line.getRole());
            questionLines.append(line.getQuestionLine());
        }
        QCOMPARE(roles, (QList{Unused, Topic, Statement, Alternative, Alternative, Key, Explanation, Markup, Statement,
                               RightAlternative, Alternative}));
        QCOMPARE(questionLines, (QList{0, 0, 3, 3, 3, 3, 3, 0, 9, 9, 9}));
    }

    void readsWordPicturesAndRejectsEquations()
    {
        const QByteArray answerLines = createParagraph(createRun("um"), 1) + createParagraph(createRun("dois"), 1) +
                                       createParagraph(createRun("Resposta: a"));
        const QuestionBank bank =
            readWord(createParagraph(createRun("Q?") + "<wp:docPr descr='uml'/><a:blip r:embed='g'/>", 0) +
                     answerLines + createParagraph(createRun("R?") + "<a:blip r:embed='e'/>", 0) + answerLines +
                     createParagraph("<m:oMath><m:f><m:num><m:t>1</m:t></m:num></m:f></m:oMath>", 0) + answerLines);
        QVERIFY(test::formatOutline(bank).startsWith("Q?![uml](imagens/"));
        QVERIFY(test::formatOutline(bank).endsWith(".gif)|*um|dois // E5:has-media // E9:formula"));
        QCOMPARE(bank.getQuestions().first().getPictures().size(), 1);
    }
};

QTEST_GUILESS_MAIN(ExamTest)
#include "exam_test.moc"
