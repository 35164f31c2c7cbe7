#include "core/bank/editing/edit_session.h"

#include <ranges>

namespace duelo {
namespace {

Question createPlaceholderQuestion(const QString &topic)
{
    Question question("?", {{"?", true}, {"?", false}, {"?", false}, {"?", false}});
    question.setTopic(topic);
    return question;
}

} // namespace

/** Replaces the entry at an index. Without `before` it inserts; without `after` it removes. */
class EditSession::ChangeCommand : public QUndoCommand {
public:
    ChangeCommand(EditSession &session, int index, std::optional<Entry> before, std::optional<Entry> after,
                  int field = NoField)
        : m_session(session), m_index(index), m_before(std::move(before)), m_after(std::move(after)), m_field(field)
    {
    }

    void redo() override { m_session.applyEntry(m_index, m_before.has_value(), m_after); }
    void undo() override { m_session.applyEntry(m_index, m_after.has_value(), m_before); }
    int id() const override { return m_field; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = *static_cast<const ChangeCommand *>(command);
        if (next.m_index != m_index)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    EditSession &m_session;
    int m_index;
    std::optional<Entry> m_before;
    std::optional<Entry> m_after;
    int m_field;
};

/** Applies several changes as one undo step, and emits a single signal for them. */
class EditSession::BatchCommand : public QUndoCommand {
public:
    /** The effect of redo() on the questions at the indexes. */
    enum class Effect { Insert, Modify, Remove };

    BatchCommand(EditSession &session, QList<int> indexes, Effect effect)
        : m_session(session), m_indexes(std::move(indexes)), m_effect(effect)
    {
    }

    void addChange(int index, const std::optional<Entry> &before, const std::optional<Entry> &after)
    {
        m_changes.push_back(std::make_unique<ChangeCommand>(m_session, index, before, after));
    }

    void redo() override
    {
        QSignalBlocker blocker(m_session);
        for (const auto &change : m_changes)
            change->redo();
        blocker.unblock();
        emitSignal(m_effect == Effect::Remove);
    }

    void undo() override
    {
        QSignalBlocker blocker(m_session);
        for (const auto &change : std::views::reverse(m_changes))
            change->undo();
        blocker.unblock();
        emitSignal(m_effect == Effect::Insert);
    }

private:
    void emitSignal(bool isRemoval) const
    {
        if (isRemoval)
            emit m_session.removed(m_indexes.first());
        else
            emit m_session.batchChanged(m_indexes);
    }

    EditSession &m_session;
    QList<int> m_indexes;
    Effect m_effect;
    std::vector<std::unique_ptr<ChangeCommand>> m_changes;
};

/** Appends several questions and emits a single signal. */
class EditSession::AppendCommand : public QUndoCommand {
public:
    AppendCommand(EditSession &session, Questions questions)
        : m_session(session), m_first(session.getQuestionCount()), m_questions(std::move(questions))
    {
    }

    void redo() override
    {
        for (const Question &question : std::as_const(m_questions))
            m_session.m_document.insert(m_session.getQuestionCount(), question);
        emit m_session.changed(m_first);
    }

    void undo() override
    {
        for (int index = m_session.getQuestionCount() - 1; index >= m_first; --index) {
            m_session.m_document.remove(index);
            m_session.m_editStates.remove(index);
        }
        emit m_session.removed(m_first);
    }

private:
    EditSession &m_session;
    int m_first;
    Questions m_questions;
};

/** Discards an unparsed line. The document keeps the line until it is saved, so that this can be undone. */
class EditSession::DiscardCommand : public QUndoCommand {
public:
    DiscardCommand(EditSession &session, int line) : m_session(session), m_line(line) {}

    void redo() override
    {
        m_session.m_discardedLines.insert(m_line);
        emit m_session.unparsedLinesChanged();
    }

    void undo() override
    {
        m_session.m_discardedLines.remove(m_line);
        emit m_session.unparsedLinesChanged();
    }

private:
    EditSession &m_session;
    int m_line;
};

DraftQuestion EditSession::getDraft(int index) const
{
    const std::optional<DraftQuestion> unfinished = m_editStates.value(index).invalidDraft;
    return unfinished ? *unfinished : DraftQuestion(m_document.getQuestions()[index]);
}

QList<int> EditSession::getInvalidIndexes() const
{
    QList<int> indices;
    for (auto extra = m_editStates.begin(); extra != m_editStates.end(); ++extra) {
        if (extra->invalidDraft)
            indices.append(extra.key());
    }
    return indices;
}

QuestionBank EditSession::createSubset(const QList<int> &indices) const
{
    const QList<int> skipped = getInvalidIndexes();
    Questions questions;
    QList<int> lineNumbers;
    questions.reserve(indices.size());
    for (const int index : indices) {
        if (!skipped.contains(index)) {
            questions.append(m_document.getQuestions()[index]);
            lineNumbers.append(index + 1);
        }
    }
    return QuestionBank(questions, lineNumbers);
}

QList<Problem> EditSession::getUnparsedLines() const
{
    QList<Problem> lines = m_document.getUnparsedLines();
    lines.removeIf([this](const Problem &problem) { return m_discardedLines.contains(problem.getLine()); });
    return lines;
}

EditSession::Entry EditSession::createEntry(const DraftQuestion &draft) const
{
    return draft.isValid() ? Entry{draft.toQuestion(), {{}, m_saveCount}}
                           : Entry{createPlaceholderQuestion(draft.getTopic()), {draft, m_saveCount}};
}

void EditSession::add(int index, const DraftQuestion &draft)
{
    m_undoStack.push(new ChangeCommand(*this, index, {}, createEntry(draft)));
}

void EditSession::append(const Questions &questions)
{
    if (!questions.isEmpty())
        m_undoStack.push(new AppendCommand(*this, questions));
}

std::optional<Picture> EditSession::findPicture(const QString &name) const
{
    return m_pictureCache.contains(name) ? std::optional(m_pictureCache.value(name)) : std::nullopt;
}

EditSession::Entry EditSession::createEditedEntry(int index, const DraftQuestion &draft)
{
    m_pictureCache.insert(draft.getPictures());
    const Entry before = getEntry(index);
    Entry after = before;
    after.state.invalidDraft = draft.isValid() ? std::nullopt : std::optional(draft);
    if (draft.isValid()) {
        after.question = draft.toQuestion();
        // A question that was never saved has no stored results, so its id need not be preserved.
        if (before.state.saveCountAtCreation != m_saveCount) {
            m_document.replace(index, after.question);
            after.question = m_document.getQuestions()[index];
        }
    }
    return after;
}

void EditSession::edit(int index, const DraftQuestion &draft, int field)
{
    const Entry before = getEntry(index);
    m_undoStack.push(new ChangeCommand(*this, index, before, createEditedEntry(index, draft), field));
}

void EditSession::removeAll(const QList<int> &indexes)
{
    if (indexes.isEmpty())
        return;
    auto *batch = new BatchCommand(*this, indexes, BatchCommand::Effect::Remove);
    for (const int index : std::views::reverse(indexes))
        batch->addChange(index, getEntry(index), {});
    m_undoStack.push(batch);
}

void EditSession::duplicateAll(const QList<int> &indexes)
{
    if (indexes.isEmpty())
        return;
    QList<int> copyIndexes(indexes.size());
    std::iota(copyIndexes.begin(), copyIndexes.end(), indexes.last() + 1);
    auto *batch = new BatchCommand(*this, copyIndexes, BatchCommand::Effect::Insert);
    for (qsizetype position = 0; position < indexes.size(); ++position)
        batch->addChange(copyIndexes[position], {}, createEntry(getDraft(indexes[position])));
    m_undoStack.push(batch);
}

void EditSession::setTopics(const QList<int> &indexes, const QString &topic)
{
    if (indexes.isEmpty())
        return;
    auto *batch = new BatchCommand(*this, indexes, BatchCommand::Effect::Modify);
    for (const int index : indexes) {
        const Entry before = getEntry(index);
        DraftQuestion draft = getDraft(index);
        draft.setTopic(topic);
        batch->addChange(index, before, createEditedEntry(index, draft));
    }
    m_undoStack.push(batch);
}

void EditSession::replaceUnparsedLine(int line, const QList<DraftQuestion> &drafts)
{
    m_undoStack.beginMacro({});
    for (const DraftQuestion &draft : drafts)
        add(getQuestionCount(), draft);
    m_undoStack.push(new DiscardCommand(*this, line));
    m_undoStack.endMacro();
}

BankDocument EditSession::createSnapshot() const
{
    BankDocument document = m_document;
    const QList<Problem> lines = document.getUnparsedLines();
    for (qsizetype n = lines.size() - 1; n >= 0; --n) {
        if (m_discardedLines.contains(lines[n].getLine()))
            document.discardUnparsedLine(n);
    }
    return document;
}

void EditSession::markSaved(BankDocument saved)
{
    m_document = std::move(saved);
    ++m_saveCount;
    // A saved discard is irreversible, so undoing it would lose both the line and its replacement.
    const bool hadDiscardedLines = !m_discardedLines.isEmpty();
    m_discardedLines.clear();
    if (hadDiscardedLines)
        m_undoStack.clear();
    else
        m_undoStack.setClean();
    emit unparsedLinesChanged();
}

void EditSession::applyEntry(int index, bool exists, const std::optional<Entry> &entry)
{
    if (!entry) {
        m_document.remove(index);
        m_editStates.remove(index);
        shiftEditStates(index, -1);
        emit removed(index);
        return;
    }
    if (exists) {
        m_document.restore(index, entry->question);
    } else {
        m_document.insert(index, entry->question);
        shiftEditStates(index, 1);
    }
    m_editStates.insert(index, entry->state);
    emit changed(index);
}

void EditSession::shiftEditStates(int firstIndex, int offset)
{
    QMap<int, EditState> shifted;
    while (!m_editStates.isEmpty() && m_editStates.lastKey() >= firstIndex) {
        const int index = m_editStates.lastKey();
        shifted.insert(index + offset, m_editStates.take(index));
    }
    for (const auto &[index, state] : std::as_const(shifted).asKeyValueRange())
        m_editStates.insert(index, state);
}

} // namespace duelo
