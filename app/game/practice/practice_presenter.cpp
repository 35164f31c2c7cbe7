#include "app/game/practice/practice_presenter.h"

#include "app/game/history/history_presenter.h"
#include "ui/players/player_list_screen.h"
#include "ui/players/revision_panel.h"
#include "ui/practice/practice_screen.h"
#include "ui/practice/practice_summary.h"
#include "ui/start/help_screen.h"

namespace duelo {

PracticePresenter::PracticePresenter(Navigator &navigator, BankPresenter &banks, LearningRepository learningRepository,
                                     StoreErrorReporter &errors, ClassChoice &classChoice, PlayChoices &playChoices,
                                     SoundPlayer &soundPlayer, Random &random, HistoryPresenter &history)
    : m_navigator(navigator), m_banks(banks), m_learningRepository(learningRepository), m_errors(errors),
      m_classChoice(classChoice), m_playChoices(playChoices), m_soundPlayer(soundPlayer), m_random(random),
      m_history(history)
{
}

/** The bank's questions in the chosen language, and the lesson questions that `progress` has scheduled for revision. */
Questions PracticePresenter::getEligibleQuestions(const Progress &progress)
{
    const Questions &bank = m_banks.getBank().getQuestions();
    Questions eligible = Deck::filterQuestions(bank, {}, m_playChoices.getLanguage(bank));
    const Questions lessonQuestions =
        m_errors.check(m_learningRepository.getLessonQuestions(progress.getRevision())).value_or({});
    if (lessonQuestions.isEmpty())
        return eligible;
    QSet<QUuid> ids;
    for (const Question &question : std::as_const(eligible))
        ids.insert(question.getId());
    std::ranges::copy_if(lessonQuestions, std::back_inserter(eligible),
                         [&ids](const Question &question) { return !ids.contains(question.getId()); });
    return eligible;
}

Progress PracticePresenter::getProgress(const QUuid &playerId)
{
    Progress progress = m_errors.check(m_learningRepository.getProgress(playerId)).value_or(Progress());
    // The bank is empty until it is loaded, and must not empty the revision.
    if (!m_banks.getBank().getQuestions().isEmpty())
        progress.limitRevisionTo(getEligibleQuestions(progress));
    return progress;
}

void PracticePresenter::bindPlayerList(PlayerListScreen &screen, const QUuid &classId)
{
    connect(&screen, &PlayerListScreen::selected, this, [this, &screen](const Student &player) {
        screen.panel().present(player.getNickname(), m_history.getCharacterId(player.getId()),
                               getProgress(player.getId()));
    });
    connect(&screen, &Screen::returned, this,
            [this, &screen, classId] { screen.setPlayers(m_classChoice.getStudentsOf(classId)); });
    screen.setPlayers(m_classChoice.getStudentsOf(classId));
}

void PracticePresenter::showPlayerList()
{
    auto *screen = new PlayerListScreen(
        tr("Who will practise?"), "book",
        tr("Practise as a guest, or register under \"Play\" so that what you miss comes back later."),
        PlayerPicker::Use::Playing);
    connect(screen->addHeaderButton(tr("Practise as a guest"), "star"), &Button::clicked, this,
            [this] { startPractice({}, tr("Guest")); });
    screen->addPlayerButton(tr("Start the practice"), Button::Look::Main,
                            [this](const Student &player) { startPractice(player.getId(), player.getNickname()); });
    bindPlayerList(*screen, m_classChoice.getClassId());
    m_navigator.push(screen);
}

void PracticePresenter::startPractice(const QUuid &playerId, const QString &nickname)
{
    m_banks.ensureReady([this, playerId, nickname] { run(playerId, nickname); });
}

void PracticePresenter::run(const QUuid &playerId, const QString &nickname)
{
    const bool isGuest = playerId.isNull();
    const Contestant player(isGuest ? Contestant::Kind::Guest : Contestant::Kind::Registered, playerId, nickname,
                            isGuest ? "coruja" : m_history.getCharacterId(playerId));
    const Progress progress = isGuest ? Progress() : getProgress(playerId);
    m_medalsAtStart = progress.getMedals();
    const auto practice =
        std::make_shared<Practice>(progress, getEligibleQuestions(progress), m_random.generateUInt32());
    auto *screen = new PracticeScreen(player.getNickname(), player.getCharacterId());
    connect(screen, &PracticeScreen::answered, this, [this, screen, practice, player](const Response &response) {
        const Attempt attempt = practice->submitResponse(response);
        if (!player.getPlayerId().isNull())
            m_errors.checkSave(m_learningRepository.savePracticeAnswer(player.getPlayerId(), attempt));
        m_soundPlayer.play(attempt.isRight() ? SoundPlayer::Cue::Right : SoundPlayer::Cue::Wrong);
        screen->showResult(*practice);
        if (!practice->isOver())
            screen->preloadQuestion(practice->getOpenQuestion());
    });
    connect(screen, &PracticeScreen::continued, this, [this, screen, practice, player] {
        if (!practice->isOver())
            screen->showNext(*practice);
        else if (screen == m_navigator.getCurrentScreen())
            finish(player, *practice);
    });
    connect(screen, &PracticeScreen::leaveRequested, this, [this, practice, player] { finish(player, *practice); });
    connect(screen, &PracticeScreen::helpRequested, this, [this] { m_navigator.push(new HelpScreen({})); });
    m_navigator.push(screen, false);
    screen->showNext(*practice);
    m_soundPlayer.play(SoundPlayer::Music::Match);
}

void PracticePresenter::finish(const Contestant &player, const Practice &practice)
{
    m_navigator.pop();
    m_soundPlayer.play(SoundPlayer::Music::Opening);
    if (practice.getAttempts().isEmpty())
        return;
    std::optional<Progress> progress;
    if (!player.getPlayerId().isNull())
        progress = getProgress(player.getPlayerId());
    QWidget *medalBanner = progress ? createNewMedalsPanel(m_medalsAtStart, progress->getMedals()) : nullptr;
    auto *screen = new PracticeSummary(player.getCharacterId(), practice, progress, medalBanner);
    connect(screen, &PracticeSummary::reviewRequested, this,
            [this, review = MatchReview(player, practice.getAttempts())] { m_history.showReview(review); });
    connect(screen, &PracticeSummary::againRequested, this, [this, player] {
        m_navigator.pop();
        startPractice(player.getPlayerId(), player.getNickname());
    });
    m_navigator.push(screen);
    if (practice.isOver() && PracticeSummary::deservesCheers(practice))
        m_soundPlayer.play(SoundPlayer::Cue::Victory);
    if (medalBanner)
        m_soundPlayer.playEffect("medal");
}

} // namespace duelo
