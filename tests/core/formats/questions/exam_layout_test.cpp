#include "core/formats/questions/bank_reader.h"

#include <QRandomGenerator>
#include <QSet>
#include <QTest>

#include <algorithm>

using namespace duelo;

namespace {

/** Writes a known bank as a typed exam, in a layout that is drawn from a seed. */
class RandomExam {
public:
    explicit RandomExam(quint32 seed) : m_random(seed)
    {
        m_numberPattern = pickText({"%1. ", "%1) ", "**%1.** ", "Questão %1\n", "### Q%1. ", "%1 - ", ""});
        m_labelPattern = pickText({"%a) ", "%A. ", "(%A) ", "- %a) ", "   %a. ", "  %n) ", "- ", "- [ ] "});
        m_answerLabel =
            pickText({"Resposta: ", "**Answer:** ", "Gabarito: ", "<details><summary>Answer</summary>\n\n"});
        m_keyStyle = static_cast<KeyStyle>(m_random.bounded(static_cast<int>(KeyStyle::Count)));
        m_separator = pickText({"", "\n", "\n", "\n---\n\n"});
        m_text = pickText({"", "Prova 1\n\n", "# Lista\n\nNome: ____\n\n"});
        const int questionCount = m_random.bounded(1, 9);
        for (int number = 1; number <= questionCount; ++number)
            writeQuestion(number);
        if (!m_keyList.isEmpty())
            m_text += pickText({"\nGabarito\n", "\n## Answer key\n\n"}) + m_keyList.join(pickText({"\n", ", "})) + '\n';
    }

    const QString &getText() const { return m_text; }

    /** The text of each question's right answer, in order; empty if the exam omits its key. */
    const QStringList &getRightAnswers() const { return m_rightAnswers; }

private:
    enum class KeyStyle { Label, Text, LabelAndText, Position, Suffix, Bold, BareLetter, KeyList, Count };

    QString pickText(const QStringList &texts) { return texts[m_random.bounded(static_cast<int>(texts.size()))]; }

    void writeQuestion(int number)
    {
        // Letters, numbers and header words as data.
        QStringList texts{"A",        "B",        "C",       "d",   "1",         "2",     "3",      "4",
                          "Resposta", "Gabarito", "correta", "new", "um objeto", "A e B", "I e II", "true"};
        std::ranges::shuffle(texts, m_random);
        texts.resize(m_random.bounded(2, 6));
        const int rightIndex = m_random.bounded(static_cast<int>(texts.size()));
        const bool hasKey = m_random.bounded(10) > 0;
        m_rightAnswers.append(hasKey ? texts[rightIndex] : QString());
        m_text += QString(m_numberPattern).replace("%1", QString::number(number)) +
                  QString("Qual vale para x%1?\n").arg(number);
        m_text += pickText({"", "", "\n", "```\na) x\nResposta: a\n```\n", "I. um\nII. dois\n"});
        for (int index = 0; index < texts.size(); ++index) {
            const bool isMarked = hasKey && index == rightIndex;
            QString label = QString(m_labelPattern)
                                .replace("%a", getAlternativeLetter(index).toLower())
                                .replace("%A", getAlternativeLetter(index))
                                .replace("%n", QString::number(index + 1));
            m_text +=
                label +
                (isMarked && m_keyStyle == KeyStyle::Bold     ? "**" + texts[index] + "**"
                 : isMarked && m_keyStyle == KeyStyle::Suffix ? texts[index] + pickText({" ✅", " (correta)", " (*)"})
                                                              : texts[index]) +
                '\n';
        }
        if (hasKey)
            writeKey(number, rightIndex, texts[rightIndex]);
        m_text += m_separator;
    }

    void writeKey(int number, int index, const QString &text)
    {
        const QString position = QString::number(index + 1);
        const QString label = m_labelPattern.contains("%n") ? position : getAlternativeLetter(index);
        const QMap<KeyStyle, QString> answers{{KeyStyle::Label, label},
                                              {KeyStyle::Text, text},
                                              {KeyStyle::LabelAndText, label + ") " + text},
                                              {KeyStyle::Position, position}};
        if (answers.contains(m_keyStyle))
            m_text += m_answerLabel + answers.value(m_keyStyle) + pickText({"\n", "\nExplicação: A classe decide.\n"});
        else if (m_keyStyle == KeyStyle::BareLetter)
            m_text += getAlternativeLetter(index) + '\n';
        else if (m_keyStyle == KeyStyle::KeyList)
            m_keyList.append(QString::number(number) + ". " + getAlternativeLetter(index));
    }

    QRandomGenerator m_random;
    QString m_numberPattern;
    QString m_labelPattern;
    QString m_answerLabel;
    QString m_separator;
    KeyStyle m_keyStyle;
    QString m_text;
    QStringList m_keyList;
    QStringList m_rightAnswers;
};

} // namespace

/** Properties of typed exams in random layouts. */
class ExamLayoutTest : public QObject {
    Q_OBJECT

    static constexpr quint32 SeedCount = 1500;

private slots:
    void givesRightKeyOrReportsProblem()
    {
        qsizetype keyedCount = 0;
        qsizetype loadedCount = 0;
        for (quint32 seed = 0; seed < SeedCount; ++seed) {
            const RandomExam exam(seed);
            const QuestionBank bank = BankReader::fromText(exam.getText());
            const QByteArray context = QString("seed %1:\n%2").arg(seed).arg(exam.getText()).toUtf8();
            for (const Question &question : bank.getQuestions()) {
                const QString &statement = question.getStatement();
                const int number = statement.mid(statement.lastIndexOf("para x") + 6, 1).toInt();
                QStringList rightAnswers;
                for (const Alternative &alternative : question.getAlternatives()) {
                    if (alternative.isRight())
                        rightAnswers.append(alternative.getText());
                }
                QVERIFY2(rightAnswers == QStringList{exam.getRightAnswers().value(number - 1)}, context);
            }
            const bool hasUnusedLine = std::ranges::contains(bank.getProblems(), "skipped-line", &Problem::getCode);
            QVERIFY2(bank.getQuestions().size() == exam.getRightAnswers().size() || bank.countErrors() > 0 ||
                         hasUnusedLine,
                     context);
            keyedCount += exam.getRightAnswers().size() - exam.getRightAnswers().count(QString());
            loadedCount += bank.getQuestions().size();
        }
        QVERIFY2(10 * loadedCount > 8 * keyedCount, qPrintable(QString("%1 of %2").arg(loadedCount).arg(keyedCount)));
    }

    void givesEachLineRoleOrProblem()
    {
        ReadOptions options;
        options.setKeepsSource(true);
        for (quint32 seed = 0; seed < SeedCount / 10; ++seed) {
            const QString text = RandomExam(seed).getText();
            const QuestionBank bank = BankReader::fromText(text, options);
            QSet<int> problemLines;
            for (const Problem &problem : bank.getProblems())
                problemLines.insert(problem.isError() || problem.getCode() == u"skipped-line" ? problem.getLine() : -1);
            QCOMPARE(bank.getSourceLines().size(), text.count('\n'));
            for (const SourceLine &line : bank.getSourceLines())
                QVERIFY2(line.getRole() != LineRole::Unused || line.getText().isEmpty() ||
                             problemLines.contains(line.getNumber()) || problemLines.contains(0),
                         qPrintable(text));
        }
    }
};

QTEST_GUILESS_MAIN(ExamLayoutTest)
#include "exam_layout_test.moc"
