#include "ui/bank/import_screen.h"

#include "core/formats/questions/duelo/duelo_format.h"
#include "core/formats/questions/format_list.h"
#include "ui/bank/problem_list.h"
#include "ui/bank/question_list.h"
#include "ui/bank/question_preview.h"
#include "ui/bank/reading_form.h"
#include "ui/bank/source_panel.h"
#include "ui/blocks/block_view.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

#include <QKeyEvent>

namespace duelo {

ImportScreen::ImportScreen()
    : Page({}, "folder"),
      m_tabs(new ChoiceRow(tr("View"), {QString(), tr("Source file"), QString(), tr("How it was read")})),
      m_mascot(ArtView::figure("coruja", Pose::Idle, 84)), m_headline(new Label({}, 22, QFont::ExtraBold)),
      m_detail(new Label({}, 15, QFont::Medium, Tone::Muted)), m_list(new QuestionList([this](int index) {
          return index < m_bank.getQuestions().size() ? DraftQuestion(m_bank.getQuestions()[index]) : DraftQuestion();
      })),
      m_problems(new ProblemList(Numbering::Lines, std::bind_front(&ImportScreen::addProblemActions, this))),
      m_reading(new ReadingForm), m_sourcePanel(new SourcePanel),
      m_undo(new Button(tr("Undo"), Button::Look::Quiet, 13)), m_redo(new Button(tr("Redo"), Button::Look::Quiet, 13))
{
    header()->addWidget(m_tabs);
    m_verdict = buildVerdict();
    body()->addWidget(m_verdict);

    auto *preview = new QuestionPreview(0.85);
    auto *questions = new HBox(16, {{m_list, 2}, {preview, 3}});
    auto *exportMapping = new Button(tr("Save the mapping…"), Button::Look::Quiet, 15);
    connect(exportMapping, &Button::clicked, this, &ImportScreen::mappingExportRequested);
    m_pages = {grouped(questions), m_sourcePanel, grouped(new VBox(0, {m_problems, nullptr})),
               grouped(new VBox(10, {m_reading, {exportMapping, 0, Qt::AlignRight}, nullptr}))};
    m_noQuestions =
        emptyState("tatu", tr("No question to show"), tr("Mend the file, or correct how it was read."), Pose::Defeat);
    m_noProblems = emptyState("onca", tr("Nothing was left out"),
                              tr("Every question of the file is ready for the duel."), Pose::Victory);
    m_restIsReady = emptyState("tucano", tr("The duel can go on"),
                               tr("Play with the good questions now, or press \"Edit\" to mend the rest."));
    for (QWidget *page : m_pages + QList{m_noQuestions, m_noProblems, m_restIsReady})
        body()->addWidget(page, 1);

    m_edit = addButton(tr("Edit"), Button::Look::Plain, [this] { emit editRequested(); }, "pencil");
    m_save = addButton(tr("Save as…"), Button::Look::Plain, [this] { emit saveRequested(); });
    m_add = addButton(tr("Add to the bank in use"), Button::Look::Plain, [this] { emit addRequested(); });
    m_use = addButton({}, Button::Look::Main, [this] { emit useRequested(); });
    connect(m_tabs, &ChoiceRow::chosen, this, [this](int tab) {
        showTab();
        // After a click, the role keys must reach the lines. Arrow keys keep moving among the tabs.
        if (tab == SourceTab && m_tabs->button(tab)->underMouse())
            m_pages[tab]->setFocus();
    });
    connect(m_reading, &ReadingForm::corrected, this, &ImportScreen::corrected);
    connect(m_sourcePanel, &SourcePanel::corrected, this, &ImportScreen::corrected);
    for (Button *button : {m_undo, m_redo}) {
        button->setRepeatable(true);
        connect(button, &Button::clicked, m_sourcePanel, &SourcePanel::clearOffer);
        header()->insertWidget(header()->indexOf(m_tabs), button, 0, Qt::AlignVCenter);
    }
    connect(m_undo, &Button::clicked, this, &ImportScreen::undoRequested);
    connect(m_redo, &Button::clicked, this, &ImportScreen::redoRequested);
    connect(m_list, &QuestionList::chosen, this, [this, preview](int index) {
        if (index >= 0)
            preview->preview(DraftQuestion(m_bank.getQuestions()[index]));
    });
}

QWidget *ImportScreen::buildVerdict()
{
    m_otherFile = new Button(tr("Another file…"), Button::Look::Quiet, 15);
    m_builtIn = new Button(tr("Built-in bank"), Button::Look::Quiet, 15);
    connect(m_otherFile, &Button::clicked, this, &ImportScreen::otherFileRequested);
    connect(m_builtIn, &Button::clicked, this, &ImportScreen::builtInRequested);
    m_firstIsRight = new Button(tr("The first is the right one"), Button::Look::Main, 15);
    connect(m_firstIsRight, &Button::clicked, this, [this] {
        m_options.setFirstIsRight(true);
        turnToProblems(false);
        m_headline->setFocus();
        emit corrected(m_options);
    });
    m_headline->setFocusPolicy(Qt::TabFocus);
    auto *row = new HBox(12, {m_mascot, {new VBox(2, {nullptr, m_headline, m_detail, nullptr}), 1}});
    for (Button *button : {m_otherFile, m_builtIn, m_firstIsRight})
        row->addWidget(button, 0, Qt::AlignVCenter);
    auto *verdict = new Surface(Tone::Sunken, 18, row);
    verdict->column()->setPadding({12, 4, 18, 4});
    return verdict;
}

void ImportScreen::present(const QString &name, Origin origin, const QuestionBank &bank, const ReadOptions &options)
{
    m_origin = origin;
    m_bank = bank;
    m_options = options;
    setTitle(name);
    m_outdatedTabs = {QuestionsTab, SourceTab, ProblemsTab, ReadingTab};
    if (bank.getSourceLines().isEmpty() && m_tabs->current() == SourceTab)
        m_tabs->setCurrent(QuestionsTab);
    m_tabs->button(SourceTab)->setVisible(!bank.getSourceLines().isEmpty());
    m_tabs->button(QuestionsTab)->setLabel(tr("Questions (%L1)").arg(bank.getQuestions().size()));
    m_tabs->button(ProblemsTab)->setLabel(tr("Problems (%L1)").arg(bank.getProblems().size()));
    presentVerdict();
    presentButtons();
    showTab();
}

/** Only the visible tab is filled, so that a correction costs no more than that tab. */
void ImportScreen::updateCurrentTab()
{
    const int tab = m_tabs->current();
    if (!m_outdatedTabs.remove(tab))
        return;
    if (tab == QuestionsTab) {
        QList<int> indexes(m_bank.getQuestions().size());
        std::iota(indexes.begin(), indexes.end(), 0);
        m_list->present(indexes, m_list->selected());
    } else if (tab == SourceTab) {
        m_sourcePanel->setBank(m_bank, m_options);
    } else if (tab == ProblemsTab) {
        m_problems->present(m_bank.getProblems());
    } else {
        m_reading->present(m_bank, m_options, m_origin != Origin::Clipboard);
    }
}

void ImportScreen::setOptions(const ReadOptions &options)
{
    m_options = options;
    m_sourcePanel->setOptions(options);
    m_reading->setOptions(options);
}

void ImportScreen::setHistoryState(bool canUndo, bool canRedo)
{
    if ((m_undo->hasFocus() && !canUndo) || (m_redo->hasFocus() && !canRedo))
        m_tabs->button(m_tabs->current())->setFocus();
    m_undo->setVisible(canUndo);
    m_redo->setVisible(canRedo);
}

void ImportScreen::selectInitialTab()
{
    const DetectionResult &detection = m_bank.getDetection();
    const bool hasRecords = !detection.getColumns().isEmpty() || detection.getFormatId() == DueloFormat().getId();
    const bool isStale = std::ranges::contains(m_bank.getProblems(), "stale-mapping", &Problem::getCode);
    if (m_bank.countErrors() == 0 || m_bank.getSourceLines().isEmpty() || hasRecords || isStale) {
        turnToProblems(m_bank.countErrors() > 0);
        return;
    }
    m_tabs->setCurrent(SourceTab);
    const int errorLine = std::ranges::find_if(m_bank.getProblems(), &Problem::isError)->getLine();
    m_sourcePanel->revealLine(errorLine);
    setFirstFocus(m_sourcePanel);
}

void ImportScreen::addProblemActions(const Problem &problem, HBox &row)
{
    if (m_bank.getSourceLines().isEmpty() || (problem.getLine() == 0 && !problem.isError()))
        return;
    auto *button = new Button(tr("Show in the source"), Button::Look::Quiet, 14);
    if (problem.getLine() > 0)
        button->setAccessibleName(tr("Show line %1 in the source").arg(problem.getLine()));
    connect(button, &Button::clicked, this, [this, line = problem.getLine()] {
        m_tabs->setCurrent(SourceTab);
        m_sourcePanel->revealLine(line);
    });
    row.addWidget(button, 0, Qt::AlignVCenter);
}

void ImportScreen::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Undo))
        m_undo->click();
    else if (event->matches(QKeySequence::Redo))
        m_redo->click();
    else
        Page::keyPressEvent(event);
}

/** Whether the file has no keys and the user has typed none. */
bool ImportScreen::lacksKeys() const
{
    return m_bank.getDetection().hasNoKeys() && (m_options.getKeyOverrides().isEmpty() || m_options.isFirstRight());
}

void ImportScreen::presentVerdict()
{
    const qsizetype good = m_bank.getQuestions().size();
    const int errors = m_bank.countErrors();
    QString headline = tr("%Ln questions ready", nullptr, good);
    if (good == 0)
        headline = tr("No question could be read");
    else if (errors > 0)
        headline = headline + ", " + (tr("%Ln errors", nullptr, errors));
    m_headline->setText(headline);

    const QuestionFormat *format = findQuestionFormat(m_bank.getDetection().getFormatId());
    if (lacksKeys() && m_options.isFirstRight())
        m_detail->setText(tr("With no key to go by, the first alternative was taken as right."));
    else if (lacksKeys())
        m_detail->setText(tr(
            "No key was found. Is the first alternative always the right one? If not, type the keys in \"Source file\"."));
    else if (format)
        m_detail->setText(tr("Format: %1").arg(format->getName()));
    else if (!m_bank.getSourceLines().isEmpty())
        m_detail->setText(tr("In \"Source file\", mark the lines of one question, and the game will read the others."));
    else if (m_origin == Origin::Clipboard)
        m_detail->setText(tr("Copy whole questions, with their alternatives and keys, and paste again."));
    else
        m_detail->setText(tr("Choose another file, or play with the questions that come with the game."));
    m_headline->setAccessibleDescription(m_detail->text());
    m_mascot->setName(Art::figure("coruja", good == 0 ? Pose::Defeat : errors > 0 ? Pose::Hurt : Pose::Victory));
}

void ImportScreen::presentButtons()
{
    const qsizetype good = m_bank.getQuestions().size();
    const int errors = m_bank.countErrors();
    const bool needsKeys = lacksKeys() && !m_options.isFirstRight();
    m_firstIsRight->setVisible(needsKeys);
    m_builtIn->setVisible(errors > 0 && !needsKeys);
    m_add->setVisible(good > 0 && m_origin != Origin::BankInUse);
    if (m_origin == Origin::Clipboard)
        m_use->setLabel(tr("Save and use…"));
    else
        m_use->setLabel(errors > 0 ? tr("Use the good questions") : tr("Use these questions"));
    m_use->setVisible(good > 0);
    m_save->setVisible(good > 0 && m_origin != Origin::Clipboard);
    m_edit->setVisible(good > 0 ||
                       std::any_of(m_bank.getProblems().begin(), m_bank.getProblems().end(), [](const Problem &one) {
                           return !one.getSkippedText().isEmpty() || one.getCode() == "no-questions";
                       }));
    m_use->setAccessibleDescription(m_headline->text());
    // Enter must not take on trust that the first alternatives are right.
    if (needsKeys)
        setFirstFocus(m_headline);
    else
        setFirstFocus(good > 0 ? m_use : m_builtIn);
}

void ImportScreen::turnToProblems(bool problems)
{
    m_tabs->setCurrent(problems ? ProblemsTab : QuestionsTab);
}

void ImportScreen::showTab()
{
    updateCurrentTab();
    const bool showsSource = m_tabs->current() == SourceTab;
    const bool hasFileError = std::ranges::any_of(
        m_bank.getProblems(), [](const Problem &problem) { return problem.getLine() == 0 && problem.isError(); });
    m_builtIn->setLook(showsSource || !m_bank.getQuestions().isEmpty() ? Button::Look::Quiet : Button::Look::Main);
    m_mascot->setVisible(!showsSource);
    m_verdict->setVisible(!showsSource || hasFileError || lacksKeys());
    QWidget *shown = m_pages[m_tabs->current()];
    if (m_tabs->current() == QuestionsTab && m_bank.getQuestions().isEmpty())
        shown = m_noQuestions;
    else if (m_tabs->current() == ProblemsTab && m_bank.getProblems().isEmpty())
        shown = m_noProblems;
    for (QWidget *page : m_pages + QList{m_noQuestions, m_noProblems})
        page->setVisible(page == shown);
    const bool hasRoom = m_tabs->current() == ProblemsTab && m_bank.getProblems().size() == 1;
    m_restIsReady->setVisible(hasRoom && !m_bank.getQuestions().isEmpty() && m_bank.countErrors() > 0);
    if (hasRoom && m_bank.getQuestions().isEmpty())
        m_noQuestions->show();
}

void ImportScreen::askToConfirmKeys(int count, const std::function<void()> &confirmed)
{
    auto *dialog = new Dialog(
        this, "dice", tr("%Ln keys were guessed", nullptr, count),
        tr("The file shows them only by bold, colour or a mark. Check the marked answers before you go on."));
    dialog->addButton(tr("They are right"), Button::Look::Plain, confirmed);
    dialog->addButton(tr("Check them"), Button::Look::Main, [this] {
        turnToProblems(false);
        m_list->setFocus();
    });
    dialog->open();
}

void ImportScreen::askKeyBase()
{
    const KeyExample question = m_bank.getDetection().getKeyExample();
    auto *dialog = new Dialog(
        this, "dice", tr("Which answer is right?"),
        tr("The keys of this file can be read in more than one way. Your answer here settles it for every question."));
    dialog->setBoxWidth(820);
    auto *statement = new BlockView(20, QFont::DemiBold, Tone::Ink);
    statement->setContent(question.getStatement());
    dialog->body()->addWidget(new Surface(Tone::Card, 20, statement));
    dialog->setAccessibleDescription(dialog->accessibleDescription() + ' ' + question.getStatement());
    const bool hasBaseZero =
        std::ranges::contains(question.getInterpretations(), std::optional(0), &KeyInterpretation::getBase);
    for (const KeyInterpretation &reading : question.getInterpretations()) {
        const std::optional<int> base = reading.getBase();
        QString meaning = tr("The key is the answer's text");
        if (base)
            meaning = hasBaseZero ? tr("The keys count from %1").arg(*base)
                                  : tr("The key is the answer's letter or position");
        const bool exists = reading.getIndex() >= 0;
        auto *answer = new Button(exists ? formatSummaryText(reading.getAnswer()) : meaning, Button::Look::Tile);
        if (exists) {
            answer->setBadge(getAlternativeLetter(reading.getIndex()), reading.getIndex());
            answer->setHint(meaning);
        }
        const auto settle = [this, base] {
            m_options.setKeyBase(base);
            m_options.setKeyIsText(!base);
            emit corrected(m_options);
        };
        dialog->addTile(answer, settle, true);
        if (base == m_bank.getDetection().getKeyBase())
            dialog->setFirstFocus(answer);
    }
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->open();
}

} // namespace duelo
