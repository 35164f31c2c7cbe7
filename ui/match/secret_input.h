#pragma once

#include "core/match/action.h"
#include "ui/question/answer_input.h"
#include "ui/question/quiz_key.h"

namespace duelo {

/**
 * The input for a simultaneous question: each alternative has a key button for seat 0 on its left and seat 1 on its
 * right.
 *
 * Selections and dares are never displayed. Without feedback a toggle would be unsafe, so a repeated press has no
 * effect.
 */
class SecretInput : public AnswerInput {
    Q_OBJECT

public:
    /** `nicknames`, indexed by seat, are used in accessible names. */
    explicit SecretInput(QStringList nicknames);

    /** The dare, clear and submit buttons of `seat`, which the screen lays out. */
    QWidget *getControls(int seat) const { return m_seatInputs.at(seat).controls; }

    /** Shows the alternatives of `question`, and clears selections and dares. */
    void setQuestion(const QuestionView &question) override;

    /** A translated hint with the answer keys of each enabled seat. */
    QString getKeyHint() const;

    /** Enables or disables the input of `seat`. */
    void setSeatEnabled(int seat, bool enabled);

    /** Runs the command of `key`. @return false if it is not a per-seat command. */
    bool handleKey(const QuizKey &key);

signals:
    /** `seat` submitted its response. */
    void lockedIn(int seat, const duelo::ResponseCode &code, bool dared);

    /** An alternative was clicked directly, or the key of a nonexistent one was pressed. */
    void invalidInputReceived();

protected:
    /** Emits invalidInputReceived() for a click outside the key buttons. */
    void mousePressEvent(QMouseEvent *event) override;
    /** Puts a key button on each side of `button`, which itself ignores the mouse. */
    QWidget *createCell(AnswerButton *button, int index) override;

private:
    struct SeatInput {
        QWidget *controls = nullptr;
        Button *submitButton = nullptr;
        QList<Button *> keys;
        QList<int> selectedIndexes;
        bool dared = false;
        bool enabled = false;
    };

    Button *createKeyButton(int seat, QuizKey::Command command, int index, const QString &label);
    void handleCommand(int seat, QuizKey::Command command, int index);

    QStringList m_nicknames;
    std::array<SeatInput, SeatCount> m_seatInputs;
    const QuestionKind *m_kind = nullptr;
};

} // namespace duelo
