#include "core/classroom/results/results_merger.h"

#include "core/classroom/lessons/teacher_answer_key.h"
#include "core/classroom/results/key_conflict.h"

namespace duelo {
namespace {

/** The pictures that have their bytes, by digest. Lessons and databases hold the bytes; results files do not. */
Pictures collectPictures(const Questions &questions)
{
    Pictures found;
    for (const Question &question : questions) {
        for (const Picture &picture : question.getPictures()) {
            if (!picture.getBytes().isEmpty())
                found.insert(picture.getDigest(), picture);
        }
    }
    return found;
}

Question attachPictures(Question question, const Pictures &byDigest)
{
    Pictures pictures = question.getPictures();
    for (Picture &picture : pictures)
        picture = byDigest.value(picture.getDigest(), picture);
    question.setPictures(pictures);
    return question;
}

} // namespace

void ResultsMerger::addSource(const QString &name, const Results &results)
{
    m_sources.append({name, results});
    if (results.getAnswerKeys().isEmpty())
        return;
    for (const Student &student : results.getStudents())
        m_protectedIds.insert(student.getId());
    for (const SchoolClass &schoolClass : results.getClasses())
        m_protectedIds.insert(schoolClass.getId());
}

void ResultsMerger::addLesson(const QString &name, Results roster, const Questions &questions)
{
    roster.setAnswerKeys(questions);
    m_sources.append({name, roster});
}

/** Reports the questions that have no teacher's key, and whose key in a later source differs from that in the first. */
QStringList ResultsMerger::describeKeyDifferences(const Questions &keys) const
{
    QSet<QUuid> gradedIds;
    for (const Question &key : keys)
        gradedIds.insert(key.getId());
    QHash<QUuid, qsizetype> firstSource;
    QMultiHash<QUuid, QStringList> firstKeys;
    QStringList notes;
    for (qsizetype index = 0; index < m_sources.size(); ++index) {
        for (const Question &question : m_sources[index].second.getQuestions()) {
            const QUuid id = question.getId();
            const qsizetype first = firstSource.value(id, index);
            firstSource.insert(id, first);
            if (first == index) {
                firstKeys.insert(id, TeacherAnswerKey::getRightTexts(question));
            } else if (!gradedIds.contains(id) && !firstKeys.contains(id, TeacherAnswerKey::getRightTexts(question))) {
                notes.append(tr("%1 and %2 have different keys for \"%3\", and each was judged by its own. To judge by "
                                "yours, name a lesson that has the question among the sources.")
                                 .arg(m_sources[first].first, m_sources[index].first,
                                      question.getStatement().simplified().left(80)));
            }
        }
    }
    return notes;
}

Results ResultsMerger::merge(QStringList &notes) const
{
    Results combined;
    Questions keys;
    QSet<QByteArray> erasedDigests;
    Pictures pictures;
    for (const auto &[path, source] : m_sources) {
        pictures.insert(collectPictures(source.getAnswerKeys() + source.getQuestions()));
        if (source.getAnswerKeys().isEmpty())
            continue;
        combined.merge(source);
        erasedDigests += source.getErasedDigests();
        // Of two keys for one question, that of the source named first counts.
        keys = source.getAnswerKeys() + keys;
    }
    const TeacherAnswerKey answerKey(keys);
    MergePolicy policy(m_protectedIds, erasedDigests);
    for (const auto &[path, source] : m_sources) {
        if (!source.getAnswerKeys().isEmpty())
            continue;
        for (const Question &question : source.getQuestions()) {
            if (const std::optional<Question> reference = answerKey.findConflicting(question))
                notes.append(KeyConflict(path, question, *reference).getMessage());
        }
        policy.addSourceErasures(source.getErasedDigests());
        combined.mergeRegraded(source, policy, [&](const Question &question) {
            return attachPictures(answerKey.applyTo(question), pictures);
        });
    }
    notes += describeKeyDifferences(keys);
    notes.removeDuplicates();
    Results merged = policy.removeErased(combined);
    merged.setErasedDigests(erasedDigests);
    return merged;
}

} // namespace duelo
