#pragma once

#include "core/classroom/learning/practice.h"
#include "ui/window/page.h"

namespace duelo {

/** The close of a practice: how it went, by topic, and when there is more to revise. */
class PracticeSummary : public Page {
    Q_OBJECT

public:
    /** The characterId is the id of a character. The progress is as it stands now; a guest has none. The news may be
     * null. */
    PracticeSummary(const QString &characterId, const Practice &practice, const std::optional<Progress> &progress,
                    QWidget *news);

    /** Whether a session went well enough to cheer. */
    static bool deservesCheers(const Practice &practice)
    {
        return practice.getScorecard().getOverall().getPercent() >= 60;
    }

signals:
    /** The player wants another session. */
    void againRequested();

    /** The player wants to go over the answers. */
    void reviewRequested();
};

} // namespace duelo
