#pragma once

#include "core/modes/arena/duel.h"

#include <QStringList>

namespace duelo {

/** Formats a duel as an opening line, one line per attack and a closing line. */
class BattleLog {
    Q_DECLARE_TR_FUNCTIONS(BattleLog)

public:
    /** Creates a formatter for the current language. */
    static BattleLog createTranslated();

    /** Creates a formatter with fixed Portuguese text, for programs that parse the output. */
    static BattleLog createPortuguese();

    /** Formats the starting fighter and both speed rolls. `duel` must have started. */
    QString formatOpening(const Duel &duel) const;

    /** Formats the attacker, defender, damage and remaining life, without a final period. */
    QString formatAttack(const Duel &duel, const AttackResult &attack) const;

    /** Formats the winner and its remaining life. `duel` must have a winner. */
    QString formatClosing(const Duel &duel) const;

    /** Formats every line of `duel` so far. */
    QStringList formatLines(const Duel &duel) const;

private:
    BattleLog(QString opening, QString attack, QString closing);

    QString m_openingTemplate;
    QString m_attackTemplate;
    QString m_closingTemplate;
};

} // namespace duelo
