#pragma once

#include "core/model/tally.h"

#include <QCoreApplication>
#include <QDate>
#include <QMap>

namespace duelo {

/** Answers counted by day, in the order of the days. */
using DailyTallies = QMap<QDate, Tally>;

/** Answers counted by topic. */
class Scorecard {
    Q_DECLARE_TR_FUNCTIONS(Scorecard)

public:
    /** The display name of `topic`: itself, or "No topic" if it is empty. */
    static QString getTopicName(const QString &topic) { return topic.isEmpty() ? tr("No topic") : topic; }

    /** Counts answers under a question's topic. */
    void add(const QString &topic, Tally answers);

    /** The names of the topics that have answers, in alphabetical order. */
    QStringList getTopics() const;

    /** The same names, from the lowest share of right answers to the highest. */
    QStringList getTopicsHardestFirst() const;

    /** The tally of a topic by display name; empty if it has no answers. */
    Tally getTally(const QString &topic) const { return m_topics.value(topic); }

    /** The answers of all topics. */
    Tally getOverall() const { return m_overall; }

private:
    QMap<QString, Tally> m_topics;
    Tally m_overall;
};

} // namespace duelo
