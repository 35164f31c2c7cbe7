#include "ui/practice/practice_screen.h"

#include "ui/question/result_pane.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

namespace duelo {

PracticeScreen::PracticeScreen(QString nickname, QString characterId)
    : PracticeScreen(std::move(nickname), std::move(characterId), new SceneView("scenes/landscape", {}, 0))
{
}

PracticeScreen::PracticeScreen(QString nickname, QString characterId, SceneView *scene)
    : QuizScreen(tr("Practice"), scene), m_nickname(std::move(nickname)), m_characterId(std::move(characterId)),
      m_scene(scene), m_progress(new Label({}, 16, QFont::DemiBold, Tone::Muted)),
      m_score(new Label({}, 18, QFont::Bold)), m_speech(new Label({}, 19, QFont::Bold, Tone::Ink))
{
    setConfirmationEnabled(false);
    auto *name = new OneLineLabel(m_nickname, 22, QFont::ExtraBold);
    auto *score = new HBox(8, {ArtView::symbol("right", 24), {m_score, 1}});
    auto *plate = new Surface(Tone::Shade, 14, 2, {name, m_progress, score});
    m_speech->setTag(Tone::Gold);

    auto *bubble = new VBox(0, {nullptr, m_speech, nullptr, nullptr});
    auto *row = new HBox(0, {{new VBox(0, {plate, nullptr}), 24}, {nullptr, 38}, {bubble, 30}, {nullptr, 8}});
    clearLayout(m_scene->column());
    m_scene->column()->setPadding({32, 16, 32, 8});
    m_scene->column()->addLayout(row);
}

void PracticeScreen::showNext(const Practice &practice)
{
    presentQuestion(practice.getQuestion().value(), practice.getProgressText(),
                    practice.getScorecard().getOverall().toString(),
                    practice.isRevision() ? tr("This one is back. You can do it!") : tr("Take your time!"));
}

void PracticeScreen::presentQuestion(const QuestionView &question, const QString &progress, const QString &score,
                                     const QString &speech)
{
    m_progress->setText(progress);
    m_speech->setText(speech);
    m_scene->setFigure(Art::figure(m_characterId, Pose::Idle));
    m_score->setText(score);
    showQuestion(question, progress);
}

void PracticeScreen::showResult(const Practice &practice)
{
    presentAttempt(practice.getAttempts().last(), practice.getScorecard().getOverall().toString());
}

void PracticeScreen::presentAttempt(const Attempt &attempt, const QString &score)
{
    m_speech->setText(attempt.isRight() ? tr("That's it!") : tr("Mistakes are how we learn."));
    m_scene->setFigure(Art::figure(m_characterId, attempt.isRight() ? Pose::Victory : Pose::Idle));
    getResultPane().showAttempt(attempt, m_nickname, {});
    m_score->setText(score);
    showPane(getResultPane(), true);
}

int PracticeScreen::getMinPictureHeight() const
{
    return std::max(Theme::px(170), m_scene->layout()->totalHeightForWidth(width()));
}

int PracticeScreen::computePictureHeight(int shared, int needed) const
{
    // The scene has two heights only, so that it is not drawn anew for every question.
    const int low = getMinPictureHeight();
    const int high = std::max(low, shared - Theme::px(340));
    return high + needed <= shared ? high : low;
}

void PracticeScreen::showStopDialog()
{
    Dialog::confirm(this, tr("End the practice?"), tr("Stopping early costs nothing."), tr("End the practice"),
                    [this] { emit leaveRequested(); });
}

void PracticeScreen::showPauseDialog()
{
    Dialog *dialog = createPauseDialog({});
    dialog->addButton(tr("End the practice"), Button::Look::Quiet, [this] { emit leaveRequested(); });
    dialog->addButton(tr("Back to the practice"), Button::Look::Main);
    dialog->open();
}

} // namespace duelo
