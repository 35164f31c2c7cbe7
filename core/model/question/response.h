#pragma once

#include <QList>
#include <QSharedData>
#include <QVariant>

namespace duelo {

/**
 * What a student entered for a question: indexes (alternatives, lines or an order), or a text.
 *
 * An input widget builds it, and only the question's QuestionKind interprets it. Matches, the live class, storage and
 * reports pass it on without reading its contents.
 */
class Response {
public:
    /** No response, as after a timeout. */
    Response() = default;

    /** Keeps `indexes` in the given order. */
    static Response fromIndexes(QList<int> indexes) { return {std::move(indexes), {}}; }

    /** A response with one zero-based index. */
    static Response fromIndex(int index) { return fromIndexes({index}); }

    /** Keeps `text` as it was typed. */
    static Response fromText(QString text) { return {{}, std::move(text)}; }

    /** For a QuestionKind. */
    const QList<int> &getIndexes() const { return m_indexes; }

    /** For a QuestionKind. */
    const QString &getText() const { return m_text; }

    /** True if nothing was entered. */
    bool isEmpty() const { return m_indexes.isEmpty() && m_text.isEmpty(); }

    /** Compares the contents exactly; QuestionKind::isRight() may be more lenient. */
    bool operator==(const Response &other) const = default;

private:
    Response(QList<int> indexes, QString text) : m_indexes(std::move(indexes)), m_text(std::move(text)) {}

    QList<int> m_indexes;
    QString m_text;
};

/**
 * A Response as QuestionKind::serialize() encoded it: an integer or a text. Actions and results hold this form, since
 * they are loaded before their question is known, and half a million of them may be in memory.
 */
class ResponseCode {
public:
    /** -1 is the code of the empty Response, for every kind. */
    ResponseCode(int number = -1) : m_number(number) {} // NOLINT(google-explicit-constructor)

    /** A code for a kind whose responses do not fit an integer. */
    static ResponseCode fromText(const QString &text);

    /** Inverse of toVariant(). */
    static ResponseCode fromVariant(const QVariant &value);

    /** An int, or the text as a UTF-8 QByteArray: in an INTEGER column SQLite would convert the string "3.0" to 3. */
    QVariant toVariant() const;

    /** The integer; -1 for a text code. */
    int toInt() const { return m_number; }

    /** The text; empty for an integer code. */
    QString toText() const { return m_text ? m_text->value : QString(); }

    /** Whether it was made by fromText(). */
    bool isText() const { return static_cast<bool>(m_text); }

    /** Equal in integer and text. */
    bool operator==(const ResponseCode &other) const
    {
        return m_number == other.m_number && toText() == other.toText();
    }

    /** Orders by integer, then by text, so that a code can be the key of a QMap. */
    bool operator<(const ResponseCode &other) const
    {
        return m_number != other.m_number ? m_number < other.m_number : other.isText() && toText() < other.toText();
    }

private:
    struct Text : QSharedData {
        QString value;
    };

    QSharedDataPointer<Text> m_text; // One pointer, where a QString would take three.
    int m_number;
};

} // namespace duelo

Q_DECLARE_TYPEINFO(duelo::ResponseCode, Q_RELOCATABLE_TYPE);
