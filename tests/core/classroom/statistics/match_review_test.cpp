#include "core/classroom/statistics/match_review.h"
#include "tests/support/sample_match.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The statistics of a review. */
class MatchReviewTest : public QObject {
    Q_OBJECT

private slots:
    void reviewsAPracticeWithOneSeat()
    {
        const Questions bank = createSampleQuestions(9);
        const QList<Attempt> attempts = {{0, bank[2], Response::fromIndex(0)},
                                         {0, bank[0], Response::fromIndex(1)},
                                         {0, bank[1], Response::fromIndex(1)},
                                         {0, bank[4], Response::fromIndex(1)},
                                         {0, bank[7], Response::fromIndex(0)}};
        const Contestant guest(Contestant::Kind::Guest, {}, "Ana");
        const MatchReview review(guest, attempts);
        QVERIFY(review.getSeatCount() == 1 && !review.getOutcome() && review.getLifeHistory(0).isEmpty());
        QCOMPARE(review.getWeakestTopic(0), "Topic 2");
        QCOMPARE(MatchReview(guest, attempts.first(1)).getWeakestTopic(0), "");
    }
};

QTEST_GUILESS_MAIN(MatchReviewTest)
#include "match_review_test.moc"
