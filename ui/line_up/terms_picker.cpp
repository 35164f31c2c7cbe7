#include "ui/line_up/terms_picker.h"

#include "core/model/question/programming_language.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"

namespace duelo {

namespace {

void showOnlyChosen(ChoiceRow &row)
{
    for (Button *button : row.findChildren<Button *>()) {
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(false);
        button->setSizePolicy(policy);
        button->setVisible(button->isChecked());
    }
}

} // namespace

TermsPicker::TermsPicker(QList<Mode> modes, TopicFilter filter, Available available)
    : m_modes(std::move(modes)), m_filter(std::move(filter)), m_available(std::move(available)),
      m_modeRow(new ChoiceRow(tr("Mode"))), m_clockRow(new ChoiceRow(tr("Clock"))),
      m_confirm(new Button(tr("Ask \"Are you sure?\""), Button::Look::Plain, 15)),
      m_note(new Label({}, 15, QFont::Medium, Tone::Muted)), m_topics(new Button({}, Button::Look::Plain, 15, "book"))
{
    auto *options = new HBox(14);
    for (const Mode &each : std::as_const(m_modes)) {
        Button *card = m_modeRow->add(new Button(each.getName(), Button::Look::Tile, each.getSymbol()));
        card->setHint(each.getTagline() + '\n' + each.getDuration());
        card->takeEvenShare();
        QStringList names;
        for (const int length : each.getLengths())
            names.append(MatchTerms::formatLength(length));
        m_lengthRows.append(new ChoiceRow(tr("Length"), names));
        m_lengthRows.last()->setCurrent(static_cast<int>(each.getLengths().indexOf(each.getDefaultLength())));
        connect(m_lengthRows.last(), &ChoiceRow::chosen, this, &TermsPicker::showOptions);
        options->addWidget(m_lengthRows.last(), 0, Qt::AlignVCenter);
    }
    for (const int seconds : MatchTerms::TimeLimits)
        m_clockRow->add(new Button(seconds == 0 ? tr("No clock") : tr("%1 s").arg(seconds)))->setTextSize(15);
    m_confirm->setCheckable(true);
    options->addWidget(m_clockRow, 0, Qt::AlignVCenter);
    options->addWidget(m_confirm, 0, Qt::AlignVCenter);
    options->addWidget(m_note, 1);
    options->addWidget(m_topics, 0, Qt::AlignVCenter);
    setLayout(new VBox(12, {m_modeRow, options}));
    m_topics->setVisible(m_filter.offersAChoice());

    connect(m_confirm, &Button::toggled, this, [this](bool on) { m_confirm->setSymbol(on ? "right" : ""); });
    connect(m_modeRow, &ChoiceRow::chosen, this, &TermsPicker::showOptions);
    connect(m_modeRow, &ChoiceRow::chosen, this, &TermsPicker::modeChanged);
    connect(m_topics, &Button::clicked, this, &TermsPicker::askTopics);
    showOptions();
}

void TermsPicker::select(const MatchTerms &terms)
{
    m_filter.chooseTopics(terms.getTopics());
    for (int n = 0; n < m_modes.size(); ++n) {
        if (m_modes[n].getId() == terms.getModeId()) {
            m_modeRow->setCurrent(n);
            m_lengthRows[n]->setCurrent(static_cast<int>(m_modes[n].getLengths().indexOf(terms.getLength())));
        }
    }
    const auto &clocks = MatchTerms::TimeLimits;
    m_clockRow->setCurrent(
        static_cast<int>(std::find(clocks.begin(), clocks.end(), terms.getTimeLimit()) - clocks.begin()));
    showOptions();
    setFocusProxy(m_modeRow->button(m_modeRow->current()));
}

void TermsPicker::fix(const MatchTerms &terms)
{
    m_fixedLength = terms.getLength();
    select(terms);
    for (ChoiceRow *row : m_lengthRows + QList{m_modeRow})
        showOnlyChosen(*row);
}

void TermsPicker::fixClock()
{
    showOnlyChosen(*m_clockRow);
}

void TermsPicker::leaveOutConfirming()
{
    m_offersConfirming = false;
    showOptions();
}

const Mode &TermsPicker::mode() const
{
    return m_modes.at(m_modeRow->current());
}

MatchTerms TermsPicker::terms() const
{
    const int length =
        mode().getLengths().value(m_lengthRows[m_modeRow->current()]->current(), mode().getDefaultLength());
    MatchTerms terms(mode().getId(), m_fixedLength.value_or(length), m_filter.topics(), m_filter.language());
    if (mode().isSimultaneous())
        terms.setTimeLimit(MatchTerms::TimeLimits.at(m_clockRow->current()));
    return terms;
}

void TermsPicker::showOptions()
{
    const bool hasLength = !mode().getLengths().isEmpty();
    for (int n = 0; n < m_lengthRows.size(); ++n)
        m_lengthRows[n]->setVisible(n == m_modeRow->current() && hasLength);
    m_clockRow->setVisible(mode().isSimultaneous());
    m_confirm->setVisible(m_offersConfirming && !mode().isConfirmationRequired() && !mode().isSimultaneous());

    const qsizetype available = m_available(terms());
    if (available == 0)
        m_note->setText(tr("No question has these topics in this language. Choose others."));
    else if (hasLength && terms().getLength() == MatchSetup::Unlimited)
        m_note->setText(tr("This may never end by itself: you may need the Stop button."));
    else if (hasLength && available < terms().getLength())
        m_note->setText(tr("The match will be shorter. Questions available: %1.").arg(available));
    else
        m_note->clear();

    const QString topics = m_filter.topics().isEmpty()
                               ? tr("Topics: all")
                               : tr("Topics: %1 of %2").arg(m_filter.topics().size()).arg(m_filter.allTopics().size());
    m_topics->setLabel(topics);
    if (m_filter.allLanguages().size() > 1)
        m_topics->setHint(m_filter.language().isEmpty() ? tr("any language")
                                                        : getProgrammingLanguageName(m_filter.language()));
}

void TermsPicker::askTopics()
{
    (new TopicsDialog(this, m_filter, [this] { showOptions(); }))->open();
}

} // namespace duelo
