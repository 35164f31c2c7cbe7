#pragma once

#include "core/bank/note.h"
#include "core/formats/table/table.h"

#include <QHash>

namespace duelo {

/** The rows of a bank's sidecar file NAME.notas.csv (topics, explanations and other metadata), keyed by statement. */
class Notes {
public:
    /** Creates an empty set. */
    Notes() = default;

    /** Parses the column "pergunta" and Note::getFieldNames(): by header, or positionally if there is no header. */
    static Notes fromText(const QString &text);

    /** Reads the sidecar of `bankPath` in any encoding; empty if there is none. @throws FileError if unreadable. */
    static Notes readSidecar(const QString &bankPath);

    /** The path of the sidecar of `bankPath`. */
    static QString getSidecarPath(const QString &bankPath);

    /** Whether any of `questions` has metadata that requires a notes file. */
    static bool isSidecarNeeded(const Questions &questions);

    /** Serializes the notes of `questions`, then `extraNotes`. Columns after the third are omitted if empty. */
    static QString serialize(const Questions &questions, const Notes &extraNotes = {});

    /** The rows for `statement` in file order, or null. */
    const QList<Note> *findRows(const QString &statement) const;

    /** The line numbers of rows with an invalid kind, level or order, ascending. */
    const QList<int> &getInvalidLines() const { return m_invalidLines; }

    /** The rows whose statement matches none of `questions`. */
    Notes findUnused(const Questions &questions) const;

    /** The line numbers of the non-empty rows, ascending. */
    QList<int> getNonEmptyLines() const;

private:
    void addTable(const Table &table);

    QHash<QString, QList<Note>> m_byStatement;
    QList<int> m_invalidLines;
};

} // namespace duelo
