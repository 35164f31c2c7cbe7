#pragma once

#include "core/files/problem.h"
#include "core/model/failure.h"

#include <QCoreApplication>

namespace duelo {

/** Input limits, which bound the time and memory that a malicious or malformed file can consume. */
namespace limits {
constexpr qint64 FileBytes = 64 * 1024 * 1024;     ///< Compressed or uncompressed.
constexpr int QuestionCount = 200'000;             ///< Includes rejected questions.
constexpr int StatementLength = 4'000;             ///< In characters.
constexpr int AlternativeLength = 1'000;           ///< In characters.
constexpr int ExplanationLength = 16'000;          ///< In characters.
constexpr int TopicLength = 1'000;                 ///< In characters; also of a programming language's name.
constexpr int NestingDepth = 100;                  ///< Of XML elements and JSON values.
constexpr int RowCount = QuestionCount + 100;      ///< Per table, including titles and headers.
constexpr int CellCount = 4'000'000;               ///< Per table.
constexpr int XmlAttributes = 200;                 ///< Per element.
constexpr qint64 PictureBytes = 512 * 1024 * 1024; ///< The total of a bank's picture files.
} // namespace limits

/** Thrown when a whole file cannot be read or written. */
class FileError : public Failure {
    Q_DECLARE_TR_FUNCTIONS(FileError)

public:
    /** `code` becomes the Problem's code, and must be a string literal. */
    FileError(const char *code, const QString &message, int line = 0) : Failure(message), m_code(code), m_line(line) {}

    /** For a file that exceeds limits::FileBytes. */
    static FileError createTooLarge();

    /** For a file that exceeds limits::QuestionCount. */
    static FileError createTooManyQuestions();

    /** For a file that exceeds limits::NestingDepth. */
    static FileError createTooDeep();

    /** For an XML element that exceeds limits::XmlAttributes. */
    static FileError createTooManyAttributes();

    /** For a table that exceeds limits::CellCount. */
    static FileError createTooManyCells();

    /** For XML that declares entities, which can expand without bound. */
    static FileError createXmlEntities();

    /** For a workbook or document with a corrupt zip container or XML part. */
    static FileError createCorruptArchive();

    /** For a read or write that the user cancelled. */
    static FileError createCancelled();

    /** A cancellation point. @throws FileError createCancelled() if this thread's interruption was requested. */
    static void throwIfInterrupted();

    /** Converts the exception to an error Problem. */
    Problem toProblem() const { return Problem::createError(m_line, m_code, getMessage()); }

private:
    const char *m_code;
    int m_line;
};

} // namespace duelo
