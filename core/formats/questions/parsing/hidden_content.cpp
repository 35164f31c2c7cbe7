#include "core/formats/questions/parsing/hidden_content.h"

#include "core/files/text/text_utils.h"

namespace duelo {
namespace {

/** Matches `word` whole; group 1 is a word for hidden, group 2 for visible, and group 3 the name of a status field. */
QRegularExpressionMatch matchStatusWord(const QString &word)
{
    static const QRegularExpression statusWord(
        "^(?:is_?)?(?:(draft|hidden|deleted|disabled|archived|inactive|rascunho|(?:ocult|excluid|inativ|arquivad|anulad)[ao])"
        "|(active|enabled|visible|published|visivel|(?:ativ|publicad)[ao])|(status|situacao))$");
    return statusWord.match(foldCaseAndAccents(word.left(20)));
}

} // namespace

bool isStatusField(const QString &name)
{
    return matchStatusWord(name).hasMatch();
}

bool isDraftStatus(const QString &name, const QString &value)
{
    static const QStringList trueWords{"true", "1", "x", "sim", "s", "yes", "y", "verdadeiro"};
    static const QStringList falseWords{"false", "0", "nao", "n", "no", "falso"};
    const QRegularExpressionMatch field = matchStatusWord(name);
    if (field.hasCaptured(3))
        return matchStatusWord(value).hasCaptured(1);
    return field.hasMatch() && (field.hasCaptured(1) ? trueWords : falseWords).contains(foldCaseAndAccents(value));
}

void reportHiddenQuestion(BankBuilder &builder, int firstLine, int lastLine)
{
    builder.markLines(firstLine, lastLine, LineRole::Markup);
    builder.addWarning(
        firstLine, "hidden-content",
        QCoreApplication::translate(
            "HiddenContent",
            "This question is marked as hidden or as a draft, so it was not read. To use it, remove that mark."));
}

void reportHiddenCells(BankBuilder &builder, const Table &sheet)
{
    for (const int line : sheet.getHiddenLines())
        builder.addWarning(
            line, "hidden-content",
            QCoreApplication::translate(
                "HiddenContent",
                "This row is hidden or struck through, so it was not read. To use it, show it or clear the filter."));
    for (const qsizetype column : sheet.getHiddenColumns())
        builder.addWarning(
            0, "hidden-content",
            QCoreApplication::translate("HiddenContent", "Column %1 is hidden, so it was not read. To use it, show it.")
                .arg(column + 1));
}

} // namespace duelo
