#pragma once

#include "core/files/text/csv_scanner.h"
#include "core/formats/questions/parsing/bank_builder.h"

namespace duelo {

/** One record of the native format. Splits its fields into the statement and the alternatives. */
class DueloRecord {
    Q_DECLARE_TR_FUNCTIONS(DueloRecord)

public:
    /** The format's CsvScanner quote rule: a status may follow the closing quote. */
    static bool isQuotedField(QStringView body, QStringView tail);

    /** Whether `text` contains a status, and therefore must be quoted when written. */
    static bool containsStatus(QStringView text);

    /** Replaces the record. `fields` are views into one buffer, which must outlive their use by this object. */
    void assign(const std::vector<CsvField> &fields);

    /** The number of non-empty fields. */
    qsizetype size() const { return std::ssize(m_tokens); }

    /** The number of fields that end in a status. */
    int getStatusCount() const { return m_statusCount; }

    /** Whether the record has several statuses and its last field has one. */
    bool isComplete() const { return m_statusCount > 1 && m_tokens.back().status.has_value(); }

    /** Whether the record is a complete question followed by one field without a status. */
    bool hasTrailingRemark() const;

    /** Removes and returns the last field. */
    QStringView takeRemark();

    /** The only field of a record that a spreadsheet quoted as a whole, or null. */
    const CsvField *findWrappedField() const;

    /** Adds the question to `builder`, or reports why the record is not a question. */
    void addTo(BankBuilder &builder, int line, QStringView rawText) const;

private:
    struct Token {
        CsvField field;
        QStringView text;
        std::optional<bool> status;
    };

    qsizetype findStatementEnd(bool &isAmbiguous) const;
    QString joinTokens(qsizetype first, qsizetype last) const;

    std::vector<Token> m_tokens;
    int m_statusCount = 0;
};

} // namespace duelo
