#include "ui/question/quiz_key.h"

#include "core/match/action.h"
#include "core/model/question/question.h"

namespace duelo {

QuizKey::QuizKey(const QKeyEvent &event)
{
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return;
    if (event.key() == Qt::Key_F1)
        m_command = Command::Help;
    const QList<std::pair<Command, QString>> bindings = {
        {Command::Pick, "ABCDEFGHIJ"}, {Command::Pick, "1234567890"}, {Command::Side, "ZX"},    {Command::Stop, "S"},
        {Command::Pause, "P"},         {Command::Continue, " "},      {Command::Enlarge, "+="}, {Command::Log, "L"}};
    for (const auto &[command, keys] : bindings) {
        for (int index = 0; index < keys.size(); ++index) {
            if (keys[index].unicode() == event.key()) {
                m_command = command;
                m_index = index;
            }
        }
    }
}

QString QuizKey::getKeyLabel(int seat, Command command, int index)
{
    static const QMap<Command, QStringList> keysByCommand = {{Command::Pick, {"12345ASDFG", "7890-HJKLN"}},
                                                             {Command::Dare, {"Q", "U"}},
                                                             {Command::Clear, {"W", "I"}},
                                                             {Command::Submit, {"E", "O"}}};
    return keysByCommand[command].at(seat).mid(index, 1);
}

QuizKey QuizKey::fromSimultaneousEvent(const QKeyEvent &event)
{
    const QuizKey defaultKey(event);
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return defaultKey;
    if (event.modifiers().testFlag(Qt::KeypadModifier) && defaultKey.getCommand() == Command::Pick)
        return {Command::Pick, 1, defaultKey.getIndex()};
    for (int seat = 0; seat < SeatCount; ++seat) {
        for (const Command command : {Command::Pick, Command::Dare, Command::Clear, Command::Submit}) {
            for (int index = 0; index < (command == Command::Pick ? Question::MaxAlternatives : 1); ++index) {
                if (getKeyLabel(seat, command, index).front().unicode() == event.key())
                    return {command, seat, index};
            }
        }
    }
    return defaultKey.getCommand() == Command::Pick ? QuizKey(Command::None, 0, 0) : defaultKey;
}

} // namespace duelo
