#include "core/storage/sql/lesson_table.h"

#include "core/formats/lessons/lesson_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace duelo {
namespace {

// A packed value is a version byte and then, per answer, in little-endian: the question's number (32 bits), the time
// (64), the integer code (32), the size of the text code (32; -1 for none), and that text in UTF-8.
constexpr char PackedAnswersVersion = 1;
constexpr qsizetype PackedAnswerSize = 20;

void appendPackedAnswer(QByteArray &bytes, int number, const GivenAnswer &answer)
{
    const QByteArray text = answer.getCode().toText().toUtf8();
    std::array<char, PackedAnswerSize> fields{};
    qToLittleEndian<qint32>(number, &fields[0]);
    qToLittleEndian<qint64>(answer.getTime(), &fields[4]);
    qToLittleEndian<qint32>(answer.getCode().toInt(), &fields[12]);
    qToLittleEndian<qint32>(answer.getCode().isText() ? static_cast<qint32>(text.size()) : -1, &fields[16]);
    bytes.append(fields.data(), PackedAnswerSize).append(text);
}

/** `indexes` maps a question's number to its index in the Results. An answer to a lost question is skipped. */
QList<GivenAnswer> unpackAnswers(const QByteArray &bytes, const QHash<int, int> &indexes)
{
    QList<GivenAnswer> answers;
    answers.reserve(bytes.size() / PackedAnswerSize);
    for (qsizetype offset = 1; offset + PackedAnswerSize <= bytes.size();) {
        const char *fields = bytes.constData() + offset;
        const auto textSize = qFromLittleEndian<qint32>(fields + 16);
        ResponseCode code = textSize < 0 ? qFromLittleEndian<qint32>(fields + 12)
                                         : ResponseCode::fromText(bytes.mid(offset + PackedAnswerSize, textSize));
        if (const int index = indexes.value(qFromLittleEndian<qint32>(fields), -1); index >= 0)
            answers.emplace_back(0, index, std::move(code), qFromLittleEndian<qint64>(fields + 4));
        offset += PackedAnswerSize + std::max(0, textSize);
    }
    return answers;
}

/** Each printed question is an array: its index, then those of its alternatives. */
QString serializePrintOrders(const QList<Lesson::PrintOrder> &orders)
{
    QJsonArray versions;
    for (const Lesson::PrintOrder &order : orders) {
        QJsonArray questions;
        for (const auto &[questionIndex, alternativeIndexes] : order) {
            QJsonArray indexes{questionIndex};
            std::ranges::copy(alternativeIndexes, std::back_inserter(indexes));
            questions.append(indexes);
        }
        versions.append(questions);
    }
    return QJsonDocument(versions).toJson(QJsonDocument::Compact);
}

QList<Lesson::PrintOrder> parsePrintOrders(const QString &text)
{
    QList<Lesson::PrintOrder> orders;
    for (const QJsonValue version : QJsonDocument::fromJson(text.toUtf8()).array()) {
        Lesson::PrintOrder &order = orders.emplace_back();
        for (const QJsonValue question : version.toArray()) {
            QList<int> indexes;
            for (const QJsonValue index : question.toArray())
                indexes.append(index.toInt(-1));
            order.append({indexes.value(0, -1), indexes.mid(1)});
        }
    }
    return orders;
}

} // namespace

QList<Lesson> LessonTable::loadLessons(const QString &condition, const QVariantList &values)
{
    m_lessons.clear();
    RowCursor row = m_database.execute(
        "SELECT key, id, title, purpose, class, issued_at, deadline, duel_terms, print_orders, corrected_at "
        "FROM lessons WHERE " +
            condition + " ORDER BY issued_at, key",
        values);
    while (row.next()) {
        if (const std::optional<Lesson> lesson = readLesson(row))
            m_lessons.append(*lesson);
    }
    return m_lessons;
}

/** Returns nothing for a lesson whose questions were all lost to damage. */
std::optional<Lesson> LessonTable::readLesson(const RowCursor &row)
{
    LessonRow &stored = m_rows[row.getUuid(1)] = {row.getInt64(0), {}, {}};
    Questions history;
    QMap<int, Question> current;
    RowCursor question = m_database.execute(
        "SELECT number, question, position FROM lesson_questions WHERE lesson = ? ORDER BY number", {stored.key});
    while (question.next()) {
        stored.numbers.append(question.getInt(0));
        history.append(m_questions.loadWithPictures(question.getInt64(1)));
        if (!question.isNull(2))
            current.insert(question.getInt(2), history.last());
    }
    if (current.isEmpty())
        return std::nullopt;

    Lesson lesson(row.getUuid(1), row.getText(2), Lesson::parsePurpose(row.getText(3)), current.values());
    lesson.setQuestionHistory(history);
    lesson.setClassId(row.getUuid(4));
    lesson.setIssueTime(row.getDateTime(5));
    if (!row.isNull(9))
        lesson.issueCorrection(row.getDateTime(9));
    lesson.setDeadline(row.isNull(6) ? std::nullopt : std::optional(row.getDateTime(6)));
    if (!row.isNull(7))
        lesson.setDuelTerms(LessonFile::readTerms(QJsonDocument::fromJson(row.getText(7).toUtf8()).object()));
    // The orders no longer apply if damage has dropped a question.
    if (const auto orders = parsePrintOrders(row.getText(8)); orders.value(0).size() == current.size())
        lesson.setPrintOrders(orders);
    return lesson;
}

void LessonTable::saveLesson(const Lesson &lesson)
{
    const std::optional<QDateTime> &deadline = lesson.getDeadline();
    const std::optional<QDateTime> &correctionTime = lesson.getCorrectionTime();
    const std::optional<MatchTerms> &terms = lesson.getDuelTerms();
    m_database.execute(
        R"(INSERT INTO lessons (id, title, purpose, class, issued_at, deadline, duel_terms, print_orders, corrected_at)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
           SET title = excluded.title, class = excluded.class, deadline = excluded.deadline,
               duel_terms = excluded.duel_terms, print_orders = excluded.print_orders,
               corrected_at = excluded.corrected_at)",
        {lesson.getId(), lesson.getTitle(), Lesson::getPurposeId(lesson.getPurpose()), lesson.getClassId(),
         lesson.getIssueTime(), deadline ? *deadline : QVariant(),
         terms ? QString(QJsonDocument(LessonFile::writeTerms(*terms)).toJson(QJsonDocument::Compact)) : QVariant(),
         serializePrintOrders(lesson.getPrintOrders()), correctionTime ? *correctionTime : QVariant()});
    LessonRow &stored = m_rows[lesson.getId()];
    stored.key = m_database.queryValue("SELECT key FROM lessons WHERE id = ?", {lesson.getId()}).toLongLong();

    QHash<QUuid, qsizetype> positions;
    for (qsizetype position = 0; position < lesson.getQuestions().size(); ++position)
        positions.insert(lesson.getQuestions()[position].getId(), position);
    for (qsizetype index = 0; index < lesson.getQuestionHistory().size(); ++index) {
        const Question &question = lesson.getQuestionHistory()[index];
        const qsizetype position = positions.value(question.getId(), -1);
        const bool isCurrent = position >= 0 && lesson.getQuestions()[position] == question;
        if (index == stored.numbers.size())
            stored.numbers.append(index == 0 ? 0 : stored.numbers.last() + 1);
        m_database.execute(
            "INSERT OR REPLACE INTO lesson_questions (lesson, number, question, position) VALUES (?, ?, ?, ?)",
            {stored.key, stored.numbers[index], m_questions.findOrAdd(question), isCurrent ? position : QVariant()});
    }
}

void LessonTable::removeLesson(const QUuid &lessonId)
{
    m_database.execute(R"(DELETE FROM sources WHERE key IN (SELECT source FROM submissions
                              WHERE lesson = (SELECT key FROM lessons WHERE id = ?)))",
                       {lessonId});
    m_database.execute("DELETE FROM lessons WHERE id = ?", {lessonId});
    for (const QString table : {"mark_weights", "mark_voids", "mark_adjustments"})
        m_database.execute("DELETE FROM " + table + " WHERE column_id = ?", {lessonId});
}

void LessonTable::loadSubmissions(Results &results, const QString &condition)
{
    QHash<qint64, QUuid> playerIds;
    for (RowCursor row = m_database.execute("SELECT key, id FROM players"); row.next();)
        playerIds.insert(row.getInt64(0), row.getUuid(1));
    for (const Lesson &lesson : std::as_const(m_lessons)) {
        results.addLesson(lesson);
        LessonRow &stored = m_rows[lesson.getId()];
        QHash<int, int> indexesByNumber;
        for (qsizetype index = 0; index < stored.numbers.size(); ++index) {
            stored.resultsIndexes.append(results.addQuestion(lesson.getQuestionHistory()[index]));
            indexesByNumber.insert(stored.numbers[index], stored.resultsIndexes.last());
        }
        RowCursor row = m_database.execute(
            "SELECT player, started_at, clock_error, answers FROM submissions WHERE lesson = ? AND " + condition,
            {stored.key});
        while (row.next()) {
            Submission submission(lesson.getId(), playerIds.value(row.getInt64(0)), row.getInt64(1));
            submission.setClockError(row.getInt(2) != 0);
            submission.setAnswers(unpackAnswers(row.getValue(3).toByteArray(), indexesByNumber));
            results.setSubmission(submission);
        }
    }
}

void LessonTable::saveSubmission(const Submission &submission, const QVariant &sourceKey)
{
    const LessonRow &stored = m_rows[submission.getLessonId()];
    QHash<int, int> numbersByIndex;
    for (qsizetype index = 0; index < stored.numbers.size(); ++index)
        numbersByIndex.insert(stored.resultsIndexes[index], stored.numbers[index]);
    QByteArray packed(1, PackedAnswersVersion);
    for (const GivenAnswer &answer : submission.getAnswers())
        appendPackedAnswer(packed, numbersByIndex.value(answer.getQuestionIndex(), -1), answer);
    m_database.execute(
        R"(INSERT INTO submissions (lesson, player, source, started_at, clock_error, answer_count, answers)
                          VALUES (?, (SELECT key FROM players WHERE id = ?), ?, ?, ?, ?, ?) ON CONFLICT (lesson, player)
                          DO UPDATE SET source = excluded.source, clock_error = excluded.clock_error,
                                        answer_count = excluded.answer_count, answers = excluded.answers)",
        {stored.key, submission.getStudentId(), sourceKey, submission.getStartTime(),
         submission.hasClockError() ? 1 : 0, submission.getAnswers().size(), packed});
}

} // namespace duelo
