#include "ui/report/identities_screen.h"

#include "core/model/collation.h"
#include "ui/charts/row_table.h"
#include "ui/charts/statistics.h"
#include "ui/widgets/picker.h"
#include "ui/window/dialog.h"

namespace duelo {

IdentitiesScreen::IdentitiesScreen()
    : Page(tr("Who is who"), "people"), m_table(new RowTable(tr("Pairs of players"), true)),
      m_empty(emptyState("coruja", tr("Nobody appears twice"),
                         tr("No two players share a name or a nickname. You can still join two by hand."))),
      m_byHand(new Button(tr("Join two others")))
{
    m_allLikely =
        addButton(tr("Confirm the likely ones"), Button::Look::Plain, [this] { emit decided(QList(m_likely), true); });
    m_different = addButton(tr("Different people"), Button::Look::Plain,
                            [this] { emit decided({m_pairs[m_table->currentRow()]}, false); });
    m_same = addButton(tr("Same person"), Button::Look::Main,
                       [this] { emit decided({m_pairs[m_table->currentRow()]}, true); });
    header()->addWidget(m_byHand);
    m_table->addColumn(tr("One player"), 1);
    m_table->addColumn(tr("The other"), 1);
    m_table->addColumn(tr("Status"), 1);
    body()->addWidget(besideCharacter(m_table, "scenes/landscape", "coruja"), 1);
    body()->addWidget(m_empty, 1);
    connect(m_byHand, &Button::clicked, this, &IdentitiesScreen::pairByHand);
}

void IdentitiesScreen::present(const Results &results, const QList<DuplicateCandidate> &doubts)
{
    m_students = results.getStudents();
    sortAlphabetically(m_students, std::mem_fn(&Student::getLabel));
    m_pairs = m_likely = doubts;
    m_likely.removeIf([](const DuplicateCandidate &pair) { return !pair.isLikely(); });
    QList<Cell> verdicts;
    for (const DuplicateCandidate &pair : doubts)
        verdicts.append(Cell(tr("To confirm"), pair.isLikely() ? tr("likely") : tr("doubtful")).marked("warning"));

    QHash<QUuid, qsizetype> places;
    for (qsizetype place = 0; place < m_students.size(); ++place)
        places.insert(m_students[place].getId(), place);
    const QMap<IdentityDecisions::Pair, bool> &decisions = results.getIdentities().getDecisions();
    for (auto decision = decisions.begin(); decision != decisions.end(); ++decision) {
        const IdentityDecisions::Pair &ids = decision.key();
        if (!places.contains(ids.first) || !places.contains(ids.second))
            continue;
        m_pairs.append({m_students[places[ids.first]], m_students[places[ids.second]], false});
        verdicts.append(*decision ? Cell(tr("Same person")).marked("right")
                                  : Cell(tr("Different people")).marked("people"));
    }
    const auto cells = [pairs = m_pairs, verdicts](int row) {
        const DuplicateCandidate &pair = pairs[row];
        return QList{Cell::person(pair.getFirst().getNickname(), pair.getFirst().getName()),
                     Cell::person(pair.getSecond().getNickname(), pair.getSecond().getName()), verdicts[row]};
    };
    m_table->setRows(static_cast<int>(m_pairs.size()), cells,
                     std::min(m_table->currentRow(), static_cast<int>(doubts.size()) - 1));

    const bool empty = m_pairs.isEmpty();
    m_empty->setVisible(empty);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_table->parentWidget(), m_different, m_same})
        widget->setVisible(!empty);
    m_allLikely->setVisible(!m_likely.isEmpty());
    m_byHand->setEnabled(m_students.size() > 1);
    if (!empty)
        m_table->setFocus();
}

void IdentitiesScreen::pairByHand()
{
    auto *dialog = new Dialog(this, "people", tr("Join two others"), tr("Choose two players who are one person."));
    const auto addList = [&](const QString &name, int selected) {
        auto *list = new Picker(name);
        for (const Student &student : std::as_const(m_students))
            list->addItem(student.getLabel());
        list->setCurrentIndex(selected);
        dialog->body()->addWidget(list);
        return list;
    };
    QComboBox *first = addList(tr("One player"), 0);
    QComboBox *second = addList(tr("The other"), 1);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    Button *join = dialog->addButton(tr("Join"), Button::Look::Main, [this, first, second] {
        emit decided({DuplicateCandidate(m_students[first->currentIndex()], m_students[second->currentIndex()], false)},
                     true);
    });
    for (const QComboBox *list : {first, second}) {
        connect(list, &QComboBox::currentIndexChanged, join,
                [=] { join->setEnabled(first->currentIndex() != second->currentIndex()); });
    }
    dialog->setFirstFocus(first);
    dialog->open();
}

} // namespace duelo
