#pragma once

#include "core/bank/detection_result.h"
#include "core/formats/questions/mapping/mapped_question.h"

#include <QMultiHash>

namespace duelo {

/** Interprets the key lines of mapped questions. Numeric keys get one interpretation, tested against the whole file. */
class MappedKeys {
public:
    /** `lines` supply the key lists. `questions` are all those of the file, and must outlive this object. */
    MappedKeys(const QList<MappedLine> &lines, const QList<MappedQuestion> &questions, const ReadOptions &options);

    /** The key lines of question `index`, plus its entry in a key list if its number is unique. */
    QStringList getKeyTexts(qsizetype index) const;

    /** Each distinct set of correct indexes that `keyText` can mean for `question`. More than one is ambiguous. */
    QList<QList<int>> interpretKey(const QString &keyText, const MappedQuestion &question) const;

    /** Records the base of the numeric keys, and an example if it is ambiguous. */
    void updateDetection(DetectionResult &detection) const;

private:
    /** The number of the first alternative; nullopt if a number is the text of the correct alternative. */
    using Base = std::optional<int>;

    static int findNumericIndex(const QString &number, const MappedQuestion &question, Base base);
    void selectBases(const ReadOptions &options);

    const QList<MappedQuestion> &m_questions;
    QMultiHash<int, QString> m_listedKeys;
    QHash<int, int> m_numberCounts;
    QList<std::pair<qsizetype, QString>> m_numericKeys;
    QList<Base> m_bases;
    bool m_isKeyText;
};

} // namespace duelo
