#pragma once

#include "core/storage/sql/database.h"

namespace duelo {

/** The database schema as a list of migrations. A file's version is the number of migrations applied to it. */
class Schema {
    Q_DECLARE_TR_FUNCTIONS(Schema)

public:
    /** The statements that lead from one version to the next. */
    using Migration = QStringList;

    /** Every migration, in order. Never edit a released one: append another. */
    static QList<Migration> getMigrations();

    /** `steps` defaults to the game's migrations. */
    explicit Schema(QList<Migration> steps = getMigrations()) : m_migrations(std::move(steps)) {}

    /** The version that upgrade() leads to. */
    int getVersion() const { return static_cast<int>(m_migrations.size()); }

    /** The version of `database`; 0 if it is empty. @throws NewerStore if it exceeds getVersion(). */
    int readVersion(const Database &database) const;

    /**
     * Applies the missing migrations in one transaction. @throws NewerStore, or DamagedStore for another program's
     * database.
     */
    void upgrade(Database &database) const;

private:
    QList<Migration> m_migrations;
};

} // namespace duelo
