#include "ui/bank/reading_form.h"

#include "core/files/text/decoded_text.h"
#include "core/files/text/text_utils.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/surface.h"

namespace duelo {
namespace {

constexpr int ChoicesInRow = 3;

} // namespace

ReadingForm::ReadingForm() : m_grid(new Grid(10, 10))
{
    setLayout(m_grid);
    for (int n = 0; n < ChoicesInRow; ++n)
        m_grid->setColumnStretch(n, 1);
}

QStringList ReadingForm::roleNames()
{
    // In the order of ColumnRole.
    return {tr("Not used"),    tr("Statement"),        tr("Alternative"),
            tr("Key"),         tr("Right answer"),     tr("Topic"),
            tr("Explanation"), tr("Kind of question"), tr("Picture or sound")};
}

void ReadingForm::present(const QuestionBank &bank, const ReadOptions &options, bool isFile)
{
    const DetectionResult &guesses = bank.getDetection();
    const QWidget *focus = window()->focusWidget();
    const QString focused = focus && isAncestorOf(focus) ? focus->accessibleName() : QString();
    clearLayout(m_grid);
    m_options = options;
    m_places = 0;
    if (isFile)
        addFileChoices(guesses);
    if (guesses.getKeyBase() || guesses.canKeyBeText())
        addKeyChoice(guesses.getKeyBase());
    if (guesses.hasNoKeys())
        addChoice(tr("With no key"), tr("Which alternative is right?"), {tr("Not known"), tr("Always the first")},
                  m_options.isFirstRight() ? 1 : 0, [this](int index) { m_options.setFirstIsRight(index == 1); });
    m_places = (m_places + ChoicesInRow - 1) / ChoicesInRow * ChoicesInRow;
    addColumns(guesses.getColumns(),
               options.getColumnRoles().isEmpty() &&
                   std::ranges::contains(bank.getProblems(), "unknown-columns", &Problem::getCode));
    for (int n = 0; n < m_grid->count(); ++n) {
        QWidget *card = m_grid->itemAt(n)->widget();
        card->show();
        if (auto *picker = card->findChild<Picker *>(); picker && picker->accessibleName() == focused)
            picker->setFocus();
    }
}

void ReadingForm::addFileChoices(const DetectionResult &guesses)
{
    if (const QStringList &sheets = guesses.getSheets(); sheets.isEmpty()) {
        const QStringList names = DecodedText::getSupportedEncodings();
        const QString used = guesses.getEncoding().isEmpty() ? m_options.getEncoding() : guesses.getEncoding();
        addChoice(tr("Encoding"), tr("Change it if the accents look wrong."), names,
                  static_cast<int>(names.indexOf(used)), [this, names](int index) {
                      m_options.setEncoding(names[index]);
                      // The text changes, but its line numbers do not, so the overrides remain valid.
                      m_options.setSourceDigest({});
                  });
    } else {
        const auto correct = [this, sheets](int index) {
            // What was said about one sheet's columns does not hold for another's.
            m_options = ReadOptions();
            m_options.setSheet(sheets[index]);
        };
        addChoice(tr("Sheet"), tr("The one that holds the questions."), sheets,
                  static_cast<int>(sheets.indexOf(guesses.getSheet())), correct);
    }
}

/** The base is that of keys that look like numbers; without one, they look like letters. */
void ReadingForm::addKeyChoice(std::optional<int> base)
{
    QStringList entries =
        base ? QStringList{tr("0 is the first"), tr("1 is the first")} : QStringList{tr("The alternative's letter")};
    const int asText = static_cast<int>(entries.size());
    entries.append(tr("The answer's text"));
    const auto correct = [this, base, asText](int index) {
        m_options.setKeyIsText(index == asText);
        m_options.setKeyBase(base && index != asText ? std::optional(index) : std::nullopt);
    };
    addChoice(base ? tr("Numbers in the key") : tr("Letters in the key"), tr("What does the key stand for?"), entries,
              m_options.isKeyText() ? asText : base.value_or(0), correct);
}

void ReadingForm::addColumns(const QList<Column> &columns, bool needsConfirmation)
{
    constexpr int MostColumns = 60;
    QList<ColumnRole> roles;
    for (const Column &column : columns)
        roles.append(column.getRole());
    if (needsConfirmation && !roles.isEmpty())
        addColumnConfirmation(roles);
    for (int n = 0; n < std::min<qsizetype>(columns.size(), MostColumns); ++n) {
        QStringList samples;
        if (!columns[n].getHeader().isEmpty())
            samples.append('[' + createExcerpt(columns[n].getHeader()) + ']');
        for (const QString &sample : columns[n].getSamples().mid(0, 2))
            samples.append(createExcerpt(sample));
        const auto correct = [this, roles, n](int role) {
            QList<ColumnRole> changed = roles;
            changed[n] = static_cast<ColumnRole>(role);
            m_options.setColumnRoles(changed);
        };
        addChoice(tr("Column %1").arg(n + 1), samples.join(" · "), roleNames(), static_cast<int>(roles[n]), correct);
    }
}

void ReadingForm::addColumnConfirmation(const QList<ColumnRole> &roles)
{
    auto *button = new Button(tr("Read the columns with these roles"), Button::Look::Main, 15);
    connect(button, &Button::clicked, this, [this, roles] {
        m_options.setColumnRoles(roles);
        emit corrected(m_options);
    });
    m_grid->addWidget(button, m_places / ChoicesInRow, 0, 1, ChoicesInRow, Qt::AlignLeft);
    m_places += ChoicesInRow;
}

void ReadingForm::addChoice(const QString &caption, const QString &detail, const QStringList &entries, int current,
                            const std::function<void(int index)> &correct)
{
    auto *picker = new Picker(caption, entries);
    picker->setCurrentIndex(current);
    picker->setAccessibleDescription(detail);
    connect(picker, &Picker::activated, this, [this, correct](int index) {
        correct(index);
        emit corrected(m_options);
    });
    auto *heading = new Label(caption, 15, QFont::ExtraBold, Tone::Gold);
    auto *note = new Label(detail, 14, QFont::Medium, Tone::Muted);
    auto *card = new Surface(Tone::Panel, 14, 4, {heading, {note, 1}, picker});
    m_grid->addWidget(evenShare(card), m_places / ChoicesInRow, m_places % ChoicesInRow);
    ++m_places;
}

} // namespace duelo
