#pragma once

#include "core/modes/arena/fighter.h"

#include <QUuid>

namespace duelo {

/** A character that was created in the arena service: a Fighter with an id. */
class ArenaCharacter : public Fighter {
    Q_DECLARE_TR_FUNCTIONS(ArenaCharacter)

public:
    static constexpr int MaxNameLength = 32; ///< In ASCII letters and underscores.

    /** Starts with full life. @throws ApiError if the name is not allowed. */
    ArenaCharacter(const QUuid &id, const QString &name, Profession profession);

    /** The profession identifiers in requests, responses and the store, in the order of Profession. */
    static const QStringList &getProfessionNames();

    /** Reads one of getProfessionNames(), in any case. @throws ApiError for any other text. */
    static Profession parseProfession(const QString &name);

    /** Never changes. */
    QUuid getId() const { return m_id; }

    /** Its entry in getProfessionNames(). */
    const QString &getProfessionName() const { return getProfessionNames().at(static_cast<int>(getProfession())); }

    /** "alive" or "dead". */
    QString getStatusName() const { return isAlive() ? QStringLiteral("alive") : QStringLiteral("dead"); }

    /** A copy whose life is reduced to `remaining`. */
    ArenaCharacter withLife(int remaining) const;

private:
    QUuid m_id;
};

} // namespace duelo
