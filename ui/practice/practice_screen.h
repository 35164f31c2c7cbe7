#pragma once

#include "core/classroom/learning/practice.h"
#include "ui/question/quiz_screen.h"

namespace duelo {

class SceneView;
class Label;

/** A solo practice: the panes and keys of a match, with a character for company and no life or coins. */
class PracticeScreen : public QuizScreen {
    Q_OBJECT

public:
    /** The characterId is the id of a character. */
    PracticeScreen(QString nickname, QString characterId);

    /** Shows the open question. */
    void showNext(const Practice &practice);

    /** Shows how the latest answer went. */
    void showResult(const Practice &practice);

signals:
    /** An answer was given. */
    void answered(const duelo::Response &answer);

protected:
    /** Shows `question`, with the texts of the name plate and of the character's speech. */
    void presentQuestion(const QuestionView &question, const QString &progress, const QString &score,
                         const QString &speech);

    /** Shows the result of `attempt`, and `score` on the name plate. */
    void presentAttempt(const Attempt &attempt, const QString &score);

private:
    PracticeScreen(QString nickname, QString characterId, SceneView *scene);
    int getMinPictureHeight() const override;
    int computePictureHeight(int shared, int needed) const override;
    void submitResponse(const Response &given) override { emit answered(given); }
    void showStopDialog() override;
    void showPauseDialog() override;

    QString m_nickname;
    QString m_characterId;
    SceneView *m_scene;
    Label *m_progress;
    Label *m_score;
    Label *m_speech;
};

} // namespace duelo
