#pragma once

#include "core/bank/column.h"
#include "core/bank/key_example.h"

#include <optional>

namespace duelo {

/** The basis of a key, from strongest to weakest. */
enum class KeyEvidence {
    Explicit,  ///< A mark in the file, or the user's option.
    Guess,     ///< The only interpretation that fits the whole file.
    Ambiguous, ///< Several interpretations fit and give different keys, so none is taken.
};

/** What a reader detected about a file. ReadOptions can override everything except the format. */
class DetectionResult {
public:
    /** A QuestionFormat id; empty if no format was recognized. */
    const QString &getFormatId() const { return m_formatId; }

    /** Sets the format id. */
    void setFormatId(const QString &id) { m_formatId = id; }

    /** One of DecodedText's encodings; "UTF-8" for a workbook. */
    const QString &getEncoding() const { return m_encoding; }

    /** Sets the encoding. */
    void setEncoding(const QString &encoding) { m_encoding = encoding; }

    /** The weakest evidence for the key of any question. */
    KeyEvidence getKeyEvidence() const { return m_keyEvidence; }

    /** Lowers getKeyEvidence() to `evidence`, if that is weaker. */
    void addKeyEvidence(KeyEvidence evidence) { m_keyEvidence = std::max(m_keyEvidence, evidence); }

    /** The number assumed for the first alternative; nullopt unless the keys are numeric. */
    std::optional<int> getKeyBase() const { return m_keyBase; }

    /** Whether the data does not determine getKeyBase(), so that the user must choose. */
    bool isKeyAmbiguous() const { return m_keyAmbiguous; }

    /** Sets getKeyBase() and isKeyAmbiguous(). */
    void setKeyBase(int base, bool ambiguous)
    {
        m_keyBase = base;
        m_keyAmbiguous = ambiguous;
    }

    /** The example to show the user if isKeyAmbiguous(). */
    const KeyExample &getKeyExample() const { return m_keyExample; }

    /** Sets the example. */
    void setKeyExample(const KeyExample &example) { m_keyExample = example; }

    /** Whether number-like or letter-like keys were, or could be, interpreted as the alternatives' texts. */
    bool canKeyBeText() const { return m_canKeyBeText; }

    /** Sets canKeyBeText(). */
    void setCanKeyBeText(bool canBeText) { m_canKeyBeText = canBeText; }

    /** Whether the file has questions but no key, so that ReadOptions::isFirstRight() applies. */
    bool hasNoKeys() const { return m_hasNoKeys; }

    /** Sets hasNoKeys(). */
    void setHasNoKeys(bool noKeys) { m_hasNoKeys = noKeys; }

    /** In file order; empty unless the file was read as columns. */
    const QList<Column> &getColumns() const { return m_columns; }

    /** Sets the columns. */
    void setColumns(const QList<Column> &columns) { m_columns = columns; }

    /** Whether the text was extracted from a Word document, which must never be overwritten. */
    bool isWordDocument() const { return m_isWordDocument; }

    /** Sets isWordDocument(). */
    void setIsWordDocument(bool isDocument) { m_isWordDocument = isDocument; }

    /** The names of a workbook's sheets; empty for a text file. */
    const QStringList &getSheets() const { return m_sheets; }

    /** The name of the sheet that was read. */
    const QString &getSheet() const { return m_sheet; }

    /** Sets getSheets() and getSheet(). */
    void setSheets(const QStringList &names, const QString &selected)
    {
        m_sheets = names;
        m_sheet = selected;
    }

private:
    QString m_formatId;
    QString m_encoding;
    KeyEvidence m_keyEvidence = KeyEvidence::Explicit;
    std::optional<int> m_keyBase;
    bool m_keyAmbiguous = false;
    bool m_canKeyBeText = false;
    bool m_isWordDocument = false;
    bool m_hasNoKeys = false;
    KeyExample m_keyExample;
    QList<Column> m_columns;
    QStringList m_sheets;
    QString m_sheet;
};

} // namespace duelo
