#pragma once

#include "core/files/problem.h"

#include <QWidget>

#include <functional>

namespace duelo {

class Button;
class HBox;
class VBox;

/** Problems as cards that say where, why and what stood there. A long list is built a page at a time. */
class ProblemList : public QWidget {
    Q_OBJECT

public:
    /** Adds the buttons of one problem's card to a row. */
    using Actions = std::function<void(const Problem &problem, HBox &row)>;

    /** Starts empty. */
    explicit ProblemList(Numbering numbering, Actions actions = {});

    /** Shows these problems, the errors first. */
    void present(QList<Problem> problems);

    /** Opens a dialog that takes this list and asks whether to go on. With nothing to call, it can only be cancelled.
     */
    void confirmLosses(QWidget *owner, const QString &title, const QString &text, const QString &verb,
                       const std::function<void()> &goOn);

private:
    void showMore();
    QWidget *cardFor(const Problem &problem) const;

    Numbering m_numbering;
    Actions m_actions;
    QList<Problem> m_problems;
    VBox *m_cards;
    Button *m_more;
};

} // namespace duelo
