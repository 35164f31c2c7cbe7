#include "core/formats/questions/columns/column_reader.h"

#include "core/bank/picture_marks.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/columns/column_role_detector.h"
#include "core/formats/questions/columns/layout_verifier.h"
#include "core/formats/questions/parsing/hidden_content.h"
#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/true_false_kind.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace duelo {
namespace {

/** Whether `cell`, from a type column, specifies a question type that has no alternatives. */
bool isUnsupportedQuestionType(const QString &cell)
{
    static const QRegularExpression unsupportedType(
        "^(fill|open|poll|draw|essay|short|match|reorder|dissert|discurs|abert|enquete|lacuna|preench)");
    return !cell.isEmpty() && foldCaseAndAccents(cell.left(20)).contains(unsupportedType);
}

} // namespace

ColumnReader::ColumnReader(const Table &table, BankBuilder &builder)
    : m_builder(builder), m_layout(table, builder.getOptions().getColumnRoles()), m_pictures(table.getPictures()),
      m_delimiter(table.getDelimiter()), m_hasHiddenColumns(!table.getHiddenColumns().empty())
{
    for (const qsizetype column : m_layout.findColumns(ColumnRole::Ignored)) {
        if (m_layout.getHeader() && isStatusField(m_layout.getHeader()->getCell(column)))
            m_statusColumns.append(column);
    }
    QMap<qsizetype, int> rowCountByFieldCount;
    for (const TableRow &row : m_layout.getBody().mid(0, 1000))
        ++rowCountByFieldCount[row.getFieldCount()];
    // The header has weight 2: it outvotes one malformed row, but not rows that have an unlabeled extra column.
    if (m_layout.getHeader())
        rowCountByFieldCount[m_layout.getHeader()->getFieldCount()] += 2;
    if (!rowCountByFieldCount.isEmpty())
        m_expectedFieldCount = std::max_element(rowCountByFieldCount.cbegin(), rowCountByFieldCount.cend()).key();
    m_allowsEmptyLastCell = std::any_of(m_layout.getBody().begin(), m_layout.getBody().end(), [&](const TableRow &row) {
        return row.getFieldCount() == m_expectedFieldCount && row.getCells().size() < m_expectedFieldCount;
    });
}

void ColumnReader::read()
{
    m_builder.getDetection().setHasNoKeys(m_layout.lacksOnlyKey());
    if (m_layout.lacksOnlyKey() && m_builder.getOptions().isFirstRight())
        m_layout.markFirstAlternativeRight();
    m_builder.getDetection().setColumns(m_layout.getColumns());
    // With the source kept, the user can enter the keys, so the rows become drafts.
    if (m_layout.lacksOnlyKey() && !m_builder.getOptions().keepsSource())
        throw FileError("unknown-columns", getNoKeyColumnMessage());
    if (!m_layout.isComplete() && !m_layout.lacksOnlyKey())
        throw FileError(
            "unknown-columns",
            tr("It is not clear which columns hold the statement, the alternatives and the right answer. Add a header such as: question, A, B, C, D, correct"));
    if (m_layout.isComplete())
        resolveKey();
    if (m_layout.isComplete() && m_layout.isGuessed() && !m_layout.getAlternativeColumns().isEmpty())
        warnAboutGuessedColumns();
    warnAboutUnusedColumns();
    accountForHeader();
    for (const TableRow &row : m_layout.getBody()) {
        m_builder.reportProgress(row.getLine(), m_layout.getBody().last().getLine());
        if (isBlank(row))
            m_builder.markLines(row.getLine(), row.getLine(), LineRole::Markup);
        else if (isDraft(row))
            reportHiddenQuestion(m_builder, row.getLine(), findLastLine(row));
        else if (!isHeading(row))
            readRow(row);
    }
}

/** Marks the header and a template's instructions. BankBuilder::accountForSource() reports any other row above. */
void ColumnReader::accountForHeader()
{
    if (!m_layout.getHeader())
        return;
    const int lastLine = m_layout.getHeader()->getLine();
    const QList<TableRow> &preamble = m_layout.getPreamble();
    m_builder.markLines(preamble.isEmpty() ? 1 : preamble.last().getLine() + 1, lastLine, LineRole::Markup);
    for (const TableRow &row : preamble) {
        if (m_layout.isTemplate() && row.getCells().size() - row.getCells().count(QString()) <= 2)
            m_builder.markLines(row.getLine(), row.getLine(), LineRole::Markup);
    }
}

void ColumnReader::resolveKey()
{
    // Misaligned rows are excluded from the detection of the key kind and base.
    QList<TableRow> alignedRows;
    std::copy_if(m_layout.getBody().begin(), m_layout.getBody().end(), std::back_inserter(alignedRows),
                 [&](const TableRow &row) { return !isMisaligned(row) && !parseBooleanKey(row); });
    if (m_layout.findColumn(ColumnRole::RightAnswer) < 0) {
        using BaseHint = ResolvedKey::BaseHint;
        const BaseHint baseHint = m_layout.isZeroBased()  ? BaseHint::ZeroBased
                                  : m_layout.isTemplate() ? BaseHint::Template
                                                          : BaseHint::DefaultOne;
        m_key.emplace(AnswerKey(alignedRows, m_layout.findColumn(ColumnRole::Key), m_layout.getAlternativeColumns(),
                                m_layout.isZeroBased() ? 0 : 1),
                      baseHint, alignedRows, m_layout.findColumn(ColumnRole::Statement), m_builder);
    }
    if (m_layout.isGuessed())
        m_builder.getDetection().addKeyEvidence(KeyEvidence::Guess);
    if (!m_layout.getAlternativeColumns().isEmpty() && !m_builder.getDetection().hasNoKeys())
        LayoutVerifier(m_layout, alignedRows).verify(m_key ? &*m_key : nullptr, m_hasHiddenColumns);
}

/** Reports the columns of prose that have no role, since one may be part of the statement. */
void ColumnReader::warnAboutUnusedColumns()
{
    if (!m_builder.getOptions().getColumnRoles().isEmpty())
        return;
    const ColumnRoleDetector detector(m_layout.getBody());
    for (const qsizetype column : m_layout.findColumns(ColumnRole::Ignored)) {
        const QString header = m_layout.getHeader() ? m_layout.getHeader()->getCell(column) : QString();
        if (detector.hasPhrases(column) && ColumnHeader(header).getRole() != ColumnRole::Key)
            m_builder.addWarning(
                0, "unused-column",
                tr("Column %1 has text that was not read. If the questions need it, give it a role in \"How it was read\".")
                    .arg(column + 1));
    }
}

void ColumnReader::warnAboutGuessedColumns()
{
    const auto number = [&](ColumnRole role) { return QString::number(m_layout.findColumn(role) + 1); };
    QStringList alternatives;
    for (const qsizetype column : m_layout.getAlternativeColumns()) {
        if (column >= 0)
            alternatives.append(QString::number(column + 1));
    }
    const QString message = tr(
        "The columns were guessed from their cells: %1 for the statement, %2 for the alternatives and %3 for the right answer. If that is wrong, use a header such as: question, A, B, C, D, correct");
    m_builder.addWarning(0, "guessed-columns",
                         message.arg(number(ColumnRole::Statement), alternatives.join(", "),
                                     number(m_key ? ColumnRole::Key : ColumnRole::RightAnswer)));
}

void ColumnReader::readRow(const TableRow &row)
{
    const int line = row.getLine();
    m_builder.markLines(line, findLastLine(row), LineRole::Statement, line);
    if (const QString type = getCell(row, ColumnRole::Type); isUnsupportedQuestionType(type))
        return m_builder.rejectUnsupportedType(line, type, joinCells(row));
    if (!m_key && m_layout.lacksOnlyKey())
        return rejectRow(row, "no-right-answer", getNoKeyColumnMessage());
    if (const std::optional<bool> truth = parseBooleanKey(row)) {
        DraftQuestion draft = createDraft(row, {});
        for (const Alternative &word : TrueFalseKind::createAlternatives(*truth))
            draft.addAlternative(word.getText(), word.isRight());
        m_builder.addImported(line, draft, joinCells(row));
        return;
    }

    const QList<qsizetype> &columns = m_layout.getAlternativeColumns();
    const QList<qsizetype> rightIndexes =
        m_key ? m_key->findIndexes(row) : QList{columns.indexOf(m_layout.findColumn(ColumnRole::RightAnswer))};
    if (isMisaligned(row) && (rightIndexes.isEmpty() || !isKeyUnaffectedByShift(row))) {
        const QString message = tr(
            "This row has %1 cells and the others have %2, so its columns have slipped. Add the missing separator, or put text that holds one in quotes.");
        return rejectRow(row, "slipped-row", message.arg(row.getFieldCount()).arg(m_expectedFieldCount));
    }
    const QString key = getCell(row, ColumnRole::Key);
    if (rightIndexes.isEmpty() || std::ranges::any_of(rightIndexes, [&](qsizetype index) {
            return getCellWithPictures(row, columns.value(index, -1)).isEmpty();
        })) {
        if (m_key && !key.isEmpty())
            return rejectRow(row, "bad-key", m_key->getErrorMessage(key));
        return rejectRow(row, "no-right-answer",
                         tr("The row does not say which alternative is right. Fill in that cell."));
    }

    DraftQuestion draft = createDraft(row, rightIndexes);
    if (const QString type = getCell(row, ColumnRole::Type);
        !type.isEmpty() && Note::parseKind(type) == &MultipleChoiceKind::getInstance())
        draft.setKind(MultipleChoiceKind::getInstance());
    // After a cell split at a comma, a position denotes one alternative if the split is intended and another if not.
    const bool isKeyShifted = row.getSplitColumn() >= 0 && columns.contains(row.getSplitColumn()) && m_key &&
                              m_key->getKind() != KeyKind::Text &&
                              columns[std::ranges::max(rightIndexes)] >= row.getSplitColumn();
    const bool isValid = draft.isValid();
    if (m_builder.addImported(line, draft, isValid && !isKeyShifted ? QString() : joinCells(row),
                              isKeyShifted ? KeyEvidence::Ambiguous : KeyEvidence::Explicit))
        warnAboutCells(row);
    else if (!isKeyShifted)
        m_builder.addPartialDraft(line, createRepairDraft(row));
}

/**
 * For a misaligned `row` with a valid key. A text matches wherever it is. A letter after the alternatives proves that
 * they did not shift, unless the shifted key would be a letter too.
 */
bool ColumnReader::isKeyUnaffectedByShift(const TableRow &row) const
{
    if (!m_key || m_key->getKind() != KeyKind::Letter)
        return m_key && m_key->getKind() == KeyKind::Text;
    const qsizetype key = m_layout.findColumn(ColumnRole::Key);
    const QString shiftedKey = row.getCell(key + row.getFieldCount() - m_expectedFieldCount);
    return key > std::ranges::max(m_layout.getAlternativeColumns()) &&
           (shiftedKey.size() != 1 || !shiftedKey[0].isLetter());
}

QString ColumnReader::getNoKeyColumnMessage()
{
    return tr(
        "No column says which alternative is right. Add one headed \"correct\" or, if the first is always right, say so in \"How it was read\" (in duelo-cli, --first-is-right).");
}

void ColumnReader::rejectRow(const TableRow &row, const char *code, const QString &message)
{
    m_builder.addWithoutKey(row.getLine(), createRepairDraft(row), code, message, joinCells(row));
}

QString ColumnReader::joinCells(const TableRow &row) const
{
    return row.getCells().join(m_delimiter.isNull() ? u'\t' : m_delimiter);
}

int ColumnReader::findLastLine(const TableRow &row) const
{
    int line = row.getLine();
    for (const QString &cell : row.getCells())
        line += m_delimiter.isNull() || !cell.contains(u'\n') ? 0 : static_cast<int>(cell.count(u'\n'));
    return line;
}

bool ColumnReader::isDraft(const TableRow &row) const
{
    return std::ranges::any_of(m_statusColumns, [&](qsizetype column) {
        return isDraftStatus(m_layout.getHeader()->getCell(column), row.getCell(column));
    });
}

DraftQuestion ColumnReader::createDraft(const TableRow &row, const QList<qsizetype> &rightIndexes) const
{
    const QList<qsizetype> &columns = m_layout.getAlternativeColumns();
    QString statement = getCellWithPictures(row, m_layout.findColumn(ColumnRole::Statement));
    if (const QString file = getCell(row, ColumnRole::Media); file.contains(u'.') || file.contains(u':'))
        statement += u'\n' + formatPictureReference({}, file);
    DraftQuestion draft;
    draft.setStatement(statement);
    draft.setTopic(getCell(row, ColumnRole::Topic));
    draft.setExplanation(getCellWithPictures(row, m_layout.findColumn(ColumnRole::Explanation)));
    draft.setLevel(Note::parseLevel(row.getCell(m_layout.getLevelColumn())));
    draft.setLanguage(row.getCell(m_layout.getLanguageColumn()));
    for (qsizetype index = 0; index < columns.size(); ++index) {
        if (const QString text = getCellWithPictures(row, columns[index]); !text.isEmpty())
            draft.addAlternative(text, rightIndexes.contains(index));
    }
    return draft;
}

/**
 * The cell text plus marks for its pictures. Pictures outside the alternative and explanation columns are assigned to
 * the statement.
 */
QString ColumnReader::getCellWithPictures(const TableRow &row, qsizetype column) const
{
    QString text = row.getCell(column);
    if (column < 0 || m_pictures.isEmpty())
        return text;
    for (const SheetPicture &picture : m_pictures.value(row.getLine())) {
        const bool hasOwnColumn = m_layout.getAlternativeColumns().contains(picture.getColumn()) ||
                                  picture.getColumn() == m_layout.findColumn(ColumnRole::Explanation);
        if (column == (hasOwnColumn ? picture.getColumn() : m_layout.findColumn(ColumnRole::Statement)))
            text +=
                u'\n' + formatPictureReference({}, m_builder.embedPicture(picture.getFileName(), picture.getBytes()));
    }
    return text;
}

/** The true/false key of a row without alternatives; nullopt for any other row. */
std::optional<bool> ColumnReader::parseBooleanKey(const TableRow &row) const
{
    const auto isFilled = [&](qsizetype column) { return !row.getCell(column).isEmpty(); };
    if (std::ranges::any_of(m_layout.getAlternativeColumns(), isFilled))
        return std::nullopt;
    return TrueFalseKind::parseTruthValue(getCell(row, ColumnRole::Key));
}

/** The draft of a rejected `row`, without a key. Unless the user entered one, blank alternatives pad it. */
DraftQuestion ColumnReader::createRepairDraft(const TableRow &row) const
{
    DraftQuestion draft = createDraft(row, {});
    if (isMisaligned(row)) {
        // Alternatives may have shifted into the key column or past the last column.
        for (const QString &cell : QStringList{getCell(row, ColumnRole::Key)} +
                                       row.getCells().mid(m_expectedFieldCount, Question::MaxAlternatives)) {
            if (cell.size() > 1)
                draft.addAlternative(cell);
        }
    }
    while (draft.getAlternatives().size() > Question::MaxAlternatives)
        draft.removeAlternative(Question::MaxAlternatives);
    const bool hasKeyOverride = m_builder.getOptions().getKeyOverrides().contains(row.getLine());
    while (!hasKeyOverride && draft.getAlternatives().size() < Question::MinAlternatives)
        draft.addAlternative({});
    return draft;
}

/** Also true for a template's placeholder rows, which hold only a number or a time limit. */
bool ColumnReader::isBlank(const TableRow &row) const
{
    const auto isEmpty = [&](qsizetype column) { return row.getCell(column).isEmpty(); };
    const auto isPlaceholder = [&](const QString &cell) {
        return cell.isEmpty() || AnswerKey::parseInteger(cell) || (m_layout.isTemplate() && cell.size() < 20);
    };
    return isEmpty(m_layout.findColumn(ColumnRole::Statement)) &&
           std::all_of(m_layout.getAlternativeColumns().begin(), m_layout.getAlternativeColumns().end(), isEmpty) &&
           std::all_of(row.getCells().begin(), row.getCells().end(), isPlaceholder);
}

/** Whether `row` is a comment, a repeated header, a row with neither statement nor alternatives, or a title or
 * instructions before the first question. */
bool ColumnReader::isHeading(const TableRow &row) const
{
    const QStringList &cells = row.getCells();
    if (m_layout.getHeader() && cells == m_layout.getHeader()->getCells())
        return true;
    const auto isFilled = [&](qsizetype column) { return !row.getCell(column).isEmpty(); };
    if (!isFilled(m_layout.findColumn(ColumnRole::Statement)) &&
        std::ranges::none_of(m_layout.getAlternativeColumns(), isFilled) && !m_pictures.contains(row.getLine()))
        return true;
    if (parseBooleanKey(row) || (m_key ? !m_key->findIndexes(row).isEmpty() : cells.size() > Question::MinAlternatives))
        return false;
    if (cells.first().startsWith("//") || cells.first().startsWith("# "))
        return true;
    if (m_builder.hasStarted())
        return false;
    const QString key = getCell(row, ColumnRole::Key);
    const bool endsInQuestionMark = getCell(row, ColumnRole::Statement).endsWith(u'?');
    const bool isUnknownHeader =
        !m_layout.getHeader() && row.getLine() <= 5 && key.size() > 2 && !AnswerKey::isKeyList(key);
    return !endsInQuestionMark &&
           (cells.size() - cells.count(QString()) <= 2 || isUnknownHeader ||
            key.contains("required", Qt::CaseInsensitive) || (m_layout.isTemplate() && key.count(u' ') > 3));
}

bool ColumnReader::isMisaligned(const TableRow &row) const
{
    if (m_delimiter.isNull() || row.getFieldCount() == m_expectedFieldCount)
        return false;
    if (row.getFieldCount() > m_expectedFieldCount) {
        // One extra empty field is a trailing delimiter, unless it can be an empty last cell shifted right.
        const bool isPadding = row.getCells().size() <= m_expectedFieldCount &&
                               (!m_allowsEmptyLastCell || row.getFieldCount() > m_expectedFieldCount + 1);
        return !isPadding && row.getFieldCount() > (m_layout.getHeader() ? m_layout.getHeader()->getFieldCount() : 0);
    }
    // A short row may omit trailing cells; it is misaligned if its key is empty or in the last alternative's column.
    const qsizetype key = m_layout.findColumn(ColumnRole::Key);
    return key > 0 && (row.getCell(key).isEmpty() || (m_layout.getAlternativeColumns().contains(key - 1) &&
                                                      AnswerKey::parseInteger(row.getCell(key - 1)).value_or(99) <=
                                                          m_layout.getAlternativeColumns().size()));
}

void ColumnReader::warnAboutCells(const TableRow &row)
{
    if (m_layout.getAlternativeColumns().contains(row.getSplitColumn()) && row.getSplitColumn() >= 0)
        m_builder.addWarning(
            row.getLine(), "split-cell",
            tr("\"%1\" may be the rest of the previous cell, split at its comma. If so, put the whole text in quotes.")
                .arg(createExcerpt(row.getCell(row.getSplitColumn()))));
    if (!m_delimiter.isNull() && row.getCells().size() > m_expectedFieldCount && isMisaligned(row))
        m_builder.addWarning(
            row.getLine(), "extra-cells",
            tr("This row has more cells than the others, and the last ones were not read. Put text that holds a separator in quotes."));
    for (const qsizetype column : m_layout.getAlternativeColumns()) {
        if (row.isDate(column))
            return m_builder.addWarning(
                row.getLine(), "date-cell",
                tr("The spreadsheet holds the alternative \"%1\" as a date or time. If you typed something else, such as 1/2, retype it with an apostrophe in front.")
                    .arg(row.getCell(column)));
    }
    const QString statement = getCell(row, ColumnRole::Statement);
    if (!m_delimiter.isNull() && statement.contains(u'\n') &&
        QStringView(statement).first(statement.indexOf(u'\n')).count(m_delimiter) >= m_expectedFieldCount - 1)
        m_builder.addWarning(row.getLine(), "joined-statement",
                             tr("The statement seems to hold whole rows. Close the quote that opens it."));
}

} // namespace duelo
