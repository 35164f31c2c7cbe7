#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/play_choices.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/classroom/statistics/match_summary.h"
#include "core/match/countdown.h"
#include "core/match/match.h"
#include "core/match/match_terms.h"
#include "core/model/random.h"
#include "core/storage/matches/learning_repository.h"
#include "core/storage/matches/match_history_repository.h"
#include "core/storage/matches/match_repository.h"
#include "ui/charts/medals.h"
#include "ui/sound/sound_player.h"
#include <functional>

namespace duelo {

class StartScreen;

/** Starts and resumes matches, and saves each after every action. */
class MatchLauncher : public QObject {
    Q_OBJECT

public:
    /** Returns the id of a match that is about to start, or nothing to cancel it. */
    using MatchIdProvider = std::function<std::optional<QUuid>()>;

    /** Stores the references, which must outlive it. */
    MatchLauncher(Navigator &navigator, BankPresenter &banks, MatchRepository &matchRepository,
                  MatchHistoryRepository historyRepository, LearningRepository learningRepository,
                  StoreErrorReporter &errors, PlayChoices &playChoices, SoundPlayer &soundPlayer, Random &random,
                  MonotonicClock clock)
        : m_navigator(navigator), m_banks(banks), m_matchRepository(matchRepository),
          m_historyRepository(historyRepository), m_learningRepository(learningRepository), m_errors(errors),
          m_playChoices(playChoices), m_soundPlayer(soundPlayer), m_random(random), m_clock(std::move(clock))
    {
    }

    /** The open match that was played last, if there is one. */
    std::optional<MatchSummary> findOpenMatch();

    /** The nicknames and the mode of `match`, on one line. */
    static QString describeMatch(const MatchSummary &match);

    /** Offers the open match that was played last, if there is one. */
    void offerOpenMatch(StartScreen &screen);

    /** Deals and starts a match. The contestants must have characters. Without `provideMatchId`, the id is random. */
    void start(const Contestants &contestants, const MatchTerms &terms, const MatchIdProvider &provideMatchId = {},
               std::optional<int> starter = {});

    /** Resumes a stored match. */
    void resume(const QUuid &matchId);

    /** The medals that `seat` had when the latest match was started or resumed. */
    const Medals &getMedalsAtStart(int seat) const { return m_medals.at(seat); }

signals:
    /** A match ended, and its screen is still visible. `closingText` describes the last action, and may be empty. */
    void finished(const QUuid &matchId, const duelo::Match &match, const duelo::MatchTerms &terms,
                  const QString &closingText);

private:
    void askToDiscard(const QUuid &matchId);
    bool isNewToAnyone(const MatchSetup &setup);
    void saveMatch(const QUuid &matchId, const Match &match);
    void run(const QUuid &matchId, Match match, const MatchTerms &terms);

    Navigator &m_navigator;
    BankPresenter &m_banks;
    MatchRepository &m_matchRepository;
    MatchHistoryRepository m_historyRepository;
    LearningRepository m_learningRepository;
    StoreErrorReporter &m_errors;
    PlayChoices &m_playChoices;
    SoundPlayer &m_soundPlayer;
    Random &m_random;
    MonotonicClock m_clock;
    std::array<Medals, SeatCount> m_medals;
};

} // namespace duelo
