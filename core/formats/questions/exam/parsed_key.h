#pragma once

#include <QStringList>

#include <optional>

namespace duelo {

/** The key in an answer line: "b", "Letra B", "A e C", "b) extends, porque...", or an alternative's text. */
class ParsedKey {
public:
    /** Parses `rawText` against the texts in `alternatives`, which are numbered from 1 if `hasNumberLabels`. */
    ParsedKey(const QString &rawText, QStringList alternatives, bool hasNumberLabels = false);

    /** The value of a key such as "Falso", "V" or "(C) Certo"; nullopt for any other. */
    static std::optional<bool> parseTruthValue(const QString &rawText);

    /** The letter of a `line` that holds nothing else, such as "B" or "[Option B]"; empty for any other. */
    static QString parseBareLetter(const QString &line);

    /** The number/key pairs in a key list `line`, such as "1-A, 2-C" or "| 3 | B |"; empty for any other line. */
    static QList<std::pair<int, QString>> parsePairs(const QString &line);

    /** Whether `rawText` starts with a standalone letter or a word for true or false. */
    static bool startsWithKey(const QString &rawText);

    /**
     * The sorted, unique indexes of the selected alternatives, below Question::MaxAlternatives. Empty if the key
     * matches no alternative, or if its letter and its text disagree.
     */
    const QList<int> &getIndexes() const { return m_labelIndexes.isEmpty() ? m_textIndexes : m_labelIndexes; }

    /** The indexes if the key is read as labels. */
    const QList<int> &getLabelIndexes() const { return m_labelIndexes; }

    /** The index if the key is read as an alternative's text. It may differ from getLabelIndexes(), as for "C". */
    const QList<int> &getTextIndexes() const { return m_textIndexes; }

    /** The text after the key, used as the explanation. */
    const QString &getRemainder() const { return m_remainder; }

private:
    QList<int> findText(const QString &text) const;
    void parseLeadingText(const QString &key);
    void replaceNumbersWithLetters();
    bool parseBoolean();
    void parseLetters();
    bool consumeAlternativeText(int index);

    QStringList m_alternatives;
    QString m_remainder;
    QList<int> m_labelIndexes;
    QList<int> m_textIndexes;
};

} // namespace duelo
