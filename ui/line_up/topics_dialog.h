#pragma once

#include "core/bank/question_bank.h"
#include "ui/window/dialog.h"

namespace duelo {

/** The topics and the programming languages that a bank has, and which of them are chosen. */
class TopicFilter {
public:
    /** Starts with every topic, and a language that may be empty for any. */
    TopicFilter(const QuestionBank &bank, QString language);

    /** All that the bank has. */
    const QStringList &allTopics() const { return m_allTopics; }

    /** The ids of all that the bank has. */
    const QStringList &allLanguages() const { return m_allLanguages; }

    /** Whether there is anything to choose. */
    bool offersAChoice() const { return m_allTopics.size() > 1 || m_allLanguages.size() > 1; }

    /** Empty for all. */
    const QStringList &topics() const { return m_topics; }

    /** Takes those of the topics that the bank has. */
    void chooseTopics(const QStringList &topics);

    /** Empty for any. */
    const QString &language() const { return m_language; }

    /** Takes one of allLanguages(), or nothing for any. */
    void chooseLanguage(const QString &id) { m_language = id; }

private:
    QStringList m_allTopics;
    QStringList m_allLanguages;
    QStringList m_topics;
    QString m_language;
};

/** Asks for the programming language and the topics of a match. */
class TopicsDialog : public Dialog {
    Q_OBJECT

public:
    /** Starts from what is chosen. Once the players settle on it, changes the filter, which must outlive it, and
     * replies. */
    TopicsDialog(QWidget *owner, TopicFilter &filter, const Reply &then);
};

} // namespace duelo
