#pragma once

#include "core/formats/questions/parsing/bank_builder.h"

#include <QJsonObject>

namespace duelo {

/** Locates the question objects in JSON text, so that a syntax error in one does not affect the others. */
class JsonObjectScanner {
    Q_DECLARE_TR_FUNCTIONS(JsonObjectScanner)

public:
    /** Given a field name and the first character of its value, returns whether the field identifies a question. */
    using FieldPredicate = std::function<bool(QStringView, QChar)>;

    /**
     * Finds the innermost objects with a field that satisfies `isQuestionField`. `text` must outlive the scanner.
     * @throws FileError if the nesting depth or the question count exceeds its limit.
     */
    JsonObjectScanner(QStringView text, const FieldPredicate &isQuestionField);

    /** Parses one element of getObjects(). @throws FileError, for that question only, if malformed or too long. */
    static QJsonObject parse(QStringView object);

    /** The source text of each question object. */
    const QList<QStringView> &getObjects() const { return m_objects; }

    /**
     * Accounts for the lines of the text: each question object is a record, an object beside one in its array is
     * reported as unused, and the rest is markup. Call before passing the questions to `builder`.
     */
    void markSource(BankBuilder &builder) const;

    /** Whether every bracket was closed. */
    bool isComplete() const { return m_isComplete; }

private:
    QStringView m_text;
    QList<QStringView> m_objects;
    QList<QStringView> m_unusedObjects;
    bool m_isComplete = false;
};

} // namespace duelo
