#include "ui/live/live_form.h"

#include "core/live/audience.h"
#include "core/match/dealer.h"
#include "core/match/deck.h"
#include "core/match/match_terms.h"
#include "core/model/random.h"
#include "ui/classes/class_picker.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"

namespace duelo {
namespace {

constexpr std::array<int, 4> DrawLengths = {5, 10, 15, 20};
constexpr int MinTeams = 2;

} // namespace

LiveForm::LiveForm(const QuestionBank &bank, const QList<SchoolClass> &classes, const QUuid &selectedClassId)
    : Page(tr("Live class"), "room"), m_bank(bank.getQuestions()), m_filter(bank, {}),
      m_length(new ChoiceRow(tr("Questions to draw"))), m_topics(new Button(tr("Topics…"))),
      m_draw(new Button(tr("Draw instead"))), m_summary(new Label({}, 20, QFont::ExtraBold)),
      m_timeLimit(new ChoiceRow(tr("Clock"))), m_classes(new ClassPicker), m_teams(new Picker(tr("Teams")))
{
    addButton(tr("Past classes"), Button::Look::Plain, [this] { emit historyRequested(); }, "chart");
    m_resume = addButton(tr("Continue the class"), Button::Look::Plain, [this] { emit resumeRequested(); }, "room");
    header()->addWidget(m_classes);
    m_classes->present(classes, selectedClassId);
    m_classes->setItemText(0, tr("No class"));
    body()->addWidget(createQuestionsPanel());
    for (int teams = MinTeams; teams <= Audience::MaxTeams; ++teams)
        m_teams->addItem(tr("%n teams", nullptr, teams));
    m_teams->setCurrentIndex(4 - MinTeams);
    auto *room = new Button(tr("Open the room"), Button::Look::Main);
    auto *cards = new Button(tr("Use cards"));
    QWidget *withDevices =
        createAnswerMethodCard("tucano", tr("With phones or computers"),
                               tr("Each student answers in a browser, on the room's network. No internet, no account."),
                               new HBox(8, {nullptr, room, nullptr}));
    QWidget *withCards = createAnswerMethodCard(
        "tatu", tr("Without devices"), tr("Teams raise cards, which the game prints, and you type one key for each."),
        new HBox(8, {nullptr, m_teams, cards, nullptr}));
    body()->addLayout(new HBox(14, {{withDevices, 1}, {withCards, 1}}), 1);
    connect(room, &Button::clicked, this, [this] { emit startRequested(0); });
    connect(cards, &Button::clicked, this, [this] { emit startRequested(MinTeams + m_teams->currentIndex()); });
    setFirstFocus(room);
    updateQuestionsPanel();
}

QWidget *LiveForm::createQuestionsPanel()
{
    for (const int length : DrawLengths)
        m_length->add(new Button(QString::number(length)))->setAccessibleName(MatchTerms::formatLength(length));
    m_length->setCurrent(1);
    for (const int seconds : MatchTerms::TimeLimits)
        m_timeLimit->add(new Button(seconds == 0 ? tr("No clock") : tr("%1 s").arg(seconds)));
    auto *choose = new Button(tr("Choose them…"), Button::Look::Plain, "pencil");
    auto *lesson = new Button(tr("From a lesson…"), Button::Look::Plain, "scroll");
    connect(choose, &Button::clicked, this, &LiveForm::choiceRequested);
    connect(lesson, &Button::clicked, this, &LiveForm::lessonRequested);
    connect(m_length, &ChoiceRow::chosen, this, &LiveForm::updateQuestionsPanel);
    connect(m_draw, &Button::clicked, this, [this] { setFixedQuestions({}, {}); });
    connect(m_topics, &Button::clicked, this,
            [this] { (new TopicsDialog(this, m_filter, [this] { updateQuestionsPanel(); }))->open(); });
    auto *top = new HBox(12, {{m_summary, 1}, m_timeLimit});
    auto *choices = new HBox(12, {m_length, m_topics, m_draw, nullptr, choose, lesson});
    return new Surface(Tone::Sunken, 16, 10, {top, choices});
}

QWidget *LiveForm::createAnswerMethodCard(const QString &characterId, const QString &title, const QString &text,
                                          QLayout *controls)
{
    auto *figure = new SceneView("scenes/landscape", Art::figure(characterId, Pose::Attack), 12);
    auto *heading = new Label(title, 23, QFont::ExtraBold, Tone::Gold);
    auto *description = new Label(text, 17, QFont::Medium, Tone::Muted);
    return evenShare(
        new Surface(Tone::Sunken, 16, 8, {{figure, 1}, heading->centred(), description->centred(), controls}));
}

void LiveForm::setResumeAvailable(bool available)
{
    m_resume->setVisible(available);
    setStatus(available ? tr("A class was left unfinished. Starting another ends it.") : QString());
}

void LiveForm::setFixedQuestions(const Questions &questions, const QString &title)
{
    m_fixedQuestions = questions;
    m_fixedTitle = title;
    updateQuestionsPanel();
}

Questions LiveForm::getFilteredQuestions() const
{
    return Deck::filterQuestions(m_bank, m_filter.topics(), m_filter.language());
}

void LiveForm::updateQuestionsPanel()
{
    const bool isRandomDraw = m_fixedQuestions.isEmpty();
    m_length->setVisible(isRandomDraw);
    m_topics->setVisible(isRandomDraw && m_filter.offersAChoice());
    m_draw->setVisible(!isRandomDraw);
    if (isRandomDraw) {
        const qsizetype count =
            std::min<qsizetype>(DrawLengths.at(m_length->current()), Deck::countDistinct(getFilteredQuestions()));
        const QString topicsText =
            m_filter.topics().isEmpty() ? tr("all topics") : tr("%n topics", nullptr, m_filter.topics().size());
        m_summary->setText(tr("A draw of %n questions, from %1", nullptr, count).arg(topicsText));
    } else {
        m_summary->setText((m_fixedTitle.isEmpty() ? QString() : m_fixedTitle + ": ") +
                           tr("%n questions, in order", nullptr, m_fixedQuestions.size()));
    }
}

LiveSetup LiveForm::createSetup(Random &random) const
{
    const int length = DrawLengths.at(m_length->current());
    const Questions questions = m_fixedQuestions.isEmpty()
                                    ? Dealer(getFilteredQuestions(), {}, random).dealByLevel(length, length)
                                    : m_fixedQuestions;
    LiveSetup setup(questions, random.generateUInt32());
    setup.setClassId(m_classes->classId());
    setup.setTimeLimit(MatchTerms::TimeLimits.at(m_timeLimit->current()));
    return setup;
}

} // namespace duelo
