#pragma once

#include "core/bank/draft_question.h"

#include <QListView>

#include <functional>

namespace duelo {

/** Questions as numbered cards, each with its key or its fault. It looks only at those in view, however many exist. */
class QuestionList : public QListView {
    Q_OBJECT

public:
    /** Gives the question at an index of the bank. */
    using Lookup = std::function<DraftQuestion(int index)>;

    /** Starts empty. */
    explicit QuestionList(Lookup lookup);

    /** Lists the questions at these indices, in ascending order, and selects the wanted one or else the nearest. */
    void present(const QList<int> &indices, int wanted);

    /** The indices that are listed. */
    const QList<int> &indices() const;

    /** The index in the bank of the selected question, or -1. */
    int selected() const { return indices().value(currentIndex().row(), -1); }

    /** The indexes in the bank, ascending, of all selected questions; the current one if none is selected. */
    QList<int> getSelectedIndexes() const;

    /** Selects those of `indexes` that are listed, keeping the current question. Needs ExtendedSelection. */
    void selectIndexes(const QList<int> &indexes);

    /** Does nothing: Qt's own search would read every question on each key. */
    void keyboardSearch(const QString & /*text*/) override {}

signals:
    /** Another question was selected, or the list was filled again. The index is -1 if it is empty. */
    void chosen(int index);

protected:
    /** Keeps the selected question in view. */
    void resizeEvent(QResizeEvent *event) override;

    /** Emits chosen(). */
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    class Model;
    class Cards;

    Model *m_model;
};

} // namespace duelo
