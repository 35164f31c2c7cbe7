#include "core/formats/class_lists/class_columns.h"

#include "core/model/collation.h"

#include <QDate>
#include <QRegularExpression>
#include <QSet>

namespace duelo {
namespace {

using ClassField = ClassColumns::Field;
using FieldPatterns = QList<std::pair<ClassField, QRegularExpression>>;

constexpr int MaxHeaderSearchRows = 40;

/** The patterns are matched against normalizeForComparison() of a heading. */
const FieldPatterns &getClassHeadingPatterns()
{
    static const FieldPatterns patterns = {
        {ClassField::ChosenName, QRegularExpression("^(nome social|preferred name)")},
        {ClassField::Enrolment,
         QRegularExpression("^((n|no|num|numero|cod|codigo) )?(d[ae] )?(matricula|matric|matr|mat|r ?a|r ?m|prontuario|"
                            "registro( academico)?|identificacao|id ?number|student (id|number)|enroll?ment( number)?)"
                            "( d[ao] (alun[oa]|estudante))?$")},
        {ClassField::Surname, QRegularExpression("^(sobrenome|ultimo nome|surname|(last|family) ?name)$")},
        {ClassField::Nickname, QRegularExpression("^(apelido|nick ?name|nick)\\b")},
        {ClassField::Email, QRegularExpression("\\be ?mail\\b|^correio eletronico")},
        {ClassField::Mobile, QRegularExpression("\\b(celular|cel|whatsapp|mobile|cell)\\b")},
        {ClassField::Phone, QRegularExpression("\\b(telefone|fone|tel|phone|telephone|contato)\\b")},
        {ClassField::Birth, QRegularExpression("nasc|birth|^(dn|dob|d n|aniversario)$")},
        {ClassField::Name, QRegularExpression("^(primeiro |full ?|first ?|given )?(nomes?|names?)( completo| civil)?$|"
                                              "^((nomes?|name)( completo)? (d[aeo]s? |of )?(a )?)?"
                                              "(alun[oa]s?|estudantes?|discentes?|participantes?|students?|pupils?)"
                                              "( [as])?( full)?( ?name)?$")},
    };
    return patterns;
}

const FieldPatterns &getClassCellPatterns()
{
    static const FieldPatterns patterns = {
        {ClassField::Email, QRegularExpression(R"(^\S+@\S+$)")},
        {ClassField::Birth, QRegularExpression(R"(^(\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d{4}-\d\d-\d\d)(\b|T))")},
        {ClassField::Phone, QRegularExpression(R"(^(\+?55 ?)?\(?[1-9]\d\)? ?9 ?\d{4}[- ]?\d{4}$)")},
        // 6 to 14 digits, which excludes roll numbers and date serials; mobile numbers are excluded too.
        {ClassField::Enrolment, QRegularExpression(R"(^(?![1-9]\d9\d{8}$|55\d{11}$)\d{6,14}$)")},
        {ClassField::Name, QRegularExpression(R"(^(\d+ ?[-.)] ?)?\pL[\pL\pM\pP ]+$)")},
    };
    return patterns;
}

bool isInactiveStatus(const QString &cell)
{
    static const QRegularExpression pattern(
        "^((matricula|matr|mat|alun[oa]|curso|situacao) )?"
        "((trancad|cancelad|transferid|evadid|desligad|inativ|suspens|excluid|jubilad|falecid|remanejad|indeferid)[oa]|"
        "trancamento|cancelamento|desistente|desistencia|desistiu|abandono|evasao|"
        "withdrawn|dropped|cancell?ed|inactive|suspended|transferred)\\b");
    // A student who was transferred from another school is active.
    static const QRegularExpression incomingTransfer("^transfer\\w+ (d[aeo]|from|in)\\b");
    const QString text = normalizeForComparison(cell);
    return text.contains(pattern) && !text.contains(incomingTransfer);
}

QRegularExpressionMatch matchDayAndMonth(const QString &cell)
{
    static const QRegularExpression pattern(R"(^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b)");
    return pattern.match(cell);
}

} // namespace

ClassColumns::ClassColumns(const Table &table)
{
    const QList<TableRow> &rows = table.getRows();
    qsizetype first = 0;
    for (qsizetype index = 0; index < std::min<qsizetype>(rows.size(), MaxHeaderSearchRows); ++index) {
        const Columns headerColumns = parseHeader(rows[index]);
        // A title such as "Alunos" may come before the real header, which has at least as many known headings.
        if (headerColumns.contains(Field::Name) && headerColumns.size() >= m_columns.size() &&
            (!m_header || headerColumns.size() > m_columns.size() ||
             m_header->getCells().size() < rows[index].getCells().size())) {
            m_columns = headerColumns;
            m_header = rows[index];
            first = index + 1;
        }
    }
    const auto countFilled = [](const TableRow &row) {
        return row.getCells().size() - row.getCells().count(QString());
    };
    const auto multiCellRowCount =
        std::count_if(rows.begin(), rows.end(), [&](const TableRow &row) { return countFilled(row) > 1; });
    const bool severalColumns = 2 * multiCellRowCount > rows.size() - first;
    if (severalColumns && m_header && countFilled(*m_header) == 1 && m_header->getCells().size() == 1) {
        m_header.reset();
        m_columns.clear();
    }
    while (!m_header && severalColumns && first < rows.size() && countFilled(rows[first]) == 1)
        ++first;
    m_dataRows = rows.mid(first);
    if (m_header)
        m_dataRows.removeIf([this](const TableRow &row) { return row.getCells() == m_header->getCells(); });
    else
        detectFromCells(m_dataRows);

    const auto exceedsTwelve = [this](int part) {
        return std::any_of(m_dataRows.cbegin(), m_dataRows.cend(), [&](const TableRow &row) {
            return matchDayAndMonth(getCell(row, Field::Birth)).captured(part).toInt() > 12;
        });
    };
    m_monthFirst = exceedsTwelve(2) && !exceedsTwelve(1);
}

ClassColumns::Columns ClassColumns::parseHeader(const TableRow &row)
{
    static const QRegularExpression unrelatedHeading(
        "\\b(mae|pai|responsavel|resp|professora?|escola|local|cidade|municipio|uf|pais|"
        "mother|father|parent|guardian|teacher|school|place|city|country)\\b");
    Columns columns;
    for (qsizetype column = 0; column < row.getCells().size(); ++column) {
        const QString heading = normalizeForComparison(row.getCell(column));
        if (row.getCell(column).contains('@') || heading.contains(unrelatedHeading))
            continue;
        for (const auto &[field, pattern] : getClassHeadingPatterns()) {
            if (!heading.contains(pattern))
                continue;
            // If a "Nome" column exists too, an "Aluno" column holds the student number.
            if (!columns.contains(field) || (field == Field::Name && heading.startsWith("nome")))
                columns.insert(field, column);
            break;
        }
    }
    return columns;
}

void ClassColumns::detectFromCells(const QList<TableRow> &rows)
{
    for (const auto &[field, pattern] : getClassCellPatterns()) {
        // Counts distinct values, so that a column repeating "Ativo" or the class name is not selected.
        QMap<qsizetype, QSet<QString>> matchesByColumn;
        for (const TableRow &row : rows) {
            for (qsizetype column = 0; column < row.getCells().size(); ++column) {
                if (row.getCell(column).contains(pattern) && !isInactiveStatus(row.getCell(column)))
                    matchesByColumn[column].insert(row.getCell(column));
            }
        }
        std::pair<qsizetype, qsizetype> best;
        for (auto column = matchesByColumn.cbegin(); column != matchesByColumn.cend(); ++column) {
            const auto withSpaceCount =
                std::count_if(column->begin(), column->end(), [](const QString &text) { return text.contains(' '); });
            if (const std::pair<qsizetype, qsizetype> score(column->size() + withSpaceCount, -column.key());
                score > best) {
                best = score;
                m_columns.insert(field, column.key());
            }
        }
    }
}

QString ClassColumns::getCell(const TableRow &row, Field field) const
{
    static const QStringList blankMarkers = {"", "n a", "n d", "null", "nao informado", "nao possui", "none"};
    const QString text = row.getCell(m_columns.value(field, -1)).simplified();
    return field != Field::Nickname && blankMarkers.contains(normalizeForComparison(text)) ? QString() : text;
}

/** Schools head this column in many ways, or not at all, so every column without a known field is searched. */
QString ClassColumns::findInactiveStatus(const TableRow &row) const
{
    static const QRegularExpression admissionHeading("\\b(ingresso|entrada|origem|admissao|admission|anterior)\\b");
    const QList<qsizetype> fieldColumns = m_columns.values();
    for (qsizetype column = 0; column < row.getCells().size(); ++column) {
        if (!fieldColumns.contains(column) && isInactiveStatus(row.getCell(column)) &&
            !(m_header && normalizeForComparison(m_header->getCell(column)).contains(admissionHeading)))
            return row.getCell(column).simplified();
    }
    return {};
}

QString ClassColumns::getBirthDate(const TableRow &row) const
{
    static const QRegularExpression serial(R"(^(\d{5})([.,]\d+)?$)");
    const QString text = getCell(row, Field::Birth);
    const QString dateFormat = "dd/MM/yyyy";
    // A date cell without its format is an Excel serial: days since 1899-12-30.
    if (const QRegularExpressionMatch days = serial.match(text); days.hasMatch())
        return QDate(1899, 12, 30).addDays(days.captured(1).toInt()).toString(dateFormat);
    if (const QDate iso = QDate::fromString(text.left(10), Qt::ISODate); iso.isValid())
        return iso.toString(dateFormat);
    const QRegularExpressionMatch parts = matchDayAndMonth(text);
    if (!parts.hasMatch())
        return text;
    int year = parts.captured(3).toInt();
    if (parts.capturedLength(3) == 2)
        year += 2000 + year <= QDate::currentDate().year() ? 2000 : 1900;
    return QString("%1/%2/%3")
        .arg(parts.captured(m_monthFirst ? 2 : 1), parts.captured(m_monthFirst ? 1 : 2))
        .arg(year);
}

} // namespace duelo
