#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace duelo {

/** One interpretation of a numeric key, with the answer that it selects in an example question. */
class KeyInterpretation {
public:
    /** `index` is -1 and `answer` is empty if the key selects no alternative under this interpretation. */
    KeyInterpretation(std::optional<int> base, int index, QString answer)
        : m_base(base), m_index(index), m_answer(std::move(answer))
    {
    }

    /** The number of the first alternative; nullopt if the key is interpreted as the answer's text. */
    std::optional<int> getBase() const { return m_base; }

    /** The index of the selected alternative, or -1. */
    int getIndex() const { return m_index; }

    /** The text of the selected alternative. */
    const QString &getAnswer() const { return m_answer; }

private:
    std::optional<int> m_base;
    int m_index;
    QString m_answer;
};

/** A question for which the interpretations of an ambiguous key differ, so that the user's answer selects one. */
class KeyExample {
public:
    /** An empty `interpretations` means that there is no ambiguity. */
    explicit KeyExample(QString statement = {}, QList<KeyInterpretation> interpretations = {})
        : m_statement(std::move(statement)), m_interpretations(std::move(interpretations))
    {
    }

    /** The statement of the example question. */
    const QString &getStatement() const { return m_statement; }

    /** The plausible interpretations, the assumed one first. */
    const QList<KeyInterpretation> &getInterpretations() const { return m_interpretations; }

private:
    QString m_statement;
    QList<KeyInterpretation> m_interpretations;
};

} // namespace duelo
