#pragma once

#include "core/formats/questions/exam/alternative_list.h"
#include "core/formats/questions/exam/parsed_key.h"
#include "core/formats/questions/parsing/bank_builder.h"

namespace duelo {

/** The parts of one question of a free-form exam. Every token that contributes to it is recorded with its role. */
class ExamQuestion {
public:
    /** Starts a question at the token `head` of `source`, which must outlive the object. */
    ExamQuestion(const ExamSource &source, int head, QString topic);

    /** The first token. */
    const ExamToken &getHead() const { return (*m_source)[m_head]; }

    /** The question's number, or -1. */
    int getNumber() const { return getHead().hasType(ExamLine::Type::Number) ? getHead().getNumber() : -1; }

    /** The source text from the first token to the last one before any key list. */
    QStringView getRawText() const;

    /** Appends the token at `index` to the statement. */
    void appendToStatement(int index);

    /** Puts the tokens from `begin` to `end`, which other questions may share, before the statement. */
    void prependContext(int begin, int end);

    /** Reads the rest of the statement and the alternatives in `list`. */
    void readAlternatives(const AlternativeList &list);

    /** Reads a key or explanation at `index`, after the alternatives; returns the next index, at most `end`. */
    int readTrailer(int index, int end);

    /** Appends the token at `index` to the explanation. */
    void appendToExplanation(int index);

    /** Adds the text of a key from a key list; `isGuess` if it was matched by position instead of by number. */
    void addListedKey(const QString &text, bool isGuess);

    /** Gives a question without alternatives those of true or false, if its key is one, or C or E with `hasInitials`.
     */
    void completeTrueFalse(bool hasInitials);

    /** One true-or-false question for each alternative, if each ends with its verdict; else empty. */
    QList<ExamQuestion> splitVerdicts() const;

    /** The texts of the alternatives. */
    const QStringList &getAlternatives() const { return m_alternatives; }

    /** The labels of the alternatives. */
    AlternativeList::Labels getLabels() const { return m_labels; }

    /** The index of the first skipped or repeated letter, or -1. */
    int getMissingIndex() const { return m_missingIndex; }

    /** Whether the statement has a list of its own, which may be a question whose successor's number was missed. */
    bool hasListInStatement() const { return m_hasListInStatement; }

    /** The indexes of the alternatives with `mark`. Except for Mark::Check, empty if all alternatives have a mark. */
    QList<int> findMarkedIndexes(ExamLine::Mark mark) const;

    /** The texts of its answer lines and key list entries, in file order. */
    const QStringList &getKeyTexts() const { return m_keyTexts; }

    /** Whether a key list entry was matched to it by position. */
    bool hasPositionalKey() const { return m_hasPositionalKey; }

    /** Whether it has a key text or a checked alternative. */
    bool hasExplicitKey() const;

    /** The key on an unlabeled line after the alternatives; empty if there is none. */
    const QString &getBareKey() const { return m_bareKey; }

    /** Parses `text` against the alternatives. */
    ParsedKey parseKey(const QString &text) const;

    /** Builds the draft. `remark` precedes the explanation; `keyMark` is the mark from which `key` was taken. */
    DraftQuestion createDraft(const QList<int> &key, const QString &remark, ExamLine::Mark keyMark) const;

    /** Passes the role of each token to `builder`. The line of getBareKey() stays unused unless `usesBareKey`. */
    void markLines(BankBuilder &builder, const QList<int> &key, bool usesBareKey) const;

    /** Whether a line without a label was joined to an alternative. */
    bool hasJoinedAlternative() const { return m_hasJoinedAlternative; }

    /** Whether the question has no number, heading or rule before it, and its statement has several paragraphs. */
    bool hasJoinedStatement() const { return m_hasJoinedStatement; }

private:
    /** A token and its role; `alternative` is -1 unless the role is LineRole::Alternative. */
    struct Part {
        int index;
        LineRole role;
        int alternative = -1;
    };

    void appendToAlternative(int index);
    void appendExplanationText(const QString &text, bool startsParagraph);
    int readAnswer(int index, int end);
    QString readRestatedAlternatives(int &index, int end, bool isOnlyKey);
    bool restatesAlternative(const ExamToken &token) const;
    bool continuesLastAlternative(int index) const;

    const ExamSource *m_source;
    QList<Part> m_parts;
    QString m_topic;
    QString m_context;
    QString m_statement;
    QStringList m_alternatives;
    QList<ExamLine::Mark> m_marks;
    QStringList m_keyTexts;
    QString m_bareKey;
    QString m_explanation;
    int m_head;
    int m_last;
    int m_bareKeyIndex = -1;
    int m_missingIndex = -1;
    AlternativeList::Labels m_labels = AlternativeList::Labels::None;
    bool m_acceptsKey = true;
    bool m_acceptsExplanation = false;
    bool m_hasJoinedAlternative = false;
    bool m_hasJoinedStatement = false;
    bool m_hasListInStatement = false;
    bool m_hasPositionalKey = false;
};

} // namespace duelo
