#include "core/live/live_setup.h"

#include "core/model/failure.h"
#include "core/model/player/roster.h"
#include "core/model/random.h"

namespace duelo {
namespace {

LiveSetup::Characters drawCharacters(quint32 seed)
{
    QList<Character> roster = Roster::getAll();
    Random(seed).shuffle(roster);
    return {roster[0].getId(), roster[1].getId()};
}

} // namespace

LiveSetup::LiveSetup(Questions questions, Characters characters, quint32 seed)
    : m_questions(std::move(questions)), m_characters(std::move(characters)), m_seed(seed)
{
    if (m_questions.isEmpty())
        throw InvalidValue(tr("There is no question to ask. Choose other topics or another file."));
    if (m_questions.size() > MaxQuestions)
        throw InvalidValue(tr("A live class takes at most %1 questions. Choose fewer.").arg(MaxQuestions));
    for (const QString &id : m_characters)
        Roster::getById(id);
}

LiveSetup::LiveSetup(const Questions &questions, quint32 seed) : LiveSetup(questions, drawCharacters(seed), seed) {}

} // namespace duelo
