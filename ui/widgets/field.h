#pragma once

#include <QWidget>

class QLineEdit;

namespace duelo {

class Label;

/** A line of a form: its caption, what is typed, and the mistake in it, named right under it. */
class Field : public QWidget {
    Q_OBJECT

public:
    static constexpr int MaxLength = 1000; ///< In characters. Most fields validate a lower limit of their own.

    /** The caption is what one sees; the name is what a screen reader says; the example shows while it is empty. */
    Field(const QString &caption, const QString &name, const QString &example = {});

    /** What is typed. */
    QString text() const;

    /** Replaces what is typed. */
    void setText(const QString &text);

    /** Names the mistake, or clears it when the message is empty. Editing clears it too. */
    void setError(const QString &message);

    /** Names the mistake, and moves the focus here. */
    void reject(const QString &message);

    /** Shows dots in place of what is typed. */
    void hideTyping();

    /** Whether a mistake is named. */
    bool hasError() const;

signals:
    /** The user typed in it and then left it or pressed Enter. */
    void finished();

private:
    QLineEdit *m_edit;
    Label *m_error;
};

} // namespace duelo
