#include "core/storage/sql/question_table.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace duelo {

qint64 QuestionTable::findOrAdd(const Question &question)
{
    addPictures(question.getPictures());
    const QByteArray content = QJsonDocument(question.toJson()).toJson(QJsonDocument::Compact);
    const QByteArray digest = QCryptographicHash::hash(content, QCryptographicHash::Sha256);
    if (const QVariant key = m_database.queryValue("SELECT key FROM questions WHERE digest = ?", {digest});
        key.isValid())
        return key.toLongLong();
    return m_database.insert("INSERT INTO questions (digest, content) VALUES (?, ?)",
                             {digest, QString::fromUtf8(content)});
}

void QuestionTable::addPictures(const Pictures &pictures)
{
    for (const Picture &entry : pictures) {
        if (!entry.getBytes().isEmpty() &&
            !m_database.queryValue("SELECT 1 FROM pictures WHERE digest = ?", {entry.getDigest()}).isValid())
            m_database.execute("INSERT INTO pictures (digest, bytes) VALUES (?, ?)",
                               {entry.getDigest(), entry.getBytes()});
    }
}

Picture QuestionTable::loadPicture(const QString &digest)
{
    if (!m_pictureCache.contains(digest)) {
        try {
            m_pictureCache[digest] =
                Picture(m_database.queryValue("SELECT bytes FROM pictures WHERE digest = ?", {digest}).toByteArray());
        } catch (const InvalidValue &) {
            m_pictureCache[digest] = Picture::fromDigest(digest);
        }
    }
    return m_pictureCache[digest];
}

Question QuestionTable::loadWithPictures(qint64 key)
{
    Question question = loadQuestion(key);
    Pictures pictures = question.getPictures();
    for (Picture &entry : pictures)
        entry = loadPicture(entry.getDigest());
    question.setPictures(pictures);
    return question;
}

Question QuestionTable::loadQuestion(qint64 key)
{
    if (const auto cached = m_questionCache.constFind(key); cached != m_questionCache.constEnd())
        return *cached;
    const QString content = m_database.queryValue("SELECT content FROM questions WHERE key = ?", {key}).toString();
    try {
        return *m_questionCache.insert(key, Question::fromJson(QJsonDocument::fromJson(content.toUtf8()).object()));
    } catch (const InvalidValue &) {
        throw StoreFailure(tr("A stored question is damaged. Restore the records from a backup."));
    }
}

QString QuestionTable::encodeOrder(const Question &shown, const Question &original)
{
    if (shown.getStatement() != original.getStatement() ||
        shown.getAlternatives().size() != original.getAlternatives().size())
        return {};
    QString order;
    for (const Alternative &alternative : shown.getAlternatives()) {
        qsizetype index = original.getAlternatives().indexOf(alternative);
        while (index >= 0 && order.contains(QString::number(index)))
            index = original.getAlternatives().indexOf(alternative, index + 1);
        if (index < 0)
            return {};
        order += QString::number(index);
    }
    return order;
}

Question QuestionTable::applyOrder(const Question &original, const QString &order)
{
    QList<Alternative> alternatives;
    for (const QChar digit : order)
        alternatives.append(original.getAlternatives().value(digit.digitValue(), {{}, false}));
    return original.copyWithAlternatives(alternatives);
}

ResponseCode QuestionTable::toStoredCode(const Attempt &attempt, const QString &order)
{
    QList<int> storedIndexes;
    for (const QChar digit : order)
        storedIndexes.append(digit.digitValue());
    const QuestionKind &kind = attempt.getQuestion().getKind();
    return kind.serialize(kind.reorder(attempt.getResponse(), storedIndexes));
}

Response QuestionTable::toShownResponse(const QuestionKind &kind, const ResponseCode &code, const QString &order)
{
    QList<int> shownIndexes;
    for (int index = 0; index < order.size(); ++index)
        shownIndexes.append(static_cast<int>(order.indexOf(QString::number(index))));
    return kind.reorder(kind.deserialize(code), shownIndexes);
}

} // namespace duelo
