#include "core/model/collation.h"

namespace duelo {

QString normalizeForComparison(const QString &text)
{
    QString normalized;
    for (const QChar character : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (!character.isMark())
            normalized += character.isLetterOrNumber() || character.isSurrogate() ? character : QChar(' ');
    }
    return normalized.simplified();
}

} // namespace duelo
