#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/play_choices.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/match/contestant.h"
#include "core/model/random.h"
#include "core/storage/matches/learning_repository.h"
#include "ui/charts/medals.h"
#include "ui/sound/sound_player.h"

namespace duelo {

class HistoryPresenter;
class PlayerListScreen;
class Practice;

/** Presents a practice session: the choice of player, the questions and the summary. */
class PracticePresenter : public QObject {
    Q_OBJECT

public:
    /** The summary links to a review in `history`. The references must outlive it. */
    PracticePresenter(Navigator &navigator, BankPresenter &banks, LearningRepository learningRepository,
                      StoreErrorReporter &errors, ClassChoice &classChoice, PlayChoices &playChoices,
                      SoundPlayer &soundPlayer, Random &random, HistoryPresenter &history);

    /** Asks who will practise, and starts their session. */
    void showPlayerList();

    /** Starts a session for a registered player, or for a guest if the id is null. */
    void startPractice(const QUuid &playerId, const QString &nickname);

    /** A player's progress, with the revision limited to the questions that a practice can ask. */
    Progress getProgress(const QUuid &playerId);

    /**
     * Fills `screen` with the students of `classId`, now and on each return to it, and shows the selected one's
     * progress.
     */
    void bindPlayerList(PlayerListScreen &screen, const QUuid &classId);

private:
    Questions getEligibleQuestions(const Progress &progress);
    void run(const QUuid &playerId, const QString &nickname);
    void finish(const Contestant &player, const Practice &practice);

    Navigator &m_navigator;
    BankPresenter &m_banks;
    LearningRepository m_learningRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
    PlayChoices &m_playChoices;
    SoundPlayer &m_soundPlayer;
    Random &m_random;
    HistoryPresenter &m_history;
    Medals m_medalsAtStart;
};

} // namespace duelo
