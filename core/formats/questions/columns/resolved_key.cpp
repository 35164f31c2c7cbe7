#include "core/formats/questions/columns/resolved_key.h"

#include "core/files/text/text_utils.h"

namespace duelo {

ResolvedKey::ResolvedKey(AnswerKey key, BaseHint baseHint, const QList<TableRow> &rows, qsizetype statementColumn,
                         BankBuilder &builder)
    : m_key(std::move(key))
{
    const bool isTemplate = baseHint == BaseHint::Template;
    if (isTemplate && m_key.getMatchRatio() < 0.5)
        m_key.forceNumberKind();
    DetectionResult &detection = builder.getDetection();
    const std::optional<int> configuredBase = builder.getOptions().getKeyBase();
    const bool isText = builder.getOptions().isKeyText();
    detection.setCanKeyBeText(isText || m_key.isAmbiguousWithText());
    if (isText) {
        if (m_key.getKind() != KeyKind::Text)
            detection.setKeyBase(configuredBase.value_or(1), false);
        m_key.forceTextKind();
        return;
    }
    const bool isNumber = m_key.getKind() == KeyKind::Number;
    const bool mayBeText = m_key.isAmbiguousWithText() && !(isTemplate && isNumber) && !configuredBase;
    if (!isNumber && !m_key.isAmbiguousWithText())
        return;

    // The header's base holds unless the keys contradict it.
    std::optional<int> base = m_key.getEvidentBase();
    if (const int headerBase = isTemplate ? 1 : 0; isTemplate || baseHint == BaseHint::ZeroBased)
        base = base.value_or(headerBase) == headerBase ? std::optional(headerBase) : std::nullopt;
    base = !isNumber ? 1 : configuredBase ? configuredBase : base;
    m_base = base.value_or(baseHint == BaseHint::DefaultZero ? 0 : 1);
    detection.setKeyBase(m_base, !base || mayBeText);
    if (detection.isKeyAmbiguous()) {
        detection.setKeyExample(m_key.findExample(rows, statementColumn, m_base));
        detection.addKeyEvidence(KeyEvidence::Ambiguous);
    } else if (!configuredBase) {
        detection.addKeyEvidence(KeyEvidence::Guess);
    }
    if (mayBeText)
        builder.addWarning(
            0, "ambiguous-key",
            tr("The keys could be the positions of the right alternatives or their texts, and are shown as positions. Check an answer, then choose in \"How it was read\" (in duelo-cli, --key-base 1 or --key-text)."));
    if (!base)
        builder.addWarning(
            0, "ambiguous-key",
            tr("The keys are numbers, and nothing shows whether the first alternative is 0 or 1; %1 was assumed. Check an answer, then say where they count from in \"How it was read\" (in duelo-cli, --key-base) or write the keys as letters.")
                .arg(m_base));
}

QString ResolvedKey::getErrorMessage(const QString &key) const
{
    QString message = tr(
        "The key \"%1\" is not the text of an alternative, as the other keys are. Correct it, or check that no cell is missing.");
    if (m_key.getKind() == KeyKind::Letter)
        message = tr(
            "The key \"%1\" is not the letter of an alternative, as the other keys are. Correct it, or check that no cell is missing.");
    else if (m_key.getKind() == KeyKind::Number)
        message = tr(
            "The key \"%1\" is not the number of an alternative, as the other keys are. Correct it, or check that no cell is missing.");
    return message.arg(createExcerpt(key));
}

} // namespace duelo
