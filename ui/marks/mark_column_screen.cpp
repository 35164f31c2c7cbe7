#include "ui/marks/mark_column_screen.h"

#include "core/content/blocks.h"
#include "core/model/failure.h"
#include "ui/charts/row_table.h"
#include "ui/widgets/field.h"
#include "ui/window/dialog.h"

namespace duelo {

MarkColumnScreen::MarkColumnScreen(const Gradebook &gradebook, int columnIndex)
    : Page(gradebook.getColumns()[columnIndex].getTitle(), "star"), m_column(gradebook.getColumns()[columnIndex]),
      m_weightField(new Field(tr("Weight"), tr("Weight of the column"))),
      m_table(new RowTable(tr("Questions of the column")))
{
    const QStringList heading = {m_column.getKindName(), Period::formatDay(m_column.getDate()), m_column.getRuleText()};
    auto *rule = new Label(heading.join(" · "), 16, QFont::DemiBold, Tone::Gold);
    m_weightField->setText(QLocale().toString(m_column.getWeight()));
    body()->addLayout(new HBox(14, {{evenShare(rule), 2, Qt::AlignTop}, {evenShare(m_weightField), 1}}));
    body()->addWidget(m_table, 1);
    m_table->addNarrowColumn(tr("Voided"), {});
    m_table->addNarrowColumn("#", "000");
    m_table->addColumn(tr("Question"), 5);
    m_table->addColumn(tr("Right answers"), 2);
    m_table->setTogglesByBoxOnly();
    const QList<Tally> tallies = m_column.computeQuestionTallies();
    m_table->setRows(static_cast<int>(tallies.size()), [this, tallies](int index) {
        return QList{Cell::tick(m_column.isVoided(index)), Cell::number(index + 1),
                     Cell(formatSummaryText(m_column.getQuestions()[index].getStatement())),
                     Cell::share(tallies[index])};
    });
    connect(m_table, &RowTable::toggled, this, [this](int index) {
        m_column.setVoided(m_column.getQuestions()[index].getId(), !m_column.isVoided(index));
        m_table->refresh();
    });
    setStatus(tr("A voided question counts for nobody."));

    addButton(tr("Who is missing"), Button::Look::Plain, [this, lists = formatStudentLists(gradebook, columnIndex)] {
        (new Dialog(this, "people", tr("Who is missing"), lists))->openToRead(820);
    });
    if (m_column.getKind() == MarkColumn::Kind::Paper)
        addButton(tr("Type the answers"), Button::Look::Plain, [this] { submitSettings(NextScreen::PaperEntry); });
    if (m_column.getKind() == MarkColumn::Kind::Live)
        addButton(tr("Report of the class"), Button::Look::Plain, [this] { submitSettings(NextScreen::LiveReport); });
    addButton(tr("Save"), Button::Look::Main, [this] { submitSettings(NextScreen::Gradebook); });
    setFirstFocus(m_weightField);
}

QString MarkColumnScreen::formatStudentLists(const Gradebook &gradebook, int columnIndex)
{
    using enum MarkCell::State;
    QStringList paragraphs;
    for (const auto &[state, heading] : {std::pair{Missing, tr("Missing")},
                                         {Pending, tr("Not handed in yet")},
                                         {Partial, tr("Unfinished")},
                                         {Late, tr("Handed in late")}}) {
        QStringList names;
        for (const Student &student : gradebook.findStudents(columnIndex, state))
            names.append(student.getName().isEmpty() ? student.getNickname() : student.getName());
        if (!names.isEmpty())
            paragraphs.append(QString("%1 (%2): %3").arg(heading, QString::number(names.size()), names.join(", ")));
    }
    return paragraphs.isEmpty() ? tr("Nobody is missing.") : paragraphs.join("\n\n");
}

void MarkColumnScreen::submitSettings(NextScreen next)
{
    try {
        m_column.setWeight(parseDecimal(m_weightField->text()).value_or(-1));
    } catch (const InvalidValue &failure) {
        m_weightField->reject(failure.getMessage());
        return;
    }
    emit settingsSubmitted(m_column, next);
}

} // namespace duelo
