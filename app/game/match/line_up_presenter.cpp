#include "app/game/match/line_up_presenter.h"

#include "core/modes/mode_list.h"
#include "ui/line_up/pick_screen.h"
#include "ui/line_up/registration_screen.h"
#include "ui/players/player_picker.h"
#include "ui/start/help_screen.h"

namespace duelo {

LineUpPresenter::LineUpPresenter(Navigator &navigator, BankPresenter &banks, PlayerRepository playerRepository,
                                 MatchHistoryRepository historyRepository, ClassRepository classRepository,
                                 StoreErrorReporter &errors, ClassChoice &classChoice, PlayChoices &playChoices,
                                 MatchLauncher &launcher)
    : m_navigator(navigator), m_banks(banks), m_playerRepository(playerRepository),
      m_historyRepository(historyRepository), m_classRepository(classRepository), m_errors(errors),
      m_classChoice(classChoice), m_playChoices(playChoices), m_launcher(launcher)
{
}

void LineUpPresenter::changeTerms(const Contestants &contestants, const MatchTerms &terms)
{
    m_navigator.push(createPickScreen(contestants, {terms, false, {}}));
}

void LineUpPresenter::showRegistration()
{
    m_banks.ensureReady([this] {
        const QList<MatchSummary> lastMatches =
            m_errors.check(m_historyRepository.getPage(0, 1, m_classChoice.getClassId())).value_or({});
        Arrangement arrangement;
        if (!lastMatches.isEmpty())
            arrangement.terms = m_errors.check(m_historyRepository.findTerms(lastMatches.first().getId()));
        RegistrationScreen *screen = createRegistrationScreen(arrangement);
        // With a selected class, the seats start on its student list instead of the form.
        if (!m_classChoice.getClassId().isNull()) {
            screen->seat(0).turnToList(std::nullopt);
            screen->seat(1).turnToList(std::nullopt);
            screen->setFirstFocus(screen->seat(0).playerList());
        }
        if (arrangement.terms && !lastMatches.isEmpty() && !lastMatches.first().getSeat(0).isErased() &&
            !lastMatches.first().getSeat(1).isErased() &&
            !lastMatches.first().getContestants()[0].getCharacterId().isEmpty()) {
            const Contestants contestants = lastMatches.first().getContestants();
            connect(screen->offerLastPair(contestants[0].getNickname(), contestants[1].getNickname()), &Button::clicked,
                    this,
                    [this, contestants, arrangement] { m_navigator.push(createPickScreen(contestants, arrangement)); });
        }
        m_navigator.push(screen);
    });
}

RegistrationScreen *LineUpPresenter::createRegistrationScreen(const Arrangement &arrangement)
{
    const auto findNamesakes = [this](const QString &name) {
        return m_errors.check(m_classRepository.findListedByName(name)).value_or({});
    };
    auto *screen = new RegistrationScreen(m_classChoice.getStudents(), findNamesakes);
    connect(screen, &RegistrationScreen::submitted, this, [=, this](const Player &first, const Player &second) {
        const std::optional<Contestant> left = registerContestant(screen->seat(0), first);
        const std::optional<Contestant> right = left ? registerContestant(screen->seat(1), second) : std::nullopt;
        if (left && right)
            m_navigator.push(createPickScreen({*left, *right}, arrangement));
    });
    return screen;
}

std::optional<Contestant> LineUpPresenter::registerContestant(SeatPanel &panel, const Player &player)
{
    if (panel.kind() != Contestant::Kind::Registered)
        return Contestant(panel.kind(), {}, player.getNickname().toString(), {}, panel.accuracy());

    if (panel.isFromList())
        return Contestant(panel.kind(), player.getId(), player.getNickname().toString());
    // A player whose registration failed still plays: MatchWriter inserts the row with the match.
    std::optional<QUuid> id = m_errors.check(m_playerRepository.registerPlayer(player));
    if (!id && !m_errors.check(m_playerRepository.findByNickname(player.getNickname())))
        id = player.getId();
    if (!id) {
        panel.reject(tr("This nickname is taken. If it is yours, choose \"Registered\"."));
        return std::nullopt;
    }
    panel.markStored(*id);
    // A player who registers while a class is selected would otherwise be missing from its lists.
    if (!m_classChoice.getClassId().isNull())
        m_errors.check(m_classRepository.addMembers(m_classChoice.getClassId(), QList{*id}));
    return Contestant(panel.kind(), *id, player.getNickname().toString());
}

void LineUpPresenter::arrangeMatch(const Contestants &contestants, const MatchTerms &terms,
                                   const MatchLauncher::MatchIdProvider &provideMatchId)
{
    m_banks.ensureReady([=, this] { m_navigator.push(createPickScreen(contestants, {terms, true, provideMatchId})); });
}

PickScreen *LineUpPresenter::createPickScreen(const Contestants &contestants, const Arrangement &arrangement)
{
    const QuestionBank bank = m_banks.getBank();
    const auto countAvailable = [bank](const MatchTerms &terms) {
        return Deck::countDistinct(Deck::filterQuestions(bank.getQuestions(), terms.getTopics(), terms.getLanguage()));
    };
    const TopicFilter filter(bank, m_playChoices.getLanguage(bank.getQuestions()));
    auto *terms = new TermsPicker(getAllModes(), filter, countAvailable);
    terms->setConfirms(m_playChoices.requiresConfirmation());
    if (arrangement.isFixed)
        terms->fix(arrangement.terms.value());
    else if (arrangement.terms)
        terms->select(*arrangement.terms);

    auto *screen = new PickScreen(contestants, terms);
    connect(screen, &PickScreen::helpRequested, this,
            [this, terms] { m_navigator.push(new HelpScreen({terms->mode()})); });
    connect(screen, &PickScreen::started, this, [this, terms, filter, arrangement](const Contestants &picked) {
        if (terms->terms().getLanguage() != filter.language())
            m_playChoices.setLanguage(terms->terms().getLanguage());
        if (terms->confirms() != m_playChoices.requiresConfirmation())
            m_playChoices.setRequiresConfirmation(terms->confirms());
        m_launcher.start(picked, terms->terms(), arrangement.provideMatchId);
    });
    return screen;
}

} // namespace duelo
