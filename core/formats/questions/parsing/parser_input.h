#pragma once

#include "core/formats/table/table.h"

namespace duelo {

/** The input of a QuestionFormat: decoded text, or one sheet of a workbook. */
class ParserInput {
public:
    /** `text` must use LF line endings. */
    explicit ParserInput(QString text) : m_text(std::move(text)) {}

    /** Wraps a workbook sheet. */
    explicit ParserInput(Table sheet) : m_sheet(std::move(sheet)) {}

    /** Empty for a sheet. */
    const QString &getText() const { return m_text; }

    /** The prefix of getText() that format detection examines. */
    QStringView getPrefix() const { return QStringView(m_text).left(PrefixLength); }

    /** Nullopt for text input. */
    const std::optional<Table> &getSheet() const { return m_sheet; }

private:
    static constexpr int PrefixLength = 100'000;

    QString m_text;
    std::optional<Table> m_sheet;
};

} // namespace duelo
