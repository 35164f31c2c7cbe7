#include "ui/match/secret_input.h"

#include "core/model/question/choice_kind.h"
namespace duelo {

SecretInput::SecretInput(QStringList nicknames) : m_nicknames(std::move(nicknames))
{
    using enum QuizKey::Command;
    for (int seat = 0; seat < SeatCount; ++seat) {
        SeatInput &seatInput = m_seatInputs.at(seat);
        Button *dare = createKeyButton(seat, Dare, 0, tr("Dare"));
        dare->setSymbol("dare");
        dare->setAccessibleDescription(tr("Press it before the answer. Nothing shows until both have answered."));
        seatInput.submitButton = createKeyButton(seat, Submit, 0, tr("Send"));
        auto *row = new HBox(6, {dare, createKeyButton(seat, Clear, 0, tr("Clear")), seatInput.submitButton, nullptr});
        row->setDirection(seat == 0 ? QBoxLayout::LeftToRight : QBoxLayout::RightToLeft);
        seatInput.controls = grouped(row);
    }
}

Button *SecretInput::createKeyButton(int seat, QuizKey::Command command, int index, const QString &label)
{
    const QString keyLabel = QuizKey::getKeyLabel(seat, command, index);
    auto *button = new Button(label.isEmpty() ? keyLabel : QString("%1 [%2]").arg(label, keyLabel));
    button->setAccessibleName(m_nicknames.at(seat) + ": " + label);
    button->setTextSize(label.isEmpty() ? 20 : 14);
    button->setOutline(Theme::seatTone(seat));
    // No focus on click: the focus ring would reveal the selection to the other player.
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &Button::clicked, this, [=, this] { handleCommand(seat, command, index); });
    return button;
}

QWidget *SecretInput::createCell(AnswerButton *button, int index)
{
    button->setFocusPolicy(Qt::NoFocus);
    button->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *row = new HBox(4, {{button, 1}});
    for (int seat = 0; seat < SeatCount; ++seat) {
        Button *key = createKeyButton(seat, QuizKey::Command::Pick, index, {});
        key->setLook(Button::Look::Key);
        m_seatInputs.at(seat).keys.append(key);
        row->insertWidget(seat == 0 ? 0 : -1, key);
    }
    return grouped(row);
}

void SecretInput::setQuestion(const QuestionView &question)
{
    AnswerInput::setQuestion(question);
    m_kind = &question.getKind();
    for (int seat = 0; seat < SeatCount; ++seat) {
        SeatInput &seatInput = m_seatInputs.at(seat);
        seatInput.selectedIndexes = {};
        seatInput.dared = false;
        seatInput.submitButton->setVisible(m_kind->isMultiSelect());
        for (int index = 0; index < getButtons().size(); ++index)
            seatInput.keys[index]->setAccessibleName(m_nicknames.at(seat) + ": " +
                                                     getButtons()[index]->accessibleName());
    }
}

void SecretInput::setSeatEnabled(int seat, bool enabled)
{
    SeatInput &seatInput = m_seatInputs.at(seat);
    seatInput.enabled = enabled;
    for (Button *button : seatInput.keys + seatInput.controls->findChildren<Button *>())
        button->setEnabled(enabled);
}

bool SecretInput::handleKey(const QuizKey &key)
{
    using enum QuizKey::Command;
    if (!QList{Pick, Dare, Clear, Submit}.contains(key.getCommand()))
        return false;
    if (key.getIndex() >= getButtons().size())
        emit invalidInputReceived();
    handleCommand(key.getSeat(), key.getCommand(), key.getIndex());
    return true;
}

void SecretInput::mousePressEvent(QMouseEvent * /*event*/)
{
    emit invalidInputReceived();
}

QString SecretInput::getKeyHint() const
{
    QStringList sides;
    for (int seat = 0; seat < SeatCount; ++seat) {
        QStringList keyLabels;
        for (int index = 0; index < getButtons().size(); ++index)
            keyLabels.append(QuizKey::getKeyLabel(seat, QuizKey::Command::Pick, index));
        if (m_seatInputs.at(seat).enabled)
            sides.append(tr("%1 answers with %2").arg(m_nicknames.at(seat), keyLabels.join(' ')));
    }
    return sides.join(" · ");
}

void SecretInput::handleCommand(int seat, QuizKey::Command command, int index)
{
    using enum QuizKey::Command;
    SeatInput &seatInput = m_seatInputs.at(seat);
    if (!seatInput.enabled || !isEnabled() || index >= getButtons().size())
        return;
    if (command == Dare) {
        seatInput.dared = true;
    } else if (command == Clear) {
        seatInput.dared = false;
        seatInput.selectedIndexes = {};
    } else if (command == Pick) {
        seatInput.selectedIndexes.append(index);
    }
    if (!seatInput.selectedIndexes.isEmpty() && command == (m_kind->isMultiSelect() ? Submit : Pick))
        emit lockedIn(seat, m_kind->serialize(ChoiceKind::createResponse(seatInput.selectedIndexes)), seatInput.dared);
}

} // namespace duelo
