#include "ui/editor/question_form.h"

#include "core/bank/editing/unfenced_code.h"
#include "core/files/input_file.h"
#include "core/model/failure.h"
#include "core/model/question/true_false_kind.h"
#include "ui/editor/alternative_row.h"
#include "ui/editor/filing_fields.h"
#include "ui/editor/question_box.h"
#include "ui/widgets/label.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/scroll_pane.h"
#include "ui/window/dialog.h"

#include <QFileInfo>

namespace duelo {

void QuestionForm::present(const DraftQuestion &draft)
{
    m_draft = draft;
    // The form shows a kind, so the draft need not be as strict as a file that names none.
    m_draft.setKind(draft.getKind());
    m_putAside = DraftQuestion::createBlank().getAlternatives();
    m_untouched.clear();
    for (int field = ShapeField; field <= StatementField && draft.getStatement().isEmpty(); ++field)
        m_untouched.insert(field);
    if (!m_lastUsed->hasFocus())
        m_lastUsed = m_statement;
    fill();
}

void QuestionForm::setText(int field, const QString &text)
{
    if (field == StatementField)
        m_draft.setStatement(text);
    else if (field == ExplanationField)
        m_draft.setExplanation(text);
    else
        m_draft.setAlternativeText(field, text);
    for (const QString &name : m_draft.findMissingPictures()) {
        if (const std::optional<Picture> picture = m_lookup(name))
            m_draft.setPicture(name, *picture);
    }
    m_untouched.remove(field);
    if (field < StatementField)
        m_untouched.remove(ShapeField);
    showProblems();
    emit edited(m_draft, field);
}

void QuestionForm::changeKind(const QuestionKind &kind)
{
    if (kind == m_draft.getKind())
        return;
    if (kind == TrueFalseKind::getInstance()) {
        m_putAside = m_draft.getAlternatives();
    } else if (m_draft.getKind() == TrueFalseKind::getInstance()) {
        while (!m_draft.getAlternatives().isEmpty())
            m_draft.removeAlternative(0);
        for (const Alternative &alternative : std::as_const(m_putAside))
            m_draft.addAlternative(alternative.getText(), alternative.isRight());
    }
    m_draft.changeKind(kind);
    showChange();
}

void QuestionForm::pressKey(int place)
{
    const bool wasRight = m_draft.getAlternatives()[place].isRight();
    if (m_draft.getKind().isMultiSelect()) {
        m_draft.setRight(place, !wasRight);
    } else if (wasRight) {
        fill();
        return;
    } else {
        m_draft.setRightIndex(place);
    }
    m_untouched.remove(ShapeField);
    showChange();
}

void QuestionForm::addAlternative()
{
    const int place = static_cast<int>(m_draft.getAlternatives().size());
    m_untouched.insert(place);
    m_draft.addAlternative({});
    showChange();
    m_rows[place]->box().setFocus();
}

void QuestionForm::removeAlternative(int place)
{
    m_draft.removeAlternative(place);
    showChange();
    m_rows[std::min<qsizetype>(place, m_draft.getAlternatives().size() - 1)]->box().setFocus();
}

void QuestionForm::insertPictureFile(const QString &path)
{
    insertPicture([path] { return InputFile::read(path); }, QFileInfo(path).completeBaseName());
}

void QuestionForm::insertPicture(const std::function<QByteArray()> &bytes, const QString &description)
{
    try {
        m_lastUsed->insertPictureMark(m_draft.addPicture(bytes(), description));
    } catch (const Failure &failure) {
        Dialog::tell(this, tr("The picture was not inserted"), failure.getMessage());
    }
}

/** For any change but typing. */
void QuestionForm::showChange()
{
    fill();
    emit edited(m_draft, -1);
}

void QuestionForm::fill()
{
    const QuestionKind &kind = m_draft.getKind();
    const QList<Alternative> alternatives = m_draft.getAlternatives();
    const bool isPair = kind == TrueFalseKind::getInstance() && alternatives.size() == 2;
    m_statement->present(m_draft.getStatement());
    m_explanation->present(m_draft.getExplanation());
    m_filing->present(m_draft);
    m_kind->setCurrentIndex(static_cast<int>(QuestionKind::getAll().indexOf(&kind)));
    m_keyCaption->setText(kind.isMultiSelect() ? tr("Press the letters of the right ones (Ctrl+R)")
                                               : tr("Press the letter of the right one (Ctrl+R)"));
    for (int place = 0; place < m_rows.size(); ++place) {
        m_rows[place]->setVisible(place < alternatives.size());
        if (place < alternatives.size())
            m_rows[place]->present(alternatives[place], alternatives.size() > Question::MinKindAlternatives);
    }
    if (!m_lastUsed->isVisibleTo(this))
        m_lastUsed = m_statement;
    m_addRow->setVisible(!isPair && alternatives.size() < Question::MaxAlternatives);
    m_keepOrder->setVisible(!kind.isOrderPreserved());
    m_keepOrder->setChecked(m_draft.hasFixedOrder());
    m_keepOrder->setSymbol(m_draft.hasFixedOrder() ? "lock" : "");
    showProblems();
}

int QuestionForm::fieldOf(const DraftProblem &problem)
{
    if (problem.getField() == DraftProblem::Field::Statement)
        return StatementField;
    return problem.getField() == DraftProblem::Field::Explanation ? ExplanationField : problem.getAlternativeIndex();
}

QWidget *QuestionForm::controlOf(int field) const
{
    if (field == ShapeField)
        return &m_rows.first()->key();
    if (field < m_rows.size())
        return &m_rows[field]->box();
    return field == ExplanationField ? m_explanation : m_statement;
}

/** Returns `text` with its unfenced code as listings in the question's language; nullopt if it has none. */
std::optional<QString> QuestionForm::fenceCode(const QString &text) const
{
    return fenceUnfencedCode(text, m_draft.getLanguage());
}

void QuestionForm::convertCodeToListings()
{
    m_draft.transformTexts([this](const QString &text) { return fenceCode(text).value_or(text); });
    m_lastUsed->setFocus();
    showChange();
}

void QuestionForm::showProblems()
{
    bool hasUnfencedCode = false;
    DraftQuestion(m_draft).transformTexts([&](const QString &text) {
        hasUnfencedCode = hasUnfencedCode || fenceCode(text).has_value();
        return text;
    });
    m_makeListing->setVisible(hasUnfencedCode);
    QHash<int, QStringList> messages;
    for (const DraftProblem &found : m_draft.validate()) {
        if (!found.getProblem().isError() || !m_untouched.contains(fieldOf(found)))
            messages[fieldOf(found)].append(found.getProblem().getMessage());
    }
    const auto tell = [&](int field, Label &label) {
        label.setTextOrHide(messages.value(field).join(' '));
        // A screen reader never comes by the hint, so it hears it on entering a field that has a listing.
        const auto *box = qobject_cast<QuestionBox *>(controlOf(field));
        const QString hint = box && box->toPlainText().contains("```") ? m_tabHint->text() : QString();
        controlOf(field)->setAccessibleDescription((label.text() + ' ' + hint).trimmed());
    };
    tell(StatementField, *m_statementProblem);
    tell(ShapeField, *m_shapeProblem);
    tell(ExplanationField, *m_explanationProblem);
    for (int place = 0; place < m_rows.size(); ++place)
        tell(place, m_rows[place]->problem());
}

void QuestionForm::focusProblem()
{
    m_untouched.clear();
    showProblems();
    const QList<DraftProblem> problems = m_draft.validate();
    QWidget *field = controlOf(problems.isEmpty() ? StatementField : fieldOf(problems.first()));
    field->setFocus();
    m_fields->ensureWidgetVisible(field);
}

void QuestionForm::focusStatement()
{
    m_statement->setFocus();
    m_fields->ensureWidgetVisible(m_statement);
}

} // namespace duelo
