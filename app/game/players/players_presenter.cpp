#include "app/game/players/players_presenter.h"

#include "app/game/history/history_presenter.h"
#include "app/game/practice/practice_presenter.h"
#include "ui/classes/assign_screen.h"
#include "ui/history/ranking_screen.h"
#include "ui/players/player_form.h"
#include "ui/players/player_list_screen.h"
#include "ui/players/player_screen.h"

namespace duelo {

PlayersPresenter::PlayersPresenter(Navigator &navigator, PlayerRepository playerRepository,
                                   RankingRepository rankingRepository, ClassRepository classRepository,
                                   StoreErrorReporter &errors, ClassChoice &classChoice, PracticePresenter &practice,
                                   HistoryPresenter &history)
    : m_navigator(navigator), m_playerRepository(playerRepository), m_rankingRepository(rankingRepository),
      m_classRepository(classRepository), m_errors(errors), m_classChoice(classChoice), m_practice(practice),
      m_history(history)
{
}

void PlayersPresenter::showList()
{
    auto *screen = new PlayerListScreen(tr("Players"), "people",
                                        tr("Register under \"Play\", or ask the teacher to import the class."),
                                        PlayerPicker::Use::Playing);
    screen->addPlayerButton(tr("See progress"), Button::Look::Main,
                            [this](const Student &student) { showPlayer(student.getId()); });
    m_practice.bindPlayerList(*screen, m_classChoice.getClassId());
    m_navigator.push(screen);
}

void PlayersPresenter::showRanking()
{
    const std::optional<QList<Standing>> standings =
        m_errors.check(m_rankingRepository.getStandings(m_classChoice.getClassId()));
    if (!standings)
        return;
    QStringList characters;
    for (const Standing &entry : standings->mid(0, RankingScreen::PodiumSize))
        characters.append(m_history.getCharacterId(entry.getPlayerId()));
    auto *screen = new RankingScreen(*standings, characters, m_classChoice.getLabel());
    connect(screen, &RankingScreen::playerRequested, this, &PlayersPresenter::showPlayer);
    connect(screen, &RankingScreen::historyRequested, this,
            [this] { m_history.showHistory(tr("Match history"), m_classChoice.getClassId()); });
    m_navigator.push(screen);
}

void PlayersPresenter::showManagementList(const std::optional<SchoolClass> &schoolClass)
{
    const QUuid classId = schoolClass ? schoolClass->getId() : QUuid();
    auto *screen = new PlayerListScreen(schoolClass ? schoolClass->getLabel() : tr("All players"), "people",
                                        tr("Add a player here, or go back and import the school's list."),
                                        PlayerPicker::Use::Managing);
    screen->addPlayerButton(tr("Erase"), Button::Look::Quiet, [this, screen, classId](const Student &student) {
        erasePlayer(*screen, classId, student);
    });
    if (schoolClass) {
        connect(screen->addHeaderButton(tr("Add players"), "people"), &Button::clicked, this,
                [this, schoolClass] { assignPlayers(*schoolClass); });
        screen->addPlayerButton(tr("Take out of the class"), Button::Look::Quiet,
                                [this, screen, classId](const Student &student) {
                                    m_errors.check(m_classRepository.removeMembers(classId, QList{student.getId()}));
                                    screen->setPlayers(m_classChoice.getStudentsOf(classId));
                                });
    }
    connect(screen->addHeaderButton(tr("New player"), "pencil"), &Button::clicked, this,
            [this, screen, classId] { editPlayer(*screen, classId, std::nullopt); });
    screen->addPlayerButton(tr("Edit"), Button::Look::Plain,
                            [this, screen, classId](const Student &student) { editPlayer(*screen, classId, student); });
    screen->addPlayerButton(tr("See progress"), Button::Look::Main,
                            [this](const Student &student) { showPlayer(student.getId()); });
    m_practice.bindPlayerList(*screen, classId);
    m_navigator.push(screen);
}

void PlayersPresenter::assignPlayers(const SchoolClass &schoolClass)
{
    QSet<QUuid> members;
    for (const Student &student : m_classChoice.getStudentsOf(schoolClass.getId()))
        members.insert(student.getId());
    QList<Student> outsiders = m_classChoice.getStudentsOf({});
    outsiders.removeIf([&members](const Student &student) { return members.contains(student.getId()); });
    auto *screen = new AssignScreen(schoolClass.getLabel(),
                                    m_errors.check(m_classRepository.getUnassignedStudents()).value_or({}), outsiders);
    connect(screen, &AssignScreen::submitted, this, [this, schoolClass](const QList<QUuid> &ids) {
        if (m_errors.check(m_classRepository.addMembers(schoolClass.getId(), ids)))
            m_navigator.pop();
    });
    m_navigator.push(screen);
}

void PlayersPresenter::editPlayer(PlayerListScreen &screen, const QUuid &classId, const std::optional<Student> &student)
{
    const auto save = [this, &screen, classId](const Player &edited, const QString &enrolment) {
        // A nickname in use is named beside its field; only a failure of the store is a warning.
        const std::optional<Player> namesake = m_errors.check(m_playerRepository.findByNickname(edited.getNickname()));
        if (namesake && namesake->getId() != edited.getId())
            throw InvalidValue(tr("Another player is already called %1. Choose another nickname.")
                                   .arg(edited.getNickname().toString()));
        const bool isSaved =
            m_errors.check(m_playerRepository.save(edited)) &&
            m_errors.check(m_classRepository.setEnrolment(edited.getId(), enrolment)) &&
            (classId.isNull() || m_errors.check(m_classRepository.addMembers(classId, QList{edited.getId()})));
        screen.setPlayers(m_classChoice.getStudentsOf(classId), edited.getId());
        return isSaved;
    };
    if (!student)
        (new PlayerForm(&screen, std::nullopt, {}, save))->open();
    else if (const std::optional<Player> player = m_errors.check(m_playerRepository.find(student->getId())))
        (new PlayerForm(&screen, player, student->getEnrolment(), save))->open();
}

void PlayersPresenter::erasePlayer(PlayerListScreen &screen, const QUuid &classId, const Student &student)
{
    Dialog::confirm(
        &screen, tr("Erase %1?").arg(student.getLabel()),
        tr("Their details, answers and progress are erased for good, and do not return if an old file is added again. Their matches stay for the opponents, under an anonymous name. Lessons, exports and other computers still hold this student."),
        tr("Erase for good"), [this, &screen, classId, id = student.getId()] {
            m_errors.check(m_playerRepository.erase(id));
            screen.setPlayers(m_classChoice.getStudentsOf(classId));
        });
}

void PlayersPresenter::showPlayer(const QUuid &playerId)
{
    const std::optional<Standing> standing = m_errors.check(m_rankingRepository.findStanding(playerId));
    if (!standing)
        return;
    auto *screen = new PlayerScreen;
    const auto refresh = [this, screen, entry = *standing] {
        screen->present(entry, m_history.getCharacterId(entry.getPlayerId()),
                        m_practice.getProgress(entry.getPlayerId()));
    };
    refresh();
    const QString nickname = standing->getNickname();
    connect(screen, &Screen::returned, this, refresh);
    const auto showMatches = [=, this] { m_history.showHistory(tr("Matches of %1").arg(nickname), playerId); };
    screen->addButton(tr("Matches"), Button::Look::Plain, showMatches, "sword");
    screen->addButton(
        tr("Practise"), Button::Look::Main, [=, this] { m_practice.startPractice(playerId, nickname); }, "book");
    m_navigator.push(screen);
}

} // namespace duelo
