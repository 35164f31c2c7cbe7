#include "core/formats/questions/bank_reader.h"
#include "core/model/random.h"
#include "tests/support/bank_outline.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace duelo;

namespace {

enum class KeyStyle { Letter, OneBased, ZeroBased, Text, Flags };

struct KnownQuestion {
    QString statement;
    QStringList alternatives;
    int rightIndex;
};

/** Generates a bank whose data are header words, letters and numbers, and serializes it in a random layout. */
class LayoutGenerator {
public:
    explicit LayoutGenerator(int seed) : m_random(seed), m_keyStyle(static_cast<KeyStyle>(m_random.generateInt(0, 4)))
    {
        static const QList<QStringList> pools{
            {"Chave", "Pergunta", "Resposta", "Correta", "Gabarito", "Opção", "Tema", "Answer", "Key", "Nota", "Peso"},
            {"A", "B", "C", "D", "E"},
            {"0", "1", "2", "3", "4", "5"},
            {"new", "this", "class", "void", "final", "super", "uma classe", "um objeto"}};
        const int alternativeCount = m_random.generateInt(3, 5);
        const int onlyPool = m_random.generateInt(0, 8);
        for (int remaining = m_random.generateInt(2, 25); remaining > 0; --remaining) {
            QStringList pool = pools.value(onlyPool, pools[m_random.generateInt(0, 3)]);
            if (onlyPool == 4)
                pool = pools[0] + pools[1] + pools[2];
            m_random.shuffle(pool);
            const QString statement = pickOne({"Qual é o item %1?", "Complete a frase de número %1", "%1+x="});
            m_bank.append({statement.arg(remaining), pool.first(alternativeCount),
                           m_random.generateInt(0, alternativeCount - 1)});
        }
    }

    const QList<KnownQuestion> &getBank() const { return m_bank; }

    QString generateTable()
    {
        const QString delimiter = pickOne({",", ";", "\t"});
        const bool hasId = flipCoin();
        const bool hasTopic = flipCoin();
        const bool hasLevel = flipCoin();
        const int keyPosition = m_random.generateInt(0, 3);
        const auto formatRow = [&](const QString &id, const QString &topic, const QString &statement,
                                   const QStringList &alternatives, const QString &key, const QString &level) {
            QStringList cells = QStringList{statement} + alternatives;
            if (m_keyStyle != KeyStyle::Flags)
                cells.insert(keyPosition < 2 ? keyPosition : cells.size(), key);
            cells = QStringList(hasId ? 1 : 0, id) + QStringList(hasTopic ? 1 : 0, topic) + cells +
                    QStringList(hasLevel ? 1 : 0, level);
            return cells.join(delimiter) + u'\n';
        };
        QString text = flipCoin() ? "Prova de POO\n" : "";
        if (flipCoin()) {
            const QString pattern = pickOne({"%1", "opcao %1", "answer_%1"});
            QStringList names;
            for (int index = 0; index < m_bank.first().alternatives.size(); ++index) {
                names.append(pattern.arg(getAlternativeLetter(index)));
                if (m_keyStyle == KeyStyle::Flags)
                    names.append("peso");
            }
            text += formatRow("id", "tema", pickOne({"pergunta", "Question", "Frage"}), names,
                              pickOne({"correta", "answer", "Lösung"}), "nivel");
        }
        int id = 0;
        for (const KnownQuestion &question : m_bank) {
            QStringList alternatives;
            for (int index = 0; index < question.alternatives.size(); ++index) {
                alternatives.append(question.alternatives[index]);
                if (m_keyStyle == KeyStyle::Flags)
                    alternatives.append(index == question.rightIndex ? "true" : "false");
            }
            text += formatRow(QString::number(++id), pickOne({"Herança", "Tipos"}), question.statement, alternatives,
                              formatKey(question), QString::number(m_random.generateInt(1, 3)));
        }
        return text;
    }

    QString generateJson()
    {
        const int listStyle = m_keyStyle == KeyStyle::Flags ? 2 : m_random.generateInt(0, 2);
        const bool hasGlobalIds = flipCoin();
        const bool isKeyNumber = (m_keyStyle == KeyStyle::OneBased || m_keyStyle == KeyStyle::ZeroBased) && flipCoin();
        const QString idName = pickOne({"id", "key"});
        const QString keyName = pickOne({"correta", "answer", "correctAnswer"});
        const QString alternativeIdName = pickOne({"id", "answer_id"});
        QJsonArray objects;
        int alternativeId = 0;
        for (const KnownQuestion &question : m_bank) {
            QJsonObject byLetter;
            QJsonArray items;
            alternativeId = hasGlobalIds ? alternativeId : 0;
            for (int index = 0; index < question.alternatives.size(); ++index) {
                byLetter[getAlternativeLetter(index)] = question.alternatives[index];
                QJsonObject item{{"text", question.alternatives[index]}};
                // A 0-based key beside 1-based ids, with no key 0, cannot be told from a key that is an id.
                if (m_keyStyle != KeyStyle::ZeroBased || hasGlobalIds)
                    item[alternativeIdName] = ++alternativeId;
                if (m_keyStyle == KeyStyle::Flags)
                    item["isCorrect"] = index == question.rightIndex;
                items.append(item);
            }
            const QList<QJsonValue> lists{QJsonArray::fromStringList(question.alternatives), byLetter, items};
            QJsonObject object{{idName, QString::number(objects.size() + 1)},
                               {"question", question.statement},
                               {"options", lists[listStyle]}};
            if (m_keyStyle != KeyStyle::Flags)
                object[keyName] = isKeyNumber ? QJsonValue(formatKey(question).toInt()) : formatKey(question);
            objects.append(object);
        }
        return QJsonDocument(objects).toJson(flipCoin() ? QJsonDocument::Compact : QJsonDocument::Indented);
    }

private:
    bool flipCoin() { return m_random.generateInt(0, 1) == 1; }

    QString pickOne(const QStringList &values)
    {
        return values[m_random.generateInt(0, static_cast<int>(values.size()) - 1)];
    }

    QString formatKey(const KnownQuestion &question) const
    {
        if (m_keyStyle == KeyStyle::Text)
            return question.alternatives[question.rightIndex];
        if (m_keyStyle == KeyStyle::Letter)
            return getAlternativeLetter(question.rightIndex);
        return QString::number(question.rightIndex + (m_keyStyle == KeyStyle::OneBased ? 1 : 0));
    }

    Random m_random;
    KeyStyle m_keyStyle;
    QList<KnownQuestion> m_bank;
};

/** Describes a wrong key, or a question of `expected` that was lost with no problem reported; empty if there is none.
 */
QString findViolation(const QList<KnownQuestion> &expected, const QuestionBank &bank)
{
    if (bank.getQuestions().isEmpty())
        return bank.countErrors() > 0 ? QString() : "unreported refusal";
    if (bank.getDetection().isKeyAmbiguous())
        return test::formatOutline(bank).contains("W0:ambiguous-key") ? QString() : "unreported ambiguity";
    for (const Question &question : bank.getQuestions()) {
        const auto known = std::ranges::find(expected, question.getStatement(), &KnownQuestion::statement);
        if (known == expected.end() ||
            question.summarize(question.getKey()) != QStringList{known->alternatives[known->rightIndex]})
            return "wrong key for " + question.getStatement();
    }
    const auto reportedCount = std::ranges::count_if(bank.getProblems(), [](const Problem &problem) {
        return problem.isError() || problem.getCode() == u"skipped-line";
    });
    return bank.getQuestions().size() + reportedCount >= expected.size() ? QString() : "lost question";
}

} // namespace

/** A table or a JSON file yields the right keys or a reported problem, never a wrong key. */
class KeySafetyTest : public QObject {
    Q_OBJECT

private slots:
    void neverReadsWrongKeyFromRandomLayout_data()
    {
        QTest::addColumn<bool>("isJson");
        QTest::newRow("table") << false;
        QTest::newRow("JSON") << true;
    }

    void neverReadsWrongKeyFromRandomLayout()
    {
        QFETCH(bool, isJson);
        const int seedCount = std::max(qEnvironmentVariableIntValue("DUELO_LAYOUT_SEEDS"), 400);
        int loadedCount = 0;
        QStringList failures;
        for (int seed = 0; seed < seedCount; ++seed) {
            LayoutGenerator generator(seed);
            const QString text = isJson ? generator.generateJson() : generator.generateTable();
            const QuestionBank bank = BankReader::fromText(text);
            if (const QString violation = findViolation(generator.getBank(), bank); !violation.isEmpty())
                failures.append(QString("seed %1: %2\n%3")
                                    .arg(QString::number(seed), violation,
                                         text.left(500) + "\n=> " + test::formatOutline(bank).left(200)));
            loadedCount +=
                !bank.getDetection().isKeyAmbiguous() && bank.getQuestions().size() == generator.getBank().size() ? 1
                                                                                                                  : 0;
        }
        for (const QString &failure : failures.mid(0, 10))
            qWarning().noquote() << failure;
        QCOMPARE(failures.size(), 0);
        // Refusing every file would also satisfy the property.
        QVERIFY2(2 * loadedCount > seedCount, qPrintable(QString::number(loadedCount)));
    }

    void resolvesOrReportsKey_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &file, const QString &expected) {
            QTest::newRow(name) << file << expected;
        };
        const QString header = "pergunta,a,b,c,d,correta\n";
        const QString q = "Q?|w|*x|y|z";
        const QString r = "R?|w|x|y|*z";
        row("header words as data", "1;Q?;A;Chave;B;Tema;2\n2;R?;w;x;y;z;4",
            "Q?|A|*Chave|B|Tema // " + r + " // W0:guessed-columns");
        row("two numeric columns fit", "Q?,w,x,y,z,2,1\nR?,w,x,y,z,4,2", "E0:unknown-columns");
        row("two labelled keys disagree", "pergunta,a,b,c,d,resposta,gabarito\nQ?,w,x,y,z,A,B", "E0:unknown-columns");
        row("two labelled keys agree", "question,a,b,c,d,answer,correct_index\nQ?,w,x,y,z,B,1", q);
        row("a guessed key fails further down",
            QString("Q?,w,x,y,z,4\n").repeated(300) + QString("R?,w,x,y,z,7\n").repeated(40), "E0:unknown-columns");
        row("a topic may be an alternative", "Q?,Tipos,w,x,y,z,B\nR?,Laços,w,x,y,z,D", "E0:unknown-columns");
        row("letters that are also texts", header + "Q?,D,C,B,A,A", "Q?|*D|C|B|A // W0:ambiguous-key");
        row("a key names a 0-based column", "question,option0,option1,option2,option3,answer\nQ?,w,x,y,z,option1", q);
        row("a letter and its text disagree", header + "R?,w,x,y,z,D\nQ?,ww,xx,yy,zz,B) yy", r + " // E3:bad-key");
        row("a key without accent or letter", header + "Q?,a) pé,b) mão,c) ar,d) sol,mao",
            "Q?|a) pé|*b) mão|c) ar|d) sol");
        row("a split cell after a leading key", "pergunta,correta,a,b,c,d\nR?,D,w,x,y,z\nQ?,B,1,5,x,y,z",
            r + " // E3:slipped-row");
        row("a split cell before the key", header + "Q?,Um, dois,y,z,C\nR?,Um, dois,y,z,A",
            "R?|*Um|dois|y|z // E2:ambiguous-key // W3:split-cell");
        row("a stray delimiter in the header", "pergunta;r1;r2;;r3;correta\nQ?;ww;xx;yy;yy", "Q?|ww|xx|*yy");
        row("flags after, no header", "Q?;w;false;x;true;y;false;z;false", q);
        row("flags before, no header", "Q?;F;w;V;x;F;y;F;z", q);
        row("alternatives in one cell", "question,options,answer\nQ?,w|x|y|z,B\nR?,w|x|y|z,D\nS?,w|x|a|b|y|z,D",
            q + " // " + r + " // E4:bad-key");
        row("a list in one cell", "question,options,answer\nR?,\"['w', 'x', 'y', 'z']\",D\nS?,A) w B) x,A",
            r + " // S?|*w|x");
        row("a draft row", "pergunta,a,b,c,d,correta,status\nQ?,w,x,y,z,B,ok\nR?,w,x,y,z,D,Rascunho",
            q + " // W3:hidden-content");
        row("unused text", "Prova\ncontexto,pergunta,a,b,c,d,correta\nLeia o texto,Q?,w,x,y,z,B\n,,,,,,\nFim",
            q + " // W0:unused-column // W1:skipped-line // W5:skipped-line");

        const QString json = R"({"question": "Q?", "options": ["w", "x", "y", "z"], )";
        row("JSON numeric flags", '[' + json + R"("correct": [0, 1, 0, 0]}])", q);
        row("JSON keys disagree", '[' + json + R"("answer": "x", "correctIndex": 3}])", "E1:ambiguous-key");
        row("JSON key is an id", '[' + json + R"("answer": "B", "key": "a"}])", q);
        row("JSON index beside ids",
            R"([{"q": "Q?", "options": [{"id": 1, "text": "w"}, {"id": 2, "text": "x"}], "correctIndex": 0}])",
            "Q?|*w|x");
        row("JSON draft and unused object",
            "[\n" + json + "\"answer\": \"B\"},\n" + json +
                "\"answer\": \"A\", \"draft\": true},\n{\"frage\": \"S?\"}\n]",
            q + " // W3:hidden-content // W4:skipped-line");
        row("Moodle draft and deleted text",
            "<quiz>\n<question type='multichoice'><questiontext format='html'><text><![CDATA[Q<del><del>a</del>b</del>"
            "<span style='display: none'>w</span>?]]></text></questiontext><answer fraction='100'><text>w</text></answer>"
            "<answer><text>x</text></answer></question>\n<question type='multichoice'><hidden>1</hidden></question>\nNota\n</quiz>",
            "Q?|*w|x // W3:hidden-content // W4:skipped-line");
        row("HTML in GIFT's default format", "// comment\n<b>Q</b>?<br>R {=a &lt; b ~List<String> ~</p>}",
            "Q?\nR|*a < b|List<String>|</p>");
    }

    void resolvesOrReportsKey()
    {
        QFETCH(QString, file);
        QFETCH(QString, expected);
        QCOMPARE(test::formatOutline(BankReader::fromText(file)), expected);
    }

    void acceptsUncertainColumnsOnceConfirmed()
    {
        const QString file = "Q?,w,x,y,z,2,1\nR?,w,x,y,z,4,2";
        QList<ColumnRole> roles;
        for (const QuestionBank refused = BankReader::fromText(file);
             const Column &column : refused.getDetection().getColumns())
            roles.append(column.getRole());
        ReadOptions options;
        options.setColumnRoles(roles);
        QCOMPARE(test::formatOutline(BankReader::fromText(file, options)), "Q?|w|*x|y|z // R?|w|x|y|*z");
    }
};

QTEST_GUILESS_MAIN(KeySafetyTest)
#include "key_safety_test.moc"
