#include "ui/bank/source_panel.h"

#include "core/files/file_error.h"
#include "core/formats/questions/mapping/key_row.h"
#include "ui/bank/question_list.h"
#include "ui/bank/source_view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

#include <algorithm>

namespace duelo {

SourcePanel::SourcePanel()
    : m_source(new SourceView), m_questions(new QuestionList([this](int index) { return getDraft(index); })),
      m_keyRow(new QLineEdit), m_notice(new Label({}, 14, QFont::DemiBold))
{
    m_questions->setAccessibleName(tr("Questions of the file"));
    m_keyRow->setAccessibleName(tr("Row of keys"));
    auto *columns = new HBox(10, {{m_source, 5}, {evenShare(grouped(new VBox(6, {{m_questions, 1}, m_keyRow}))), 3}});
    setLayout(new VBox(6, {buildRoleBar(), {columns, 1}, buildNoticeBar()}));
    setFocusProxy(m_source);

    connect(m_source, &SourceView::roleRequested, this, &SourcePanel::assignRole);
    connect(m_source, &SourceView::currentLineChanged, this, [this] {
        selectQuestionOfLine();
        clearOffer();
    });
    connect(m_questions, &QuestionList::chosen, this, [this](int index) {
        if (!m_isSynchronizing && index >= 0) {
            const QScopedValueRollback synchronizing(m_isSynchronizing, true);
            m_source->selectLine(m_entries.at(index).first);
        }
    });
    connect(m_keyRow, &QLineEdit::textEdited, this, &SourcePanel::clearOffer);
}

QLayout *SourcePanel::buildRoleBar()
{
    auto *bar = new HBox(6);
    for (const LineRole role : SourceView::AssignableRoles) {
        const QString digit = QString::number(bar->count() + 1);
        auto *button = new Button(digit + "  " + SourceView::getRoleName(role), Button::Look::Quiet, 13);
        button->setAccessibleName(tr("Mark as %1").arg(SourceView::getRoleName(role)));
        if (role != LineRole::Unused)
            button->setOutline(SourceView::getRoleTone(role));
        connect(button, &Button::clicked, this, [this, role] {
            m_source->setFocus();
            assignRole(role);
        });
        bar->addWidget(button, 1);
    }
    return bar;
}

QWidget *SourcePanel::buildNoticeBar()
{
    m_applyToShape = new Button(tr("Apply to all (Enter)"), Button::Look::Main, 13);
    connect(m_applyToShape, &Button::clicked, this, &SourcePanel::acceptOffer);
    auto *row = new HBox(6, {{m_notice, 1}, {m_applyToShape, 0, Qt::AlignVCenter}});
    for (const bool forward : {false, true}) {
        auto *button = new Button(forward ? tr("Next problem (F8)") : tr("Previous"), Button::Look::Quiet, 13);
        button->setRepeatable(true);
        connect(button, &Button::clicked, this, [this, forward] { stepToProblem(forward); });
        row->addWidget(button, 0, Qt::AlignVCenter);
        m_stepButtons.append(button);
    }
    auto *bar = new Surface(Tone::Sunken, 6, row);
    bar->column()->setPadding({12, 5, 6, 5});
    return bar;
}

void SourcePanel::setBank(const QuestionBank &bank, const ReadOptions &options)
{
    const QScopedValueRollback synchronizing(m_isSynchronizing, true);
    const int selectedIndex = m_questions->selected();
    m_bank = bank;
    if (std::exchange(m_classifiedDigest, options.getSourceDigest()) != options.getSourceDigest() ||
        options.getSourceDigest().isEmpty()) {
        m_shapes = std::async(std::launch::async, &LineShape::classifyLines, bank.getSourceLines());
        m_offer.reset();
    }
    m_entries.clear();
    for (qsizetype index = 0; index < bank.getQuestions().size(); ++index)
        m_entries.append({bank.getLineNumber(index), index});
    m_problems = bank.getProblems();
    m_problems.removeIf([](const Problem &problem) { return problem.getLine() == 0; });
    for (const Problem &problem : std::as_const(m_problems)) {
        if (problem.isError())
            m_entries.append({problem.getLine(), -1});
    }
    std::ranges::sort(m_entries);
    QList<int> indexes(m_entries.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    m_source->setBank(bank);
    m_questions->present(indexes, selectedIndex);
    const qsizetype missingCount = KeyRow(bank).countMissingKeys();
    m_keyRow->setPlaceholderText(missingCount > 0 ? tr("Type the %Ln missing keys: BDAC… (K)", nullptr, missingCount)
                                                  : tr("Type a key, or all of them: BDAC… (K)"));
    setOptions(options);
    m_isSynchronizing = false;
    selectQuestionOfLine();
    updateNotice();
}

void SourcePanel::setOptions(const ReadOptions &options)
{
    m_options = options;
    m_source->setRoleOverrides(options.getRoleOverrides());
}

DraftQuestion SourcePanel::getDraft(int index) const
{
    const auto [line, questionIndex] = m_entries.value(index, {0, -1});
    if (questionIndex >= 0)
        return DraftQuestion(m_bank.getQuestions()[questionIndex]);
    const QList<SourceLine> &lines = m_bank.getSourceLines();
    DraftQuestion firstLineOnly;
    if (const auto source = std::ranges::lower_bound(lines, line, {}, &SourceLine::getNumber); source != lines.end())
        firstLineOnly.setStatement(source->getText().left(limits::StatementLength));
    return m_bank.findDraft(line).value_or(firstLineOnly);
}

void SourcePanel::selectQuestionOfLine()
{
    const std::optional<SourceLine> line = m_source->getCurrentLine();
    if (m_isSynchronizing || !line || line->getQuestionLine() == 0)
        return;
    const auto entry =
        std::ranges::lower_bound(m_entries, line->getQuestionLine(), {}, &std::pair<int, qsizetype>::first);
    if (entry != m_entries.end() && entry->first == line->getQuestionLine()) {
        const QScopedValueRollback synchronizing(m_isSynchronizing, true);
        m_questions->setCurrentIndex(m_questions->model()->index(static_cast<int>(entry - m_entries.begin()), 0));
    }
}

void SourcePanel::assignRole(LineRole role)
{
    const RoleCorrection correction(m_bank.getSourceLines(), m_shapes.get(), m_source->getSelectedIndexes(), role,
                                    m_options);
    if (correction.isEmpty())
        return;
    emit corrected(correction.applyToLines(m_options));
    m_keyRowError.clear();
    m_offer = correction.getSimilarIndexes().isEmpty() ? std::nullopt : std::optional(correction);
    updateNotice();
}

void SourcePanel::acceptOffer()
{
    if (!m_offer)
        return;
    const ReadOptions options = m_offer->applyToShapes(m_options);
    m_source->setFocus();
    clearOffer();
    emit corrected(options);
}

void SourcePanel::clearOffer()
{
    m_offer.reset();
    m_keyRowError.clear();
    updateNotice();
}

void SourcePanel::applyKeyRow()
{
    const std::optional<SourceLine> line = m_source->getCurrentLine();
    const auto keys = KeyRow(m_bank).parse(m_keyRow->text(), line ? line->getQuestionLine() : 0);
    if (!keys) {
        m_keyRowError = keys.error();
        updateNotice();
        return;
    }
    ReadOptions options = m_options;
    KeyRow::Keys overrides = options.getKeyOverrides();
    overrides.insert(*keys);
    options.setKeyOverrides(overrides);
    m_keyRow->clear();
    m_source->setFocus();
    clearOffer();
    emit corrected(options);
}

void SourcePanel::revealLine(int number)
{
    m_source->selectLine(number);
    m_source->setFocus();
}

void SourcePanel::stepToProblem(bool forward)
{
    const std::optional<SourceLine> line = m_source->getCurrentLine();
    if (m_problems.isEmpty() || !line)
        return;
    const QList<Problem> &problems = m_problems;
    const auto [first, last] = std::ranges::equal_range(problems, line->getNumber(), {}, &Problem::getLine);
    const qsizetype index = forward ? last - problems.begin() : first - problems.begin() - 1 + problems.size();
    m_source->selectLine(problems[index % problems.size()].getLine());
}

/** Shows, in order of precedence: an invalid key row, the offer, the current line's problem, or instructions. */
void SourcePanel::updateNotice()
{
    const std::optional<SourceLine> line = m_source->getCurrentLine();
    const QList<Problem> &problems = m_problems;
    const auto findProblem = [&problems](int number) {
        const auto found = std::ranges::equal_range(problems, number, {}, &Problem::getLine);
        return found.empty() ? problems.end() : found.begin();
    };
    auto problem = line ? findProblem(line->getNumber()) : problems.end();
    if (line && problem == problems.end())
        problem = findProblem(line->getQuestionLine());
    QString text = tr("Select a line and press 1 to 7 to say what it is.");
    if (!m_keyRowError.isEmpty())
        text = m_keyRowError;
    else if (m_offer)
        text = tr("%Ln other lines have the same shape. Mark them as %1 too?", nullptr,
                  m_offer->getSimilarIndexes().size())
                   .arg(SourceView::getRoleName(m_offer->getRole()));
    else if (problem != problems.end())
        text = tr("Problem %L1 of %L2: %3")
                   .arg(problem - problems.begin() + 1)
                   .arg(problems.size())
                   .arg(problem->getMessage());
    m_notice->setTone(m_offer || !m_keyRowError.isEmpty() ? Tone::Gold : Tone::Text);
    m_source->setOutlinedIndexes(m_offer ? m_offer->getSimilarIndexes() : QList<int>());
    m_applyToShape->setVisible(m_offer.has_value());
    for (Button *button : std::as_const(m_stepButtons)) {
        button->setVisible(!m_offer);
        button->setEnabled(!problems.isEmpty());
    }
    if (text != m_notice->text()) {
        m_notice->setText(text);
        QAccessibleEvent alert(m_notice, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void SourcePanel::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_keyRow->hasFocus())
        applyKeyRow();
    else if (isEnter && m_offer)
        acceptOffer();
    else if (event->key() == Qt::Key_F8 || (isEnter && m_bank.countErrors() > 0))
        stepToProblem(!event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->key() == Qt::Key_K)
        m_keyRow->setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace duelo
