#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/parsing/html_text.h"
#include "tests/support/bank_outline.h"

#include <QStringEncoder>
#include <QTest>

using namespace duelo;

/** Parsing of the text formats, in their hand-written and exported variants. */
class TextFormatsTest : public QObject {
    Q_OBJECT

    static void addDataColumns()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("expected");
    }

    static void addDataRow(const char *name, const QByteArray &file, const QString &expected)
    {
        QTest::newRow(name) << file << expected;
    }

    static void compareOutline()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, expected);
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file)), expected);
    }

private slots:
    void parsesDueloFormat_data()
    {
        addDataColumns();
        const QByteArray validQuestion = "Q?,a-true,b-false,c-false,d-false\n";
        const QString expected = "Q?|*a|b|c|d";
        addDataRow("a delimiter for each line",
                   validQuestion + "R?;a, e-false;b-true;c-false;d-false\nS?\ta-true\tb-false\tc-false\td-false",
                   expected + " // R?|a, e|*b|c|d // S?|*a|b|c|d");
        addDataRow("padded by a spreadsheet", "Q?,a-true,b-false,c-false,d-false;;;\n;;;\n", expected);
        addDataRow("wrapped and padded", "\"Q?,\"\"a, e-true\"\",b-false,c-false,d-false\";;\n", "Q?|*a, e|b|c|d");
        addDataRow("offset by empty cells", ",," + validQuestion, expected);
        addDataRow("code with semicolons", "x++; y++; vale?,a;-true,b;-false,c;-false,d;-false",
                   "x++; y++; vale?|*a;|b;|c;|d;");
        addDataRow("a quotation before a comma", "\"Oi\", disse quem?,a-true,b-false,c-false,d-false",
                   "\"Oi\", disse quem?|*a|b|c|d");
        addDataRow("no sentence ending", "Em Java, uma classe,a-true,b-false,c-false,d-false",
                   "Em Java, uma classe|*a|b|c|d // W1:joined-statement");
        addDataRow("two sentence endings", "Q?,Sim., sempre-true,b-false,c-false,d-false",
                   "Q?,Sim.|*sempre|b|c|d // W1:joined-statement");
        addDataRow("an id column", "7," + validQuestion, "7," + expected + " // W1:joined-statement");
        addDataRow("a missing status", "Q?,a-true,b,c-false,d-false,e-false", "Q?|*a|b,c|d|e // W1:joined-alternative");
        addDataRow("a missing status among four", "Q?,a-true,b,c-false,d-false", "E1:no-status");
        addDataRow("a missing comma", "Q?,a-false b-true,c-false,d-false,e-false",
                   "Q?|*a-false b|c|d|e // W1:status-inside");
        addDataRow("no statement", "a-false,b-true,c-false,d-false,e-false", "E1:no-statement");
        addDataRow("an empty alternative", "Q?,a-true,-false,c-false,d-false", "E1:empty-alternative");
        addDataRow("identical alternatives", "Q?,a-true,A-false,c-false,c-false",
                   "Q?|*a|A|c|c // W1:identical-alternatives");
        addDataRow("an unclosed quote affects only its line",
                   "\"Q?,a-true,b-false,c-false,d-false\nR?,5\"-true,b-false,c-false,d-false",
                   "\"" + expected + " // R?|*5\"|b|c|d");
        addDataRow("lines are counted inside quotes", "\"Q\n?\",a-true,b-false,c-false,d-false\nR?",
                   "Q\n?|*a|b|c|d // E3:no-status");
        addDataRow("comments", "# Prova\n" + validQuestion + "// fim",
                   expected + " // W1:skipped-line // W3:skipped-line");
        addDataRow("a header that names a key", "pergunta,correta,errada1,errada2,errada3\n" + validQuestion,
                   expected + " // W1:skipped-line");
        addDataRow("in a code fence", "```csv\n" + validQuestion + "R?\n```\n", expected + " // E3:no-status");
        addDataRow("a repeat with another key", validQuestion + "Q?,b-true,a-false,c-false,d-false",
                   expected + " // Q?|*b|a|c|d // W2:conflicting-keys");
        addDataRow("eleven alternatives", "Q?,a-true" + QByteArray(",b-false").repeated(10),
                   "E1:too-many-alternatives");
        addDataRow("garbled", "HeranÃ§a?,a-true,b-false,c-false,d-false", "HeranÃ§a?|*a|b|c|d // W1:garbled-text");
        addDataRow("capitals are not garbled", "“IRMÃ”?,NÃO-true,ÂNGULO-false,c-false,d-false",
                   "“IRMÃ”?|*NÃO|ÂNGULO|c|d");
        addDataRow("a first question with no status", "R?,a,b,c,d\n" + validQuestion, expected + " // E1:no-status");
        addDataRow("a statement that starts as a sep line", "\"sep=;\n?\",a-true,b-false,c-false,d-false",
                   "sep=;\n?|*a|b|c|d");
        addDataRow("remarks on every line", "Q?,a-true,b-false,c-false,d-false,x\nR?,a-true,b-false,c-false,d-false,y",
                   expected + " // R?|*a|b|c|d // W1:extra-cells // W2:extra-cells");
        addDataRow("a remark on one line", validQuestion + "R?,a-true,b-false,c-false,d-false,y",
                   expected + " // E2:no-status");
        addDataRow("prose", "Uma carta.\nCom duas linhas.", "E0:unknown-format");
        addDataRow("blank", "\xEF\xBB\xBF \r\n", "E0:no-questions");
    }
    void parsesDueloFormat() { compareOutline(); }

    void detectsEncoding_data()
    {
        addDataColumns();
        const QByteArray alternatives = ",a-true,b-false,c-false,d-false\r\n";
        const QString expected = "Exceção é?|*a|b|c|d";
        const QString line = "Exceção é?" + alternatives;
        addDataRow("Windows", "Exce\xE7\xE3o \xE9?" + alternatives, expected + " // W0:not-utf8");
        addDataRow("Windows quotes", "\x93Oi\x94 \x96 d\x92\xE1gua?" + alternatives,
                   "“Oi” – d’água?|*a|b|c|d // W0:not-utf8");
        addDataRow("Windows money", "5 \x80 ou \xA3 5?" + alternatives, "5 € ou £ 5?|*a|b|c|d // W0:not-utf8");
        addDataRow("DOS", "Exce\x87\xC6o \x82?" + alternatives + "\x1A", expected + " // W0:not-utf8");
        addDataRow("Macintosh", "Exce\x8D\x8Bo \x8E?" + alternatives, expected + " // W0:not-utf8");
        addDataRow("a line added in another encoding", line.toUtf8() + "La\xE7o?" + alternatives,
                   expected + " // Laço?|*a|b|c|d // W0:not-utf8");
        addDataRow("UTF-16 with no byte order mark", QStringEncoder(QStringEncoder::Utf16BE).encode(line), expected);
        addDataRow("UTF-32", QStringEncoder(QStringEncoder::Utf32LE, QStringEncoder::Flag::WriteBom).encode(line),
                   expected);
        addDataRow("two files joined", "\xEF\xBB\xBFQ?" + alternatives + "\xEF\xBB\xBFR?" + alternatives,
                   "Q?|*a|b|c|d // R?|*a|b|c|d");
    }
    void detectsEncoding() { compareOutline(); }

    void appliesEncodingOption()
    {
        ReadOptions options;
        options.setEncoding("IBM850");
        const QByteArray file = "S\xE3o?,a-true,b-false,c-false,d-false";
        QCOMPARE(BankReader::fromBytes(file).getDetection().getEncoding(), "Windows-1252");
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file, options)), "SÒo?|*a|b|c|d");
        options.setEncoding("Klingon");
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file, options)), "E0:unknown-encoding");
    }

    void parsesAiken_data()
    {
        addDataColumns();
        const QByteArray list = "A. a\nB. b\nC. c\nD. d\n";
        const QByteArray validQuestion = "Q?\n" + list + "ANSWER: B\n";
        const QString expected = "Q?|a|*b|c|d";
        addDataRow("in Portuguese", "Q?\n\na) a\nb) b\nc) c\nd) d\n\nResposta: b)", expected);
        addDataRow("a title", "Prova 1\n\n" + validQuestion, expected + " // W1:skipped-line");
        addDataRow("a line of feedback", validQuestion + "Explicação: x\nR?\n" + list + "ANSWER: A",
                   expected + " // R?|*a|b|c|d");
        addDataRow("a statement that starts as JSON", "{\"a\": 1} " + validQuestion, "{\"a\": 1} " + expected);
        addDataRow("a missing answer", "R?\n" + list + validQuestion, expected + " // E1:no-right-answer");
        addDataRow("a missing last answer", validQuestion + "R?\n" + list, expected + " // E7:no-right-answer");
        addDataRow("a list in the statement", "Veja:\na) x\nb) y\n" + validQuestion, "Veja:\na) x\nb) y\n" + expected);
        addDataRow("an initial in the statement", "A. Turing?\n" + list + "ANSWER: A", "A. Turing?|*a|b|c|d");
        addDataRow("a letter past the list", "Q?\n" + list + "ANSWER: E", "E1:bad-key");
        addDataRow("two letters", "Q?\n" + list + "ANSWER: A, B", "Q?|*a|*b|c|d");
        addDataRow("a skipped letter", "Q?\nA. a\nB. b\nD. d\nE. e\nANSWER: D", "E1:bad-syntax");
        addDataRow("a wrapped alternative", "Q?\n" + list + "e mais\nANSWER: A",
                   "Q?|*a|b|c|d\ne mais // W1:joined-alternative");
    }
    void parsesAiken() { compareOutline(); }

    void parsesGift_data()
    {
        addDataColumns();
        const QByteArray validQuestion = "Q? {=a ~b ~c ~d}\n";
        const QString expected = "Q?|*a|b|c|d";
        addDataRow("no blank lines", validQuestion + "R\nS? {~a =b ~c ~d}\nT {T}\n::t:: U? {=a ~b ~c ~d}",
                   expected + " // R\nS?|a|*b|c|d // T|*True|False // U?|*a|b|c|d");
        addDataRow("blank lines among answers", "Q?\n{\n=a\n\n// c\n~b\n~c\n~d\n\n}", expected);
        addDataRow("an equals sign in an answer", "Q? {\n=x = 1\n~x == 1\n~c\n~d\n}", "Q?|*x = 1|x == 1|c|d");
        addDataRow("braces in a statement", "class A { int x; } compila? {=a ~b ~c ~d}",
                   "class A { int x; } compila?|*a|b|c|d");
        addDataRow("tags are text unless html", "Q? {=<br> ~<p> ~<img> ~List<T>}", "Q?|*<br>|<p>|<img>|List<T>");
        addDataRow("partial credit", "Q? {=a ~%50%b ~%-25%c ~d}", expected + " // W1:partial-credit");
        addDataRow("several answers", "Q? {~%50%a ~%50%b ~c ~d}", "Q?|*a|*b|c|d");
        addDataRow(
            "other types", "A {=x =y}\n\nB {#3:1}\n\nC {}\n\nD {=a -> b =c -> d}",
            "E1:not-multiple-choice // E3:not-multiple-choice // E5:not-multiple-choice // E7:not-multiple-choice");
        addDataRow("a picture", "[html]<img src\\=\"a.png\">Q? {=a ~b ~c ~d}", "E1:has-media");
        addDataRow("both marks", "Q? {\n~a\n~=b\n~==\n~d\n}", "Q?|a|*b|==|d");
        addDataRow("a fence", "Q?\n```\n// a\n\n  f() { }\n```\n{=a ~b}", "Q?\n```\n// a\n\n  f() { }\n```|*a|b");
        addDataRow("indented with entities", "[html]Q?<br>&nbsp;&nbsp;&nbsp;&nbsp;x&nbsp;y\n{=a ~b ~c ~d}",
                   "Q?\n    x y|*a|b|c|d");
        addDataRow("an unclosed brace affects only its question", "R? {=a ~b ~c ~d\n\n" + validQuestion,
                   expected + " // E1:bad-syntax");
    }
    void parsesGift() { compareOutline(); }

    void parsesMoodleXml_data()
    {
        addDataColumns();
        const auto question = [](const QByteArray &text) {
            QByteArray xml =
                "<question type='multichoice'><questiontext format='html'><text>" + text + "</text></questiontext>";
            for (const QByteArray &letter : QByteArrayList{"a", "b", "c", "d"})
                xml += "<answer fraction='" + QByteArray(letter == "b" ? "100.0" : "0") + "'><text>" + letter +
                       "</text></answer>";
            return xml + "</question>\n";
        };
        const QString alternatives = "|a|*b|c|d";
        addDataRow("a malformed question does not affect others",
                   "<quiz>\n" + question("a & b") + question("Q?") + "</quiz>",
                   "Q?" + alternatives + " // E2:bad-syntax");
        addDataRow("HTML outside CDATA", "<quiz>" + question("<p>Caf&eacute;<br/>quente</p>") + "</quiz>",
                   "Café\nquente" + alternatives);
        addDataRow("tags inside CDATA and comments",
                   "<quiz><!-- <question type='essay'> -->" + question("<![CDATA[</question>?]]>") + "</quiz>",
                   "</question>?" + alternatives);
        addDataRow("a picture", "<quiz>" + question("<![CDATA[<img src='a.png'>]]>") + "</quiz>", "E1:has-media");
        addDataRow("several languages", "<quiz>" + question("{mlang es}¿Q?{mlang} {mlang en}Q?{mlang}") + "</quiz>",
                   "Q?" + alternatives);
        addDataRow("MathML", "<quiz>" + question("<math><mi>n</mi></math>") + "</quiz>", "E1:formula");
        addDataRow("truncated", "<quiz>" + question("Q?"), "Q?" + alternatives + " // E0:cut-short");
        addDataRow("other XML", "<?xml version='1.0'?><svg/>", "E0:unknown-format");
    }
    void parsesMoodleXml() { compareOutline(); }

    void parsesOpenTriviaDb_data()
    {
        addDataColumns();
        const QByteArray validQuestion =
            "{\"question\": \"Q }?\", \"correct_answer\": 1, \"incorrect_answers\": [\"b\", \"c\", \"d\"]}";
        const QString expected = "Q }?|*1|b|c|d";
        addDataRow("a bare list", '[' + validQuestion + ",]", expected);
        addDataRow("a malformed question does not affect others",
                   "[{\"correct_answer\" \"a\"},\n" + validQuestion + ']', expected + " // E1:bad-syntax");
        addDataRow("truncated", '[' + validQuestion + ", {\"quest", expected + " // E0:cut-short");
        addDataRow(
            "Base64",
            "{\"type\":\"bXVsdGlwbGU=\",\"question\":\"UT8=\",\"correct_answer\":\"YQ==\",\"incorrect_answers\":[\"Yg==\",\"Yw==\",\"ZA==\"]}",
            "Q?|*a|b|c|d");
        addDataRow("URL encoding",
                   "{\"question\":\"Q%20%3F\",\"correct_answer\":\"%C3%A9\",\"incorrect_answers\":[\"b\",\"c\",\"d\"]}",
                   "Q ?|*é|b|c|d");
        addDataRow("legacy URL encoding",
                   R"({"question":"Q+%3F","correct_answer":"C%2B%2B","incorrect_answers":["b+c"]})", "Q ?|*C++|b c");
        addDataRow("true or false", R"({"question":"Q.","correct_answer":"False","incorrect_answers":["True"]})",
                   "Q.|True|*False");
        addDataRow("other JSON", "{\"name\": \"x\"}", "E0:unknown-format");
    }
    void parsesOpenTriviaDb() { compareOutline(); }

    void parsesJson_data()
    {
        addDataColumns();
        const QString q = "Q?|w|*x|y";
        addDataRow("a letter",
                   R"({"perguntas": [{"enunciado": "Q?", "alternativas": ["w", "x", "y"], "gabarito": "B"}]})", q);
        addDataRow("a text", R"([{"q": "Q?", "choices": ["w", "x", "y"], "answer": "x"}])", q);
        addDataRow("an object by letter",
                   R"([{"text": "Q?", "options": {"a": "w", "b": "x", "c": "y"}, "correct": "b"}])", q);
        addDataRow("a field for each",
                   R"([{"question": "Q?", "optionA": "w", "optionB": "x", "optionC": "y", "correct": "B"}])", q);
        addDataRow(
            "flags",
            R"([{"question": "Q?", "answers": [{"text": "w"}, {"text": "x", "isCorrect": true}, {"text": "y"}]}])", q);
        addDataRow(
            "fractions",
            R"([{"question": "Q?", "answers": [{"text": "w", "fraction": 50}, {"text": "x", "fraction": 50}, {"text": "y", "fraction": -100}]}])",
            "Q?|*w|*x|y");
        const QByteArray start = R"({"question": "Q?", "options": ["w", "x", "y"], "answer": )";
        addDataRow("an index with an evident base", '[' + start + "3}]", "Q?|w|x|*y");
        addDataRow("an index with an ambiguous base", '[' + start + "1}]", q + " // W0:ambiguous-key");
        addDataRow("several indices", '[' + start + "[0, 2]}]", "Q?|*w|x|*y");
        addDataRow("a key that matches no alternative", '[' + start + R"("z"}])", "E1:bad-key");
        addDataRow("true or false", R"([{"question": "Q.", "answer": false}])", "Q.|True|*False");
        addDataRow("an open question", R"([{"question": "Q?", "answer": "Porque sim"}])", "E1:not-multiple-choice");
        addDataRow("empty objects", "[{},{},{},{},{},{},{}]", "E0:unknown-format");
    }
    void parsesJson() { compareOutline(); }

    void convertsHtmlToPlainText()
    {
        QCOMPARE(HtmlText(u"<ol style='list-style-type: upper-roman'><li>a<ul><li>b</li></ul></li><li>c</li></ol>")
                     .getText(),
                 "I. a\n  - b\nII. c");
        QCOMPARE(HtmlText(u"a<div>b<div>c</div>d</div>e<ul><li>f</li></ul>g").getText(), "a\nb\nc\nd\ne\n- f\ng");
        QCOMPARE(HtmlText(u"<pre>a = `b`\n\n  c</pre>").getText(), "```\na = `b`\n\n  c\n```");
        QCOMPARE(HtmlText(u"<p>a\n  b</p><p>c&nbsp;&lt;&#x1F600;&nada;</p>").getText(), "a b\nc <😀&nada;");
        QCOMPARE(HtmlText(u"10<sup>-2</sup> H<sub>2</sub>O 2<sup>n+1</sup>").getText(), "10⁻² H₂O 2^(n+1)");
        QCOMPARE(HtmlText(u"<pre><code>if (a)\n  b;</code></pre>fim").getText(), "`if (a)\n  b;`\nfim");
        QCOMPARE(HtmlText(u"<style>p{}</style><!-- x -->a < b, List<T>").getText(), "a < b, List<T>");
        QCOMPARE(HtmlText(u"<table><tr><td>a</td><td>b</td></tr></table><ul><li><p>c</p></li></ul>").getText(),
                 "a | b\n- c");
    }
};

QTEST_GUILESS_MAIN(TextFormatsTest)
#include "text_formats_test.moc"
