#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** CSV or .xlsx with one row per question and one column per alternative, including quiz services' templates. */
class ColumnFormat : public QuestionFormat {
    Q_DECLARE_TR_FUNCTIONS(ColumnFormat)

public:
    /** "columns". */
    QString getId() const override { return "columns"; }

    /** "Spreadsheet", translated. */
    QString getName() const override { return tr("Spreadsheet"); }

    /** Workbooks and delimited text. */
    QStringList getExtensions() const override { return {"xlsx", "csv", "tsv", "txt"}; }

    /** Full confidence if all required columns are found. */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** Applies the column roles and the key settings of the builder's ReadOptions. */
    void parse(const ParserInput &source, BankBuilder &builder) const override;
};

} // namespace duelo
