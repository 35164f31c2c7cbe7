#include "tests/ui/support/sample_class.h"

#include "core/formats/questions/bank_reader.h"
#include "core/match/computer_opponent.h"
#include "core/model/player/roster.h"
#include "core/modes/mode_list.h"
#include "tests/support/sample_match.h"

#include <QAbstractItemView>
#include <QRegularExpression>

namespace duelo::test {
namespace {

Match classicBetween(const Player &first, const Player &second, const QStringList &characters,
                     const Questions &questions, int starter)
{
    const auto seat = [](const Player &player, const QString &character) {
        return Contestant(Contestant::Kind::Registered, player.getId(), player.getNickname().toString(), character);
    };
    MatchSetup setup("classic", {seat(first, characters[0]), seat(second, characters[1])}, questions, 1);
    setup.setLength(static_cast<int>(questions.size()));
    setup.setStarter(starter);
    return {getMode("classic"), setup};
}

} // namespace

QList<Player> enrol(Store &store, const QStringList &nicknames)
{
    QList<Player> players;
    for (const QString &nickname : nicknames) {
        const QString letters = QString(nickname).remove(QRegularExpression("\\P{L}"));
        players.append({QUuid::createUuidV5({}, nickname), PersonName(letters + " Exemplo"), Nickname(nickname),
                        Email("aluno@example.com"), Phone("31998765432"), BirthDate("1/2/2008")});
    }
    store.getPlayers().saveAll(players).value();
    return players;
}

void storeWin(Store &store, const Player &winner, const Player &loser, const Questions &questions, const QUuid &matchId)
{
    Match match = classicBetween(winner, loser, {"onca", "coruja"}, questions, questions.size() > 1 ? 1 : 0);
    while (!match.isOver())
        playAnswer(match, match.getTurn() == 0);
    store.getMatches().save(matchId, match).value();
}

QList<Player> fillSampleClass(Store &store)
{
    const QList<Player> players = enrol(store, {"Bia", "Téo", "Pipoca", "Faísca", "Jabuti", "Cometa", "Paçoca", "Pixel",
                                                "Sabiá", "Trovão", "Caju", "Bússola"});
    const QList<Character> roster = Roster::getAll();
    Random random(7);
    Questions bank = BankReader::readBuiltIn(Language::getCurrent()).getQuestions();
    random.shuffle(bank);
    bank = bank.mid(0, 40);
    constexpr int Matches = 30;
    const int count = static_cast<int>(players.size());
    for (int n = 0; n < Matches; ++n) {
        const QDateTime when = QDateTime::currentDateTime().addDays(n / 2 - Matches / 2);
        store.setClock([when] { return when; });
        const std::array places = {n % 3, 3 + n % (count - 3)};
        const int own = places[0] * 2;
        random.shuffle(bank);
        Match match = classicBetween(players[places[0]], players[places[1]],
                                     {roster[own].getId(), roster[1 + n % 3 * 2].getId()}, bank.mid(0, 12), 0);
        while (!match.isOver()) {
            const int accuracy = 62 + n - 4 * places.at(match.getTurn());
            match.playAction(
                ComputerOpponent(match.getTurn(), accuracy, random.generateUInt32()).chooseAction(match).value());
        }
        store.getMatches().save(QUuid::createUuid(), match).value();
    }
    store.setClock([] { return QDateTime::currentDateTime(); });
    return players;
}

QStringList formatRows(GameDriver &game, const QString &table)
{
    const QAbstractItemModel &model = *dynamic_cast<QAbstractItemView &>(game.control(table)).model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells.append(model.index(row, column).data(Qt::AccessibleTextRole).toString());
        rows.append(cells.join(" | "));
    }
    return rows;
}

} // namespace duelo::test
