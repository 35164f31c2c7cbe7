#pragma once

#include "core/model/player/player.h"

#include <QWidget>

namespace duelo {

class Field;

/** The five fields of a player. The model's classes judge what is typed; this shows their verdicts. */
class PlayerFields : public QWidget {
    Q_OBJECT

public:
    /** The number goes into the names that a screen reader says; 0 for none. */
    explicit PlayerFields(int number);

    /** Shows every field, filled from a player if one is given. */
    void showAll(const std::optional<Player> &player = std::nullopt);

    /** Shows the nickname alone, for a guest. */
    void showNicknameOnly();

    /** Lets every field but the nickname stay blank, as in a class list. */
    void allowBlanks() { m_allowsBlanks = true; }

    /** The player with this id as typed; or nothing, with each mistake named beside its field. */
    std::optional<Player> read(const QUuid &id);

    /** What is typed as the name, right or not. */
    QString typedName() const;

    /** Names a mistake that only the caller can see, such as a nickname in use. */
    void rejectNickname(const QString &message);

    /** Moves the focus to the first mistake, or to the first field. */
    void focusMistake();

signals:
    /** The user has left the field of the name. */
    void nameTyped();

private:
    Field *firstMistake() const;

    template <typename Value>
    std::optional<Value> parse(Field *field);

    template <typename Value>
    void tidyWhenFinished(Field *field);

    Field *m_name;
    Field *m_nickname;
    Field *m_email;
    Field *m_phone;
    Field *m_birthDate;
    bool m_allowsBlanks = false;
};

} // namespace duelo
