#include "core/classroom/classes/roster_search.h"

#include "core/files/text/text_utils.h"
#include "core/model/player/names.h"

namespace duelo {

std::optional<Student> findStudentByName(const QList<Student> &roster, const QString &typedName)
{
    const QString key = Nickname(typedName).getKey();
    std::optional<Student> looseMatch;
    for (const Student &student : roster) {
        const QString nicknameKey = Nickname(student.getNickname()).getKey();
        if (key == nicknameKey)
            return student;
        if (foldCaseAndAccents(key) == foldCaseAndAccents(nicknameKey) ||
            foldCaseAndAccents(key) == foldCaseAndAccents(student.getName()))
            looseMatch = student;
    }
    return looseMatch;
}

} // namespace duelo
