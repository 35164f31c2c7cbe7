#include "ui/players/player_fields.h"

#include "core/model/failure.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/field.h"

namespace duelo {
namespace {

template <typename Value>
QString textOf(const std::optional<Value> &value)
{
    return value ? value->toString() : QString();
}

} // namespace

template <typename Value>
std::optional<Value> PlayerFields::parse(Field *field)
{
    if (field->isHidden() || (m_allowsBlanks && field != m_nickname && field->text().trimmed().isEmpty()))
        return std::nullopt;
    try {
        const Value value(field->text());
        if (value.toString() != field->text())
            field->setText(value.toString());
        field->setError({});
        return value;
    } catch (const InvalidValue &mistake) {
        field->setError(mistake.getMessage());
        return std::nullopt;
    }
}

template <typename Value>
void PlayerFields::tidyWhenFinished(Field *field)
{
    connect(field, &Field::finished, this, [this, field] {
        if (!field->text().isEmpty() && !field->hasError())
            parse<Value>(field);
    });
}

PlayerFields::PlayerFields(int number)
{
    const auto field = [number](const QString &caption, const QString &example = {}) {
        return new Field(caption, number == 0 ? caption : tr("%1 of player %2").arg(caption).arg(number), example);
    };
    m_name = field(tr("Name"));
    m_nickname = field(tr("Nickname"), tr("what the screen will show"));
    m_email = field(tr("E-mail"), tr("name@example.com"));
    m_phone = field(tr("Phone"), "(xx) xxxxx-xxxx");
    m_birthDate = field(tr("Birth date"), tr("dd/mm/yyyy"));
    setLayout(new VBox(0, {m_name, m_nickname, m_email, m_phone, m_birthDate}));
    tidyWhenFinished<PersonName>(m_name);
    tidyWhenFinished<Nickname>(m_nickname);
    tidyWhenFinished<Email>(m_email);
    tidyWhenFinished<Phone>(m_phone);
    tidyWhenFinished<BirthDate>(m_birthDate);
    connect(m_name, &Field::finished, this, &PlayerFields::nameTyped);
}

void PlayerFields::showAll(const std::optional<Player> &player)
{
    for (Field *field : findChildren<Field *>())
        field->show();
    if (!player)
        return;
    m_name->setText(textOf(player->getName()));
    m_nickname->setText(player->getNickname().toString());
    m_email->setText(textOf(player->getEmail()));
    m_phone->setText(textOf(player->getPhone()));
    m_birthDate->setText(textOf(player->getBirthDate()));
}

void PlayerFields::showNicknameOnly()
{
    for (Field *field : findChildren<Field *>())
        field->setVisible(field == m_nickname);
}

QString PlayerFields::typedName() const
{
    return m_name->text();
}

std::optional<Player> PlayerFields::read(const QUuid &id)
{
    // All are parsed first, so that every mistake is named at the same time.
    const auto name = parse<PersonName>(m_name);
    const auto nickname = parse<Nickname>(m_nickname);
    const auto email = parse<Email>(m_email);
    const auto phone = parse<Phone>(m_phone);
    const auto birthDate = parse<BirthDate>(m_birthDate);
    if (!nickname || firstMistake())
        return std::nullopt;

    Player player(id, *nickname);
    if (name)
        player.setName(*name);
    if (email)
        player.setEmail(*email);
    if (phone)
        player.setPhone(*phone);
    if (birthDate)
        player.setBirthDate(*birthDate);
    return player;
}

Field *PlayerFields::firstMistake() const
{
    for (Field *field : findChildren<Field *>()) {
        if (!field->isHidden() && field->hasError())
            return field;
    }
    return nullptr;
}

void PlayerFields::rejectNickname(const QString &message)
{
    m_nickname->reject(message);
}

void PlayerFields::focusMistake()
{
    Field *first = m_name->isHidden() ? m_nickname : m_name;
    (firstMistake() ? firstMistake() : first)->setFocus();
}

} // namespace duelo
