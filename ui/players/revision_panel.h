#pragma once

#include "core/classroom/learning/progress.h"
#include "ui/widgets/surface.h"

namespace duelo {

class SceneView;
class ArtView;
class Label;

/** A player's character and nickname, over what they have to revise and the boxes in which the rest waits. */
class RevisionPanel : public Surface {
    Q_OBJECT

public:
    /** Starts with nobody. */
    RevisionPanel();

    /** Shows a player with the character of the given id. */
    void present(const QString &nickname, const QString &characterId, const Progress &progress);

    /** Shows nobody. */
    void clear();

    /** A sentence on what is due today, or on when something will be. */
    static QString dueText(const Progress &progress);

private:
    SceneView *m_scene;
    Label *m_nickname;
    Label *m_due;
    ArtView *m_medal;
    QList<Label *> m_counts;
};

} // namespace duelo
