#pragma once

#include "core/bank/draft_question.h"
#include "core/bank/editing/bank_document.h"

#include <QSet>
#include <QUndoStack>

namespace duelo {

/**
 * A BankDocument with an undo stack and support for invalid drafts, which a document cannot contain.
 *
 * While a draft is invalid, the document holds its last valid version or a placeholder, and must not be saved.
 */
class EditSession : public QObject {
    Q_OBJECT

public:
    static constexpr int NoField = -1; ///< The `field` of an edit that never merges with another undo step.

    /** Starts with an empty undo stack. */
    explicit EditSession(BankDocument document) : m_document(std::move(document)) {}

    /** The current document, including placeholders. */
    const BankDocument &getDocument() const { return m_document; }

    /** The number of questions, valid or not. */
    int getQuestionCount() const { return static_cast<int>(m_document.getQuestions().size()); }

    /** The current draft of question `index`. */
    DraftQuestion getDraft(int index) const;

    /** The indexes of the invalid drafts, ascending. */
    QList<int> getInvalidIndexes() const;

    /** The valid questions among `indices`, each with `index + 1` as its line number. */
    QuestionBank createSubset(const QList<int> &indices) const;

    /** The document's unparsed lines, except the discarded ones. */
    QList<Problem> getUnparsedLines() const;

    /** Whether there are changes since the last open or save. */
    bool isModified() const { return !m_undoStack.isClean(); }

    /** The undo stack. */
    QUndoStack &getUndoStack() { return m_undoStack; }

    /** Inserts a new question at `index`. */
    void add(int index, const DraftQuestion &draft);

    /** Appends `questions` as one undo step. */
    void append(const Questions &questions);

    /** The picture called `name` in any draft edited in this session. */
    std::optional<Picture> findPicture(const QString &name) const;

    /** Replaces question `index`. Consecutive edits with the same `field` merge into one undo step. */
    void edit(int index, const DraftQuestion &draft, int field);

    /** Removes the questions at `indexes`, which are ascending, as one undo step. */
    void removeAll(const QList<int> &indexes);

    /** Inserts copies of the questions at `indexes`, which are ascending, after the last of them, as one undo step. */
    void duplicateAll(const QList<int> &indexes);

    /** Sets the topic of the questions at `indexes`, which are ascending, as one undo step. */
    void setTopics(const QList<int> &indexes, const QString &topic);

    /** Discards the unparsed line with number `line` and appends `drafts`, as one undo step. */
    void replaceUnparsedLine(int line, const QList<DraftQuestion> &drafts);

    /** A copy of the document without the discarded lines. Requires getInvalidIndexes() to be empty. */
    BankDocument createSnapshot() const;

    /** Adopts the result of createSnapshot() after it has been saved. */
    void markSaved(BankDocument saved);

signals:
    /** Question `index` was inserted or modified. */
    void changed(int index);

    /** Question `index` was removed. */
    void removed(int index);

    /** The questions now at `indexes`, which are ascending, were inserted or modified in one step. */
    void batchChanged(const QList<int> &indexes);

    /** getUnparsedLines() changed. */
    void unparsedLinesChanged();

private:
    class AppendCommand;
    class BatchCommand;
    class ChangeCommand;
    class DiscardCommand;

    /** Per-question editing state that the document does not store. */
    struct EditState {
        std::optional<DraftQuestion> invalidDraft;
        int saveCountAtCreation = -1;
    };

    struct Entry {
        Question question;
        EditState state;
    };

    Entry getEntry(int index) const { return {m_document.getQuestions()[index], m_editStates.value(index)}; }
    Entry createEntry(const DraftQuestion &draft) const;
    Entry createEditedEntry(int index, const DraftQuestion &draft);
    void applyEntry(int index, bool exists, const std::optional<Entry> &entry);
    void shiftEditStates(int firstIndex, int offset);

    BankDocument m_document;
    QMap<int, EditState> m_editStates;
    Pictures m_pictureCache;
    QSet<int> m_discardedLines;
    int m_saveCount = 0;
    QUndoStack m_undoStack;
};

} // namespace duelo
