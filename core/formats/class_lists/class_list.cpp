#include "core/formats/class_lists/class_list.h"

#include "core/classroom/classes/proposed_names.h"
#include "core/classroom/classes/student.h"
#include "core/formats/class_lists/class_columns.h"
#include "core/model/collation.h"
#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {
namespace {

using ListField = ClassColumns::Field;
using ListStatus = ClassEntry::Status;

/** A new player's nickname until assignNicknames(); schools also write it for "unknown". */
const char *const PlaceholderNickname = "?";

QString readFullName(const TableRow &row, const ClassColumns &columns)
{
    const QString chosen = columns.getCell(row, ListField::ChosenName);
    const QString name = chosen.isEmpty() ? columns.getCell(row, ListField::Name) : chosen;
    const QString surname = columns.getCell(row, ListField::Surname);
    return normalizeListName(surname.isEmpty() || (' ' + name).endsWith(' ' + surname) ? name : name + ' ' + surname);
}

/** Converts a spreadsheet number such as 3.1998765432E10 or 12.0 to integer digits. */
QString normalizeInteger(const QString &cell)
{
    static const QRegularExpression scientific(R"(^\d[.,]\d{9,}E\+?\d+$|^\d+[.,]0$)");
    return cell.contains(scientific) ? QString::number(QString(cell).replace(',', '.').toDouble(), 'f', 0) : cell;
}

/** A cell may hold several phone numbers. */
QString extractFirstPhone(const QString &cell)
{
    static const QRegularExpression separator(R"([/;|]| ou )");
    return normalizeInteger(cell).section(separator, 0, 0);
}

/** Compares two players of the same name by birth date or, if one lacks it and `compareEmail` is set, by e-mail. */
bool canBeSamePlayer(const Player &a, const Player &b, bool compareEmail)
{
    if (a.getBirthDate() && b.getBirthDate())
        return a.getBirthDate() == b.getBirthDate();
    return !compareEmail || !a.getEmail() || !b.getEmail() || a.getEmail() == b.getEmail();
}

Player fillMissingDetails(Player player, const Player &listed)
{
    if (!player.getName())
        player.setName(*listed.getName());
    if (!player.getEmail() && listed.getEmail())
        player.setEmail(*listed.getEmail());
    if (!player.getPhone() && listed.getPhone())
        player.setPhone(*listed.getPhone());
    if (!player.getBirthDate() && listed.getBirthDate())
        player.setBirthDate(*listed.getBirthDate());
    return player;
}

} // namespace

ClassList ClassList::fromFile(const QString &path, const QList<Player> &registered,
                              const QHash<QUuid, QString> &enrolments)
{
    const QList<Table> sheets = Table::readFile(path);
    for (const bool needsHeader : {true, false}) {
        for (const Table &sheet : sheets) {
            const ClassColumns columns(sheet);
            if (columns.hasNames() && !columns.getDataRows().isEmpty() && (columns.hasHeader() || !needsHeader))
                return {sheet, registered, enrolments};
        }
    }
    return {sheets.first(), registered, enrolments};
}

ClassList::ClassList(const Table &table, const QList<Player> &registered, QHash<QUuid, QString> enrolments)
    : m_registered(registered), m_enrolments(std::move(enrolments))
{
    if (table.getRows().size() > MaxRows)
        throw InvalidValue(tr("The list has more than %1 rows. Import one class at a time.").arg(MaxRows));
    for (const Player &player : registered) {
        m_nicknameKeys.insert(player.getNickname().getKey());
        if (player.getName())
            indexPlayer(player);
    }
    const ClassColumns columns(table);
    for (const TableRow &row : columns.getDataRows()) {
        m_entries.append(parseEntry(row, columns));
        if (m_entries.last().getStatus() == ListStatus::Duplicate && columns.findInactiveStatus(row).isEmpty())
            reactivateEntry(m_entries.last());
        if (const std::optional<Player> &player = m_entries.last().getPlayer()) {
            m_listedIds.insert(player->getId());
            m_enrolments.insert(player->getId(), m_entries.last().getEnrolment());
            indexPlayer(*player);
        }
    }
    if (m_listedIds.isEmpty())
        throw InvalidValue(tr("No student's name was found. Put the names in a column headed \"Name\"."));
    assignNicknames(columns);
}

void ClassList::indexPlayer(const Player &player)
{
    m_playersByName.insert(normalizeForComparison(player.getName()->toString()), player);
    if (const QString enrolment = m_enrolments.value(player.getId()); !enrolment.isEmpty())
        m_playersByEnrolment.insert(normalizeEnrolment(enrolment), player);
}

QString ClassList::parseEnrolment(const TableRow &row, const ClassColumns &columns, QStringList &problems)
{
    // A number rounded to scientific notation would be identical for the whole class.
    static const QRegularExpression rounded(R"(^\d[.,]\d+E\+?\d+$)");
    QString text = normalizeInteger(columns.getCell(row, ListField::Enrolment));
    if (text.contains(rounded)) {
        problems.append(tr("The spreadsheet shortened the ID number to \"%1\". Format its column as text.").arg(text));
        return {};
    }
    try {
        // Some systems write ="0012" or '0012 to preserve leading zeros.
        static const QRegularExpression textPrefix(R"(^="|"$|^')");
        Student validator({}, {}, {});
        validator.setEnrolment(text.remove(textPrefix));
        return validator.getEnrolment();
    } catch (const InvalidValue &failure) {
        problems.append(tr("\"%1\" was left out. %2").arg(text, failure.getMessage()));
        return {};
    }
}

Player ClassList::parsePlayer(const TableRow &row, const ClassColumns &columns, QStringList &problems)
{
    Player player(QUuid::createUuid(), Nickname(PlaceholderNickname));
    player.setName(PersonName(readFullName(row, columns)));
    const auto trySet = [&](const QString &text, const auto &set) {
        try {
            if (!text.isEmpty())
                set(text);
        } catch (const InvalidValue &failure) {
            problems.append(tr("\"%1\" was left out. %2").arg(text, failure.getMessage()));
        }
    };
    const QString mobile = columns.getCell(row, ListField::Mobile);
    trySet(columns.getCell(row, ListField::Email), [&](const QString &text) { player.setEmail(Email(text)); });
    trySet(mobile.isEmpty() ? columns.getCell(row, ListField::Phone) : mobile,
           [&](const QString &text) { player.setPhone(Phone(extractFirstPhone(text))); });
    trySet(columns.getBirthDate(row), [&](const QString &text) { player.setBirthDate(BirthDate(text)); });
    return player;
}

ClassEntry ClassList::parseEntry(const TableRow &row, const ClassColumns &columns) const
{
    const QString name = readFullName(row, columns);
    QStringList problems;
    std::optional<Player> listed;
    try {
        // "Professora: Marta" is a caption, although it is valid as a name.
        if (!name.contains(':'))
            listed = parsePlayer(row, columns, problems);
    } catch (const InvalidValue &) {
        listed.reset();
    }
    if (!listed) {
        return {row.getLine(),
                row.getCells().join(' ').simplified(),
                ListStatus::Unreadable,
                std::nullopt,
                {tr("This row has no student's name.")}};
    }

    const QString enrolment = parseEnrolment(row, columns, problems);
    ClassEntry entry = matchPlayer(row, columns, *listed, enrolment, problems);
    // The longer form is the one that preserved its leading zeros.
    const QString knownEnrolment = entry.getPlayer() ? m_enrolments.value(entry.getPlayer()->getId()) : QString();
    entry.m_enrolment = knownEnrolment.size() > enrolment.size() ? knownEnrolment : enrolment;
    if (const QString status = columns.findInactiveStatus(row); entry.getPlayer() && !status.isEmpty()) {
        entry.m_inactiveStatus = status;
        entry.m_included = false;
        entry.m_problems.prepend(
            tr("The list says \"%1\", so this student is left out of the class, and keeps any results. Tick the box to include them.")
                .arg(status));
    }
    return entry;
}

/** A student who cancelled and enrolled again has an inactive row and then an active `duplicate` of it. */
void ClassList::reactivateEntry(const ClassEntry &duplicate)
{
    for (ClassEntry &entry : m_entries) {
        if (!entry.getInactiveStatus().isEmpty() && entry.getName() == duplicate.getName() &&
            (duplicate.getEnrolment().isEmpty() ||
             normalizeEnrolment(entry.getEnrolment()) == normalizeEnrolment(duplicate.getEnrolment()))) {
            entry.m_inactiveStatus.clear();
            entry.m_included = true;
            entry.m_problems.removeFirst();
        }
    }
}

ClassEntry ClassList::matchPlayer(const TableRow &row, const ClassColumns &columns, const Player &listed,
                                  const QString &enrolment, const QStringList &problems) const
{
    const QString name = readFullName(row, columns);
    // Enrolment numbers are not unique across schools, so the first name must match too.
    for (const Player &other : m_playersByEnrolment.values(normalizeEnrolment(enrolment))) {
        if (normalizeForComparison(other.getName()->toString()).section(' ', 0, 0) !=
            normalizeForComparison(name).section(' ', 0, 0))
            continue;
        if (m_listedIds.contains(other.getId()))
            return {row.getLine(), name, ListStatus::Duplicate, std::nullopt, {}};
        return {row.getLine(), name, ListStatus::Registered, fillMissingDetails(other, listed), problems};
    }

    QList<Player> candidates = m_playersByName.values(normalizeForComparison(name));
    if (!enrolment.isEmpty())
        candidates.removeIf([this](const Player &other) { return !m_enrolments.value(other.getId()).isEmpty(); });
    for (const Player &player : m_registered) {
        const QString nickname = columns.getCell(row, ListField::Nickname);
        if (!player.getName() && player.getNickname().toString().compare(nickname, Qt::CaseInsensitive) == 0 &&
            !m_listedIds.contains(player.getId()))
            candidates.append(player);
    }
    for (const Player &other : std::as_const(candidates)) {
        if (m_listedIds.contains(other.getId()) && canBeSamePlayer(other, listed, true))
            return {row.getLine(), name, ListStatus::Duplicate, std::nullopt, {}};
    }
    for (const Player &other : std::as_const(candidates)) {
        if (!m_listedIds.contains(other.getId()) && canBeSamePlayer(other, listed, false))
            return {row.getLine(), name, ListStatus::Registered, fillMissingDetails(other, listed), problems};
    }
    return {row.getLine(), name, ListStatus::New, listed, problems};
}

void ClassList::assignNicknames(const ClassColumns &columns)
{
    // Nicknames from the list are assigned first, so that no generated one collides with them.
    QList<int> unnamed;
    for (int index = 0; index < m_entries.size(); ++index) {
        if (m_entries[index].getStatus() != ListStatus::New)
            continue;
        const QString listedNickname = columns.getCell(columns.getDataRows()[index], ListField::Nickname);
        try {
            if (listedNickname.isEmpty() || listedNickname == PlaceholderNickname)
                unnamed.append(index);
            else
                setNickname(index, Nickname(listedNickname));
        } catch (const InvalidValue &) {
            m_entries[index].m_problems.append(
                tr("The nickname \"%1\" is taken or too long, so another is proposed.").arg(listedNickname));
            unnamed.append(index);
        }
    }
    // A first name shared by two students is assigned to neither.
    QSet<QString> firstNames;
    QSet<QString> shared;
    for (const int index : std::as_const(unnamed)) {
        const QString key = proposeNickname(*m_entries[index].getPlayer()->getName(), {}).getKey();
        (firstNames.contains(key) ? shared : firstNames).insert(key);
    }
    QSet<QString> taken = m_nicknameKeys + shared;
    for (const int index : std::as_const(unnamed)) {
        const Nickname proposal = proposeNickname(*m_entries[index].getPlayer()->getName(), taken);
        taken.insert(proposal.getKey());
        setNickname(index, proposal);
    }
}

int ClassList::countEntries(ClassEntry::Status status) const
{
    return static_cast<int>(std::count_if(m_entries.begin(), m_entries.end(),
                                          [status](const ClassEntry &entry) { return entry.getStatus() == status; }));
}

void ClassList::setIncluded(int index, bool included)
{
    m_entries[index].m_included = included && m_entries[index].getPlayer();
}

void ClassList::setNickname(int index, const Nickname &nickname)
{
    std::optional<Player> &player = m_entries[index].m_player;
    if (!player)
        return;
    if (nickname != player->getNickname() && m_nicknameKeys.contains(nickname.getKey()))
        throw InvalidValue(
            tr("Another player is already called %1. Choose another nickname.").arg(nickname.toString()));
    // A registered player's nickname stays taken until the list is saved.
    if (m_entries[index].getStatus() == ListStatus::New)
        m_nicknameKeys.remove(player->getNickname().getKey());
    m_nicknameKeys.insert(nickname.getKey());
    player->setNickname(nickname);
}

QList<Player> ClassList::getPlayers() const
{
    QList<Player> included;
    for (const ClassEntry &entry : m_entries) {
        if (entry.isIncluded())
            included.append(*entry.getPlayer());
    }
    return included;
}

} // namespace duelo
