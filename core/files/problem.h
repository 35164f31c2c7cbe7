#pragma once

#include <QString>

namespace duelo {

/** The unit of Problem::getLine(). */
enum class Numbering {
    Lines,     ///< Lines of a file.
    Questions, ///< 1-based question numbers in a bank.
};

/** An error or warning about a question file, with its location and a message for the user. */
class Problem {
public:
    /** Creates an error: a rejected question or, with `line` 0, an unreadable file. */
    static Problem createError(int line, const QString &code, const QString &message)
    {
        return {true, line, code, message};
    }

    /** Creates a warning, which does not reject the question. */
    static Problem createWarning(int line, const QString &code, const QString &message)
    {
        return {false, line, code, message};
    }

    /** The 1-based line of a text or row of a workbook; 0 for a file-level problem. */
    int getLine() const { return m_line; }

    /** False for a warning. */
    bool isError() const { return m_isError; }

    /** A stable identifier, such as "no-right-answer"; never translated. */
    const QString &getCode() const { return m_code; }

    /** Translated plain text with the cause and the fix, but without the line number. */
    const QString &getMessage() const { return m_message; }

    /** The source text that produced no question; empty if nothing was skipped. */
    const QString &getSkippedText() const { return m_skippedText; }

    /** Returns a copy with `line` and `skippedText`. */
    Problem withLocation(int line, const QString &skippedText = {}) const
    {
        Problem copy = *this;
        copy.m_line = line;
        copy.m_skippedText = skippedText;
        return copy;
    }

private:
    Problem(bool isError, int line, QString code, QString message)
        : m_isError(isError), m_line(line), m_code(std::move(code)), m_message(std::move(message))
    {
    }

    bool m_isError;
    int m_line;
    QString m_code;
    QString m_message;
    QString m_skippedText;
};

} // namespace duelo
