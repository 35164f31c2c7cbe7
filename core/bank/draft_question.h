#pragma once

#include "core/content/blocks.h"
#include "core/files/problem.h"
#include "core/model/question/question.h"

namespace duelo {

/** A problem of a DraftQuestion, with the form field that it concerns. */
class DraftProblem {
public:
    /** The fields of a draft. */
    enum class Field {
        Statement,    ///< The statement.
        Alternative,  ///< The text of one alternative.
        Alternatives, ///< The number of alternatives, or the key.
        Explanation,  ///< The explanation, topic or language.
    };

    /** `alternative` is the alternative's index, for Field::Alternative. */
    DraftProblem(Problem problem, Field field, int alternative = -1)
        : m_problem(std::move(problem)), m_field(field), m_alternativeIndex(alternative)
    {
    }

    /** The problem, with line number 0. */
    const Problem &getProblem() const { return m_problem; }

    /** The field that the problem concerns. */
    Field getField() const { return m_field; }

    /** The alternative's index, or -1 for another field. */
    int getAlternativeIndex() const { return m_alternativeIndex; }

private:
    Problem m_problem;
    Field m_field;
    int m_alternativeIndex;
};

/**
 * A mutable, possibly invalid question. Setters normalize their text. This class holds all validation rules for the
 * questions of a bank.
 */
class DraftQuestion {
    Q_DECLARE_TR_FUNCTIONS(DraftQuestion)

public:
    /** Creates a draft without statement or alternatives. */
    DraftQuestion() = default;

    /** Copies `question` for editing. */
    explicit DraftQuestion(const Question &question);

    /** Creates a draft with Question::MinAlternatives empty alternatives, none correct. */
    static DraftQuestion createBlank();

    /** The explicit kind; without one, true-or-false if the alternatives match it, else single choice. */
    const QuestionKind &getKind() const;

    /** Whether the kind is explicit. If not, the assignment's rules apply: at least four alternatives, one correct. */
    bool hasKind() const { return m_kind != nullptr; }

    /** Sets the kind without changing the alternatives. */
    void setKind(const QuestionKind &kind) { m_kind = &kind; }

    /** Sets the kind and adapts the alternatives: true-or-false replaces them; single choice keeps one correct. */
    void changeKind(const QuestionKind &kind);

    /** Derives the kind from the alternatives, for a format that does not store it. */
    void inferKind();

    /** The statement; may be empty. */
    const QString &getStatement() const { return m_statement; }

    /** Replaces the statement. */
    void setStatement(QString statement);

    /** The alternatives; neither their count nor the key is constrained. */
    const QList<Alternative> &getAlternatives() const { return m_alternatives; }

    /** Appends an alternative. */
    void addAlternative(QString text, bool right = false);

    /** Sets the text of alternative `index`, keeping its status. */
    void setAlternativeText(int index, QString text);

    /** Removes alternative `index`. */
    void removeAlternative(int index) { m_alternatives.removeAt(index); }

    /** Marks alternative `index` as the only correct one. */
    void setRightIndex(int index);

    /** Sets the status of alternative `index` only. */
    void setRight(int index, bool right) { m_alternatives[index] = {m_alternatives[index].getText(), right}; }

    /** May be empty. */
    const QString &getTopic() const { return m_topic; }

    /** Sets the topic, collapsing each whitespace run to one space. */
    void setTopic(QString topic);

    /** May be empty. */
    const QString &getExplanation() const { return m_explanation; }

    /** Replaces the explanation. */
    void setExplanation(QString explanation);

    /** The difficulty, 1 to 3, or 0 if unset. */
    int getLevel() const { return m_level; }

    /** `level` is 1 to 3, or 0 to unset it. */
    void setLevel(int level) { m_level = level; }

    /** The id of the programming language; may be empty. */
    const QString &getLanguage() const { return m_language; }

    /** Accepts a display name, such as "C++". */
    void setLanguage(const QString &name);

    /** The explicit fixed-order flag. toQuestion() also sets it if an alternative refers to the others' positions. */
    bool hasFixedOrder() const { return m_fixedOrder; }

    /** Sets the fixed-order flag. */
    void setFixedOrder(bool fixed) { m_fixedOrder = fixed; }

    /** All registered pictures. toQuestion() keeps those that the texts reference. */
    const Pictures &getPictures() const { return m_pictures; }

    /** Registers `picture` under `name`. */
    void setPicture(const QString &name, const Picture &picture) { m_pictures.insert(name, picture); }

    /** Registers an image file's `bytes` and returns its reference. @throws InvalidValue if the image is invalid. */
    QString addPicture(const QByteArray &bytes, const QString &description = {});

    /** The referenced picture names that are absent from getPictures(). Each is an error. */
    QStringList findMissingPictures() const;

    /** Applies `transform` to the statement, each alternative and the explanation. */
    void transformTexts(const std::function<QString(QString)> &transform);

    /** Validates the draft, and returns its errors followed by its warnings. */
    QList<DraftProblem> validate() const;

    /** Whether validate() finds no error. */
    bool isValid() const;

    /** Builds the question, with a content-derived id. @throws InvalidValue with the first error, unless isValid(). */
    Question toQuestion() const;

private:
    /** A picture or an invalid diagram, with the field that contains it. */
    struct Figure {
        Block block;
        DraftProblem::Field field;
        int alternative;
    };

    QList<Figure> findFigures() const;
    void checkFigures(QList<DraftProblem> &issues) const;
    void checkTexts(QList<DraftProblem> &issues) const;
    void checkAlternatives(QList<DraftProblem> &issues) const;
    void checkSuspiciousTexts(QList<DraftProblem> &issues) const;
    QList<DraftProblem> findErrors() const;
    Question buildUnchecked() const;

    friend class BankBuilder; // Calls buildUnchecked() after validate(), to avoid validating twice.

    QString m_statement;
    QList<Alternative> m_alternatives;
    QString m_topic;
    QString m_explanation;
    QString m_language;
    Pictures m_pictures;
    const QuestionKind *m_kind = nullptr;
    int m_level = 0;
    bool m_fixedOrder = false;
};

} // namespace duelo
