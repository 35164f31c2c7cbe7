#include "core/storage/live/live_session.h"

#include "core/classroom/classes/roster_search.h"
#include "core/live/live_action_error.h"
#include "core/storage/players/class_repository.h"
#include "core/storage/sql/database.h"

namespace duelo {
namespace {

constexpr int BatchRetryMs = 1000;

} // namespace

LiveSession::LiveSession(const LiveLessonRepository &store, qint64 key)
    : m_database(store.m_database), m_lock(store.acquireLock()), m_key(key), m_lesson(getOrThrow(store.load(key))),
      m_credentials(getOrThrow(store.getCredentials(key))), m_storedLesson(m_lesson), m_storedCredentials(m_credentials)
{
    if (const QUuid classId = m_lesson.getSetup().getClassId(); !classId.isNull())
        m_roster = getOrThrow(ClassRepository(m_database).getStudents(classId));
    for (qsizetype index = 0; index < m_roster.size(); ++index) {
        m_rosterIds.append(
            QUuid::createUuidV5(m_roster[index].getId(), m_credentials.getSecret()).toString(QUuid::Id128));
        m_rosterIndexes.insert(m_rosterIds.last(), index);
    }
    m_rosterIds = LiveLessonRepository(m_database).extendRosterIds(key, m_rosterIds);
    m_batchTimer.setSingleShot(true);
    connect(&m_batchTimer, &QTimer::timeout, this, &LiveSession::storeBatch);
}

LiveSession::~LiveSession()
{
    blockSignals(true);
    m_writerPool.waitForDone();
    finishBatch();
    if (isStored())
        return;
    try {
        m_database.getWriteQueue().submit(
            {}, [store = LiveLessonRepository(m_database), key = m_key, before = m_storedLesson, now = m_lesson,
                 keys = m_credentials,
                 time = m_database.getCurrentTime()]() mutable { store.appendActions(key, before, now, keys, time); });
    } catch (const StoreFailure &) {
        return; // The WriteQueue retries it.
    }
}

void LiveSession::play(const LiveAction &action)
{
    m_lesson.playAction(action);
    if (!m_batchTimer.isActive())
        m_batchTimer.start(0);
    emit played(action);
}

std::optional<Student> LiveSession::findStudent(const QString &rosterId) const
{
    const qsizetype index = m_rosterIndexes.value(rosterId, -1);
    return index < 0 ? std::nullopt : std::optional(m_roster[index]);
}

int LiveSession::joinFromRoster(int index)
{
    const std::optional<Student> student = findStudent(m_rosterIds.value(index));
    if (!student)
        throw LiveActionError(LiveActionError::Reason::UnknownStudent, tr("Pick your name from the list."));
    return joinSeat(student->getNickname(), student->getId());
}

int LiveSession::joinAsGuest(const QString &nickname)
{
    // A guest earns no mark, and a phone often drops the accents.
    if (findStudentByName(m_roster, nickname))
        throw LiveActionError(LiveActionError::Reason::NameInClass,
                              tr("A student of the class has this name. Pick it from the list, or type another."));
    return joinSeat(nickname, {});
}

int LiveSession::joinSeat(const QString &name, const QUuid &player)
{
    const Nickname nickname(name);
    play(LiveAction::createJoin(nickname.toString(), player));
    return m_lesson.getAudience().findSeat(nickname, player);
}

void LiveSession::setAddress(const QString &host, int port)
{
    m_credentials.setAddress(host, port);
    m_batchTimer.start(0);
}

bool LiveSession::isStored() const
{
    return getStoredActionCount() == m_lesson.getActions().size() && m_storedCredentials == m_credentials;
}

/** At most one batch runs at a time; the next one takes every action played meanwhile. */
void LiveSession::storeBatch()
{
    if (m_batch || isStored())
        return;
    m_batch = {m_lesson, m_credentials, {}};
    const auto write = [this, time = m_database.getCurrentTime(), path = m_database.getPath()] {
        try {
            // A connection belongs to one thread.
            const auto connection = path.isEmpty() ? nullptr : std::make_unique<Database>(path);
            LiveLessonRepository(connection ? *connection : m_database)
                .appendActions(m_key, m_storedLesson, m_batch->lesson, m_batch->credentials, time);
        } catch (const StoreFailure &failure) {
            m_batch->errorMessage = failure.getMessage();
        }
        QMetaObject::invokeMethod(this, &LiveSession::finishBatch, Qt::QueuedConnection);
    };
    // An in-memory database does not block, and cannot have a second connection.
    if (m_database.getPath().isEmpty())
        write();
    else
        m_writerPool.start(write);
}

void LiveSession::finishBatch()
{
    if (!m_batch)
        return;
    const Batch batch = *m_batch;
    m_batch.reset();
    if (!batch.errorMessage.isEmpty()) {
        m_batchTimer.start(BatchRetryMs);
        emit storeFailed(batch.errorMessage);
        return;
    }
    m_storedLesson = batch.lesson;
    m_storedCredentials = batch.credentials;
    m_batchTimer.start(0);
    emit stored();
}

} // namespace duelo
