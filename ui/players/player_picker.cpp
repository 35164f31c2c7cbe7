#include "ui/players/player_picker.h"

#include "core/model/collation.h"
#include "ui/charts/row_table.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/label.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace duelo {

PlayerPicker::PlayerPicker(Use use)
    : m_search(new QLineEdit), m_table(new RowTable(tr("List of players"))),
      m_nobody(new Label(tr("Nobody matches this search."), 17, QFont::DemiBold, Tone::Gold)), m_use(use)
{
    m_search->setAccessibleName(tr("Search"));
    if (use == Use::Ticking)
        m_table->addNarrowColumn({}, {});
    m_table->addColumn(tr("Nickname"), 2);
    if (use != Use::Playing)
        m_table->addColumn(tr("Name"), 3);
    if (use == Use::Managing)
        m_table->addNarrowColumn(tr("ID number"), "0000000000");
    setLayout(new VBox(10, {m_search, m_nobody, m_table}));
    setFocusProxy(m_search);
    m_nobody->hide();

    connect(m_search, &QLineEdit::textChanged, this, [this] { filter({}); });
    connect(m_table, &RowTable::moved, this, &PlayerPicker::moved);
    if (use == Use::Playing || use == Use::Managing)
        connect(m_table, &RowTable::opened, this, &PlayerPicker::opened);
    if (use != Use::Ticking)
        return;
    connect(m_table, &RowTable::toggled, this, [this](int row) {
        if (!m_ticked.remove(m_shown[row].getId()))
            m_ticked.insert(m_shown[row].getId());
        m_table->refresh();
        emit ticksChanged();
    });
}

void PlayerPicker::setNames(const QString &search, const QString &list)
{
    m_search->setAccessibleName(search);
    m_table->setAccessibleName(list);
}

void PlayerPicker::setPlayers(const QList<Student> &players, const QUuid &selected)
{
    const QUuid former = current() ? current()->getId() : QUuid();
    if (!selected.isNull())
        m_search->clear();
    m_players = players;
    const bool hasEnrolments = !std::ranges::all_of(players, &QString::isEmpty, &Student::getEnrolment);
    m_search->setPlaceholderText(hasEnrolments ? tr("Search by name, nickname or ID number")
                                               : tr("Search by name or nickname"));
    m_nameCounts.clear();
    for (const Student &player : players)
        ++m_nameCounts[player.getName().toCaseFolded()];
    filter(selected.isNull() ? former : selected);
}

void PlayerPicker::select(const Student &player)
{
    if (std::ranges::find(m_players, player.getId(), &Student::getId) == m_players.end())
        m_players.append(player);
    m_search->setText(player.getNickname());
    filter(player.getId());
}

void PlayerPicker::filter(const QUuid &selected)
{
    const QString typed = m_search->text().trimmed();
    m_shown = m_players;
    if (!typed.isEmpty())
        m_shown.removeIf([&typed](const Student &player) {
            return !player.getNickname().contains(typed) && !player.matchesSearch(typed);
        });
    const auto kept = std::ranges::find(m_shown, selected, &Student::getId);
    const int row = kept == m_shown.end() ? rowMeantBy(typed) : static_cast<int>(kept - m_shown.begin());
    m_nobody->setVisible(m_shown.isEmpty());
    m_table->setItems(m_shown, [this](const Student &player) { return cellsOf(player); }, row);
    if (row < 0 && m_use == Use::Finding)
        m_table->selectNone();
}

/** The only row that the search left, or the only one with just that name or matricula; else -1. */
int PlayerPicker::rowMeantBy(const QString &typed) const
{
    if (typed.isEmpty())
        return -1;
    const QString plain = normalizeForComparison(typed);
    QList<int> rows;
    for (int row = 0; row < m_shown.size(); ++row) {
        const Student &player = m_shown[row];
        if (m_shown.size() == 1 || player.getEnrolment() == typed ||
            (!plain.isEmpty() && normalizeForComparison(player.getName()) == plain))
            rows.append(row);
    }
    return rows.size() == 1 ? rows.first() : -1;
}

QList<Cell> PlayerPicker::cellsOf(const Student &player) const
{
    const Cell nickname = Cell::person(player.getNickname());
    if (m_use == Use::Playing)
        return {nickname};
    if (m_use == Use::Managing)
        return {nickname, Cell(player.getName()), Cell(player.getEnrolment())};
    // Only the matricula tells two students of one name apart.
    const bool hasNamesake =
        m_nameCounts.value(player.getName().toCaseFolded()) > 1 && !player.getEnrolment().isEmpty();
    const Cell name(hasNamesake ? player.getEnrolment() + " · " + player.getName() : player.getName());
    if (m_use == Use::Ticking)
        return {Cell::tick(m_ticked.contains(player.getId())), nickname, name};
    return {nickname, name};
}

std::optional<Student> PlayerPicker::current() const
{
    const int row = m_table->currentRow();
    return row >= 0 && row < m_shown.size() ? std::optional(m_shown[row]) : std::nullopt;
}

void PlayerPicker::setTicked(const QList<QUuid> &ids)
{
    m_ticked = {ids.begin(), ids.end()};
    m_table->refresh();
    emit ticksChanged();
}

void PlayerPicker::toggleAll()
{
    QSet<QUuid> shown;
    for (const Student &player : std::as_const(m_shown))
        shown.insert(player.getId());
    m_ticked = m_ticked.contains(shown) ? m_ticked - shown : m_ticked + shown;
    m_table->refresh();
    emit ticksChanged();
}

void PlayerPicker::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Down || !m_search->hasFocus()) {
        event->ignore();
        return;
    }
    m_table->setFocus();
    if (!current())
        m_table->selectRow(0);
}

} // namespace duelo
