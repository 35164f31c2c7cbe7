#include "core/storage/sql/stored_reason.h"

#include "core/files/text/text_utils.h"

#include <QRegularExpression>

namespace duelo {
namespace {

QStringList getSeatPlaceholders()
{
    return {"{seat 0}", "{seat 1}"};
}

/** Replaces in one pass, so that a replacement is never replaced again. */
QString replaceBoth(const QString &text, const QStringList &from, const QStringList &to, const QString &pattern)
{
    const int longerIndex = from[1].size() > from[0].size() ? 1 : 0;
    const QRegularExpression regex(pattern.arg(QRegularExpression::escape(from[longerIndex]),
                                               QRegularExpression::escape(from[getOtherSeat(longerIndex)])));
    return replaceMatches(text, regex,
                          [&](const QRegularExpressionMatch &match) { return to[from.indexOf(match.captured())]; });
}

QStringList getSeatNicknames(const Contestants &contestants)
{
    return {contestants[0].getNickname(), contestants[1].getNickname()};
}

QString maskNicknames(const Outcome &outcome, const Contestants &contestants)
{
    if (outcome.getEndReason().toString(getSeatNicknames(contestants)) == outcome.getReasonText())
        return outcome.getEndReason().toString(getSeatPlaceholders());
    return replaceBoth(outcome.getReasonText(), getSeatNicknames(contestants), getSeatPlaceholders(),
                       R"((?<![\pL\pN])(?:%1|%2)(?![\pL\pN]))");
}

} // namespace

QString serializeReason(const Outcome &outcome, const Contestants &contestants)
{
    if (outcome.getEndReason().toString(getSeatPlaceholders()).isEmpty())
        return maskNicknames(outcome, contestants);
    QStringList facts;
    for (const int fact : outcome.getEndReason().getArguments())
        facts.append(QString::number(fact));
    return facts.join(' ');
}

QString formatStoredReason(const QString &cause, const QString &stored, const Contestants &contestants)
{
    // The numbers in a sentence of version 1.0, those of its seat marks too, are the same facts in the same order.
    static const QRegularExpression number(R"(-?\d+)");
    QList<int> facts;
    for (const QRegularExpressionMatch &match : number.globalMatch(stored))
        facts.append(match.captured().toInt());
    const QString text = EndReason(cause, facts).toString(getSeatNicknames(contestants));
    return text.isEmpty() ? replaceBoth(stored, getSeatPlaceholders(), getSeatNicknames(contestants), "%1|%2") : text;
}

} // namespace duelo
