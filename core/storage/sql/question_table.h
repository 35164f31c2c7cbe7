#pragma once

#include "core/match/attempt.h"
#include "core/storage/sql/database.h"

#include <QHash>

namespace duelo {

/** Stores each version of a question once, by content digest. It caches rows, so create one per operation. */
class QuestionTable {
    Q_DECLARE_TR_FUNCTIONS(QuestionTable)

public:
    /** `database` must outlive it. */
    explicit QuestionTable(Database &database) : m_database(database) {}

    /** Returns the row key of `question`, inserting it and its pictures if it is not stored. */
    qint64 findOrAdd(const Question &question);

    /** Loads a question without the bytes of its pictures. @throws StoreFailure if the row is missing or invalid. */
    Question loadQuestion(qint64 key);

    /** Loads a question with the bytes of its pictures. */
    Question loadWithPictures(qint64 key);

    /**
     * One digit per alternative of `shown`: its index in `original`. Empty if `shown` is not a permutation of
     * `original`.
     */
    static QString encodeOrder(const Question &shown, const Question &original);

    /** Returns `original` with its alternatives permuted by `order`, a result of encodeOrder(). */
    static Question applyOrder(const Question &original, const QString &order);

    /** Serializes the response of `attempt` with the alternative indexes of the stored question. */
    static ResponseCode toStoredCode(const Attempt &attempt, const QString &order);

    /** The inverse of toStoredCode(). */
    static Response toShownResponse(const QuestionKind &kind, const ResponseCode &code, const QString &order);

private:
    void addPictures(const Pictures &pictures);
    Picture loadPicture(const QString &digest);

    Database &m_database;
    QHash<qint64, Question> m_questionCache;
    QHash<QString, Picture> m_pictureCache;
};

} // namespace duelo
