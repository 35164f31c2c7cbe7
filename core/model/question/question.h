#pragma once

#include "core/model/question/picture.h"
#include "core/model/question/question_kind.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QList>
#include <QUuid>

#include <functional>

namespace duelo {

class Random;

/** A statement with its alternatives (the assignment's Pergunta). Its QuestionKind grades the responses. */
class Question {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    static constexpr int MinAlternatives = 4;     ///< The assignment's minimum.
    static constexpr int MaxAlternatives = 10;    ///< One for each digit key.
    static constexpr int MinKindAlternatives = 2; ///< The minimum with an explicit QuestionKind.
    static constexpr int MaxLevel = 3;            ///< The highest difficulty level.

    /**
     * A single-choice question, as the assignment specifies.
     * @throws InvalidValue unless there is a statement and 4 to 10 alternatives with exactly one right.
     */
    Question(QString statement, QList<Alternative> alternatives);

    /** @throws InvalidValue unless there is a statement and 2 to 10 alternatives that are valid for `kind`. */
    Question(QString statement, QList<Alternative> alternatives, const QuestionKind &kind);

    /**
     * Inverse of toJson(). `loadBytes` maps a picture's digest to its bytes; if it is null or returns none, the picture
     * is a placeholder. @throws InvalidValue if `json` is not a valid question.
     */
    static Question fromJson(const QJsonObject &json, const std::function<QByteArray(const QString &)> &loadBytes = {});

    /** The kind that validates and grades its responses. */
    const QuestionKind &getKind() const { return *m_kind; }

    /** Whether it is single-choice with at least MinAlternatives alternatives. */
    bool hasClassicShape() const;

    /** The raw text: prose, with inline code, fenced blocks and pictures. */
    const QString &getStatement() const { return m_statement; }

    /** In display order. */
    const QList<Alternative> &getAlternatives() const { return m_alternatives; }

    /** The indexes of the alternatives whose status is true, ascending. */
    QList<int> getRightIndexes() const;

    /** A right response. */
    Response getKey() const { return m_kind->getKey(*this); }

    /** The summary of getKey(). */
    QStringList getKeyTexts() const { return summarize(getKey()); }

    /** Whether `response` is complete and valid, be it right or wrong. */
    bool isValidResponse(const Response &response) const { return m_kind->isValidResponse(*this, response); }

    /** Grades `response`. */
    bool isRight(const Response &response) const { return m_kind->isRight(*this, response); }

    /** Grades a stored response. */
    bool isRight(const ResponseCode &code) const { return isRight(m_kind->deserialize(code)); }

    /** A valid but wrong response, for the computer opponent. Consumes one number from `random`. */
    Response drawWrongResponse(Random &random) const;

    /** `response` as texts, one per selected part, in display order. */
    QStringList summarize(const Response &response) const { return m_kind->summarize(*this, response); }

    /** Empty when the question has none. */
    const QString &getTopic() const { return m_topic; }

    /** Sets the topic; empty for none. */
    void setTopic(const QString &topic) { m_topic = topic; }

    /** Why the right answer is right; may be empty. */
    const QString &getExplanation() const { return m_explanation; }

    /** Sets the text shown after an answer. */
    void setExplanation(const QString &explanation) { m_explanation = explanation; }

    /** The difficulty, from 1 to MaxLevel; 0 if unset. */
    int getLevel() const { return m_level; }

    /** A `level` outside 1 to MaxLevel is stored as 0. */
    void setLevel(int level) { m_level = level >= 1 && level <= MaxLevel ? level : 0; }

    /** The id of its programming language; empty if it applies to any. */
    const QString &getLanguage() const { return m_language; }

    /** Normalises `name`, such as "C++", to a language id. */
    void setLanguage(const QString &name);

    /** The pictures that its texts reference. */
    const Pictures &getPictures() const { return m_pictures; }

    /** Replaces the pictures. */
    void setPictures(const Pictures &pictures) { m_pictures = pictures; }

    /** The identity used in results: the id given to setId(), else getContentId(). */
    QUuid getId() const { return m_id.isNull() ? getContentId() : m_id; }

    /** Overrides the id, so that an edited question keeps its earlier results. */
    void setId(const QUuid &id) { m_id = id; }

    /** Whether setId() gave it an id other than getContentId(). */
    bool hasExplicitId() const { return !m_id.isNull() && m_id != getContentId(); }

    /** A UUIDv5 of the statement and the alternatives' texts, independent of their order and of the key. */
    QUuid getContentId() const;

    /** Whether shuffling is disabled: by hasFixedOrder(), by the kind, or by an alternative such as "A e B". */
    bool isOrderPreserved() const;

    /** Whether the author disabled shuffling. */
    bool hasFixedOrder() const { return m_fixedOrder; }

    /** Disables shuffling if `fixed` is true. */
    void setFixedOrder(bool fixed) { m_fixedOrder = fixed; }

    /** A copy with `alternatives`, keeping the id and the metadata. @throws InvalidValue as the constructor. */
    Question copyWithAlternatives(QList<Alternative> alternatives) const;

    /** A copy without the "a) ", "b) " prefixes, if every alternative has its own; the display adds letters. */
    Question copyWithoutLetters() const;

    /** A copy with the alternatives in a random order, unless isOrderPreserved(). */
    Question copyShuffled(Random &random) const;

    /** Serialises all members; each picture is written as its digest. */
    QJsonObject toJson() const;

    /** Compares the kind, the statement and the alternatives, ignoring the metadata and the id. */
    bool hasSameContent(const Question &other) const;

    /** Compares the content, the metadata, the pictures and the id. */
    bool operator==(const Question &other) const;

private:
    void validate(int minAlternatives) const;

    const QuestionKind *m_kind;
    QString m_statement;
    QList<Alternative> m_alternatives;
    QString m_topic;
    QString m_explanation;
    QString m_language;
    Pictures m_pictures;
    QUuid m_id;
    int m_level = 0;
    bool m_fixedOrder = false;
};

/** An ordered, implicitly shared list of questions. */
using Questions = QList<Question>;

} // namespace duelo

// Lets a QList grow by realloc, without copying each Question.
Q_DECLARE_TYPEINFO(duelo::Question, Q_RELOCATABLE_TYPE);
