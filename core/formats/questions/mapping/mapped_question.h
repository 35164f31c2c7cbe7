#pragma once

#include "core/bank/draft_question.h"
#include "core/formats/questions/mapping/mapped_line.h"

#include <span>

namespace duelo {

/** The texts of one question, assembled from consecutive lines by their roles. */
class MappedQuestion {
    Q_DECLARE_TR_FUNCTIONS(MappedQuestion)

public:
    /** Splits `lines` into questions. The lines before the first statement or alternative belong to none. */
    static QList<std::span<const MappedLine>> groupLines(std::span<const MappedLine> lines);

    /** `lines` is an element of groupLines(). */
    explicit MappedQuestion(std::span<const MappedLine> lines);

    /** The statement, alternatives and explanation. Only a marked alternative is correct. */
    const DraftQuestion &getDraft() const { return m_draft; }

    /** The texts of the alternatives. */
    QStringList getAlternativeTexts() const;

    /** The content of each key line that is not a key list. */
    const QStringList &getKeyTexts() const { return m_keyTexts; }

    /** The number printed before the statement, or -1. */
    int getNumber() const { return m_number; }

    /** The number printed before the first alternative; nullopt unless the alternatives are numbered. */
    std::optional<int> getFirstAlternativeNumber() const { return m_firstAlternativeNumber; }

    /** Whether a mark that the user has not assigned, or several that may be text, identify the key. */
    bool isKeyGuessed() const { return m_isKeyGuessed; }

    /** The message for lines that form no reliable question, such as a skipped letter; otherwise empty. */
    const QString &getStructureError() const { return m_structureError; }

private:
    void appendStatementLine(const MappedLine &line, QStringList &statementLines);
    void readAlternatives(const QList<const MappedLine *> &lines);
    void readInlineAlternatives(QStringList texts);
    void checkOrdinals(const QList<const MappedLine *> &firstLines);

    DraftQuestion m_draft;
    QStringList m_keyTexts;
    QString m_structureError;
    std::optional<int> m_firstAlternativeNumber;
    int m_number = -1;
    bool m_isKeyGuessed = false;
};

} // namespace duelo
