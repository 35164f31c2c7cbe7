#pragma once

#include "core/bank/draft_question.h"

namespace duelo {

/** The metadata of one question, from a notes file or a Markdown comment. Fields are addressed by column name. */
class Note {
public:
    /** Creates an empty note for line `line` of its file. */
    explicit Note(int line = 0) : m_line(line) {}

    /** Extracts the metadata that the statement and alternatives of `question` do not imply. */
    explicit Note(const Question &question);

    /** The field names, in column order. */
    static const QStringList &getFieldNames();

    /** Maps a Portuguese or English header to its field name; an unknown one is returned lowercase and unaccented. */
    static QString parseFieldName(const QString &header);

    /** Parses a kind id or a word such as "várias"; null if invalid. */
    static const QuestionKind *parseKind(const QString &rawText);

    /** Parses a number or a word such as "fácil" to a level; 0 if invalid. */
    static int parseLevel(const QString &rawText);

    /** Parses `rawText` into `field`. Returns false if the field is unknown or the value is invalid. */
    bool setValue(const QString &field, const QString &rawText);

    /** The serialized value of `field`; empty if unset. */
    QString getValue(const QString &field) const;

    /** Whether every field is unset. */
    bool isEmpty() const;

    /** The line number in its file. */
    int getLine() const { return m_line; }

    /** Null unless the question keeps the id of an earlier version. */
    const QUuid &getId() const { return m_id; }

    /** Null if unset. */
    const QuestionKind *getKind() const { return m_kind; }

    /** Sets the topic, explanation, level, language and fixed order of `question` where they are unset. */
    void applyTo(DraftQuestion &question) const;

private:
    QString m_topic;
    QString m_explanation;
    QString m_language;
    QUuid m_id;
    const QuestionKind *m_kind = nullptr;
    int m_level = 0;
    int m_line = 0;
    bool m_fixedOrder = false;
};

} // namespace duelo
