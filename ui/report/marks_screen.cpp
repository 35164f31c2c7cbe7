#include "ui/report/marks_screen.h"

#include "ui/charts/row_table.h"
#include "ui/classes/class_picker.h"
#include "ui/report/period_dialog.h"
#include "ui/widgets/choice_row.h"

namespace duelo {

namespace {

constexpr std::array MarkBases = {MarkSheet::Basis::Mix, MarkSheet::Basis::Participation, MarkSheet::Basis::Accuracy};

Cell markSheetCell(const QVariant &value)
{
    if (value.typeId() == QMetaType::Double)
        return Cell(QLocale().toString(value.toDouble(), 'f', 1)).ranked(value.toDouble()).toned(Tone::Gold);
    return value.typeId() == QMetaType::Int ? Cell::number(value.toInt()) : Cell(value.toString());
}

} // namespace

MarksScreen::MarksScreen()
    : Page(tr("Marks from duels and practice"), "star"), m_classes(new ClassPicker),
      m_basis(new ChoiceRow(tr("What the mark is for"))), m_days(new Picker(tr("Days expected"))),
      m_formula(new Label({}, 16, QFont::DemiBold, Tone::Gold)), m_rows(new VBox(0))
{
    for (const MarkSheet::Basis basis : MarkBases)
        m_basis->add(new Button(MarkSheet::getBasisName(basis)))->setTextSize(15);
    auto *period = new Button(tr("Period"));
    header()->addWidget(period);
    header()->addWidget(m_classes);
    body()->addLayout(new HBox(14, {m_basis, m_days}));
    body()->addWidget(m_formula);
    body()->addLayout(m_rows, 1);

    connect(period, &Button::clicked, this,
            [this] { (new PeriodDialog(this, m_period, [this] { count(); }))->open(); });
    connect(m_basis, &ChoiceRow::chosen, this, &MarksScreen::showSheet);
    connect(m_days, &Picker::currentIndexChanged, this, &MarksScreen::showSheet);
    addButton(tr("Export"), Button::Look::Main, [this] { emit exportRequested(); });
    setFirstFocus(m_basis->button(0));
}

void MarksScreen::present(Results results)
{
    m_results = std::move(results);
    count();
}

void MarksScreen::count()
{
    constexpr int SchoolYear = 200;
    m_sheet.emplace(m_results, m_period);
    const QSignalBlocker quiet(m_days);
    m_days->clear();
    for (int days = 1; days <= std::max(SchoolYear, m_sheet->getExpectedDays()); ++days)
        m_days->addItem(tr("%Ln days expected", nullptr, days));
    m_days->setCurrentIndex(m_sheet->getExpectedDays() - 1);
    setStatus(m_period.toString());
    showSheet();
}

void MarksScreen::showSheet()
{
    const MarkSheet::Basis basis = MarkBases.at(m_basis->current());
    m_sheet->setBasis(basis);
    m_sheet->setExpectedDays(m_days->currentIndex() + 1);
    m_days->setEnabled(basis != MarkSheet::Basis::Accuracy);
    m_formula->setText(m_sheet->getFormulaText());
    clearLayout(m_rows);
    if (m_sheet->toTable().getRows().isEmpty())
        m_rows->addWidget(emptyState("camaleao", tr("No students yet"), tr("Import a list under \"Classes\".")));
    else
        m_rows->addWidget(table());
}

RowTable *MarksScreen::table() const
{
    const MarkTable marks = m_sheet->toTable();
    const QStringList headings = marks.getHeadings();
    const QList<QVariantList> rows = marks.getRows();
    auto *made = new RowTable(tr("Marks by student"));
    made->setForReading();
    made->addNarrowColumn(headings.first(), "0000000000");
    for (int column = 1; column < headings.size(); ++column) {
        const int type = rows.first().at(column).typeId();
        if (type == QMetaType::Int || type == QMetaType::Double)
            made->addNarrowColumn(headings[column], "00,0");
        else
            made->addColumn(headings[column], 1);
    }
    made->setItems(rows, [](const QVariantList &row) {
        QList<Cell> cells;
        for (const QVariant &value : row)
            cells.append(markSheetCell(value));
        return cells;
    });
    return made;
}

} // namespace duelo
