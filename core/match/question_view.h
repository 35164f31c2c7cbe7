#pragma once

#include "core/model/question/question.h"

namespace duelo {

/** The part of a question that is visible before answering: it excludes the key and the explanation. */
class QuestionView {
public:
    /** Copies the visible parts of `question`, keeping the order of its alternatives. */
    explicit QuestionView(const Question &question);

    /** A view from its parts, as a file without keys holds them. */
    QuestionView(const QuestionKind &kind, QString statement, QStringList alternatives, QString topic, QString language,
                 Pictures pictures)
        : m_kind(&kind), m_statement(std::move(statement)), m_alternatives(std::move(alternatives)),
          m_topic(std::move(topic)), m_language(std::move(language)), m_pictures(std::move(pictures))
    {
    }

    /** A copy whose alternative `i` is this one's alternative `order[i]`. */
    QuestionView copyReordered(const QList<int> &order) const;

    /** The kind, which determines the input widget. */
    const QuestionKind &getKind() const { return *m_kind; }

    /** The raw text; see parseBlocks(). */
    const QString &getStatement() const { return m_statement; }

    /** The raw texts, in display order. */
    const QStringList &getAlternatives() const { return m_alternatives; }

    /** The topic; may be empty. */
    const QString &getTopic() const { return m_topic; }

    /** The id of its programming language; may be empty. */
    const QString &getLanguage() const { return m_language; }

    /** The pictures of the statement and the alternatives. Those of the explanation could reveal the key. */
    const Pictures &getPictures() const { return m_pictures; }

    /** Compares all members. */
    bool operator==(const QuestionView &other) const = default;

private:
    const QuestionKind *m_kind;
    QString m_statement;
    QStringList m_alternatives;
    QString m_topic;
    QString m_language;
    Pictures m_pictures;
};

} // namespace duelo
