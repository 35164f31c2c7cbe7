#pragma once

#include <QWidget>

namespace duelo {

class DraftQuestion;
class Picker;

/** What a question is filed under: its topic, its level and its programming language. */
class FilingFields : public QWidget {
    Q_OBJECT

public:
    /** Starts empty. */
    FilingFields();

    /** Fills the fields. */
    void present(const DraftQuestion &draft);

    /** Sets the topics on offer; any other can be typed. */
    void setTopics(const QStringList &topics);

signals:
    /** The user typed or chose a topic. */
    void topicEdited(const QString &topic);

    /** The user chose a level, which is 0 for none; or the id of a language, which is empty for any. */
    void chosen(int level, const QString &language);

protected:
    /** Leaves undo and redo to the screen, which does them for the whole bank. */
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Picker *m_topic;
    Picker *m_level;
    Picker *m_language;
};

} // namespace duelo
