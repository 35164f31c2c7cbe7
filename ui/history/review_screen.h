#pragma once

#include "core/classroom/statistics/match_review.h"
#include "ui/window/page.h"

namespace duelo {

/** A match gone over: each question with the answer given, the key and the explanation; accuracy by topic; and both
 * lives. */
class ReviewScreen : public Page {
    Q_OBJECT

public:
    /** Opens on the first question. */
    explicit ReviewScreen(MatchReview review);

signals:
    /** A player, who may be a guest, thinks that a question is wrong. */
    void flagged(const QUuid &playerId, const duelo::Question &question, const QString &note);

private:
    void askWhy();
    void showTab(int tab);
    void showQuestions(bool missedOnly);
    void showTopics();
    void showLives();
    QString nickname(int seat) const { return m_review.getContestant(seat).getNickname(); }

    MatchReview m_review;
    Button *m_flag = nullptr;
    int m_shownAttempt = 0;
};

} // namespace duelo
