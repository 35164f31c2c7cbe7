#include "core/formats/questions/parsing/notes.h"

#include "core/files/file_error.h"
#include "core/files/input_file.h"
#include "core/files/output_files.h"
#include "core/files/text/csv_scanner.h"
#include "core/files/text/decoded_text.h"
#include "core/files/text/text_utils.h"

#include <QFileInfo>

#include <algorithm>

namespace duelo {

QString Notes::getSidecarPath(const QString &bankPath)
{
    const QFileInfo bank(bankPath);
    return bankPath.chopped(bank.fileName().size()) + bank.completeBaseName() + ".notas.csv";
}

bool Notes::isSidecarNeeded(const Questions &questions)
{
    return std::ranges::any_of(questions, [](const Question &question) { return !Note(question).isEmpty(); });
}

QString Notes::serialize(const Questions &questions, const Notes &extraNotes)
{
    QList<std::pair<QString, Note>> rows;
    for (auto notes = extraNotes.m_byStatement.cbegin(); notes != extraNotes.m_byStatement.cend(); ++notes) {
        for (const Note &note : *notes)
            rows.append({notes.key(), note});
    }
    std::ranges::sort(rows, {}, [](const auto &row) { return row.second.getLine(); });
    for (auto question = questions.rbegin(); question != questions.rend(); ++question) {
        FileError::throwIfInterrupted();
        rows.prepend({question->getStatement(), Note(*question)});
    }

    QStringList fields = Note::getFieldNames().first(2);
    for (const QString &field : Note::getFieldNames().sliced(2)) {
        if (std::ranges::any_of(rows, [&](const auto &row) { return !row.second.getValue(field).isEmpty(); }))
            fields.append(field);
    }
    QString text = "pergunta," + fields.join(u',') + u'\n';
    for (const auto &[statement, note] : std::as_const(rows)) {
        text += encodeCsvField(statement);
        for (const QString &field : std::as_const(fields))
            text += u',' + encodeCsvField(note.getValue(field));
        text += u'\n';
    }
    return text;
}

const QList<Note> *Notes::findRows(const QString &statement) const
{
    const auto rows = m_byStatement.constFind(statement);
    return rows == m_byStatement.cend() ? nullptr : &*rows;
}

Notes Notes::findUnused(const Questions &questions) const
{
    Notes unused = *this;
    for (const Question &question : questions)
        unused.m_byStatement.remove(question.getStatement());
    return unused;
}

QList<int> Notes::getNonEmptyLines() const
{
    QList<int> lineNumbers;
    for (const QList<Note> &notes : m_byStatement) {
        for (const Note &note : notes) {
            if (!note.isEmpty())
                lineNumbers.append(note.getLine());
        }
    }
    std::sort(lineNumbers.begin(), lineNumbers.end());
    return lineNumbers;
}

Notes Notes::readSidecar(const QString &bankPath)
{
    const QString path = OutputFiles::recoverPath(getSidecarPath(bankPath), bankPath);
    return QFileInfo::exists(path) ? fromText(DecodedText(InputFile::read(path)).getText()) : Notes();
}

Notes Notes::fromText(const QString &text)
{
    // The header determines the delimiter, since the cells may contain any number of commas or semicolons.
    const QStringView header = u"pergunta";
    const QChar next = text.size() > header.size() && text.startsWith(header) ? text[header.size()] : QChar();
    Notes notes;
    notes.addTable(Table::fromText(text, {}, QStringView(u",;\t").contains(next) ? next : QChar()));
    return notes;
}

void Notes::addTable(const Table &table)
{
    QStringList header{"pergunta", "tema", "explicacao", "id"};
    auto row = table.getRows().begin();
    if (row != table.getRows().end()) {
        QStringList first;
        for (const QString &cell : row->getCells())
            first.append(Note::parseFieldName(cell));
        if (first.contains("pergunta")) {
            header = first;
            ++row;
        }
    }
    const qsizetype statement = header.indexOf("pergunta");
    QList<qsizetype> columns;
    for (const QString &field : Note::getFieldNames())
        columns.append(header.indexOf(field));
    for (; row != table.getRows().end(); ++row) {
        Note note(row->getLine());
        bool isValid = true;
        for (qsizetype i = 0; i < columns.size(); ++i) {
            if (const QString cell = row->getCell(columns[i]); !cell.isEmpty())
                isValid = note.setValue(Note::getFieldNames()[i], cell) && isValid;
        }
        if (!isValid)
            m_invalidLines.append(row->getLine());
        m_byStatement[row->getCell(statement)].append(note);
    }
}

} // namespace duelo
