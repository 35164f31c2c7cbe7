#pragma once

#include "core/classroom/results/results.h"

#include <QCoreApplication>

namespace duelo {

/** Merges sources in memory under the same MergePolicy as an import into the database, without modifying any. */
class ResultsMerger {
    Q_DECLARE_TR_FUNCTIONS(ResultsMerger)

public:
    /** Adds the source `name`. If `results` has answer keys, it is treated as the teacher's records. */
    void addSource(const QString &name, const Results &results);

    /** Adds the lesson `name`: its class and students are in `roster`, and its `questions` grade the other sources. */
    void addLesson(const QString &name, Results roster, const Questions &questions);

    /** Returns the merged results, and appends to `notes` a message for each key conflict. */
    Results merge(QStringList &notes) const;

private:
    QStringList describeKeyDifferences(const Questions &keys) const;

    QList<std::pair<QString, Results>> m_sources;
    QSet<QUuid> m_protectedIds;
};

} // namespace duelo
