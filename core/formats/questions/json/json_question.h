#pragma once

#include "core/formats/questions/columns/resolved_key.h"

#include <QJsonObject>

namespace duelo {

/** Classifies JSON field names, by the rules of ColumnHeader plus JSON-specific aliases, and caches the results. */
class JsonFieldClassifier {
public:
    /** The role of a field. */
    enum class Field {
        Other,             ///< Ignored.
        Statement,         ///< The statement.
        Text,              ///< The statement if there is no Statement field; in an alternative, its text.
        Code,              ///< A listing that follows the statement.
        Alternatives,      ///< The list of alternatives, or a single one if the name has an ordinal.
        WrongAlternatives, ///< The wrong alternatives; the key then holds the right one's text.
        Key,               ///< The key; in an alternative, whether it is right.
        Topic,             ///< The topic.
        Explanation,       ///< The explanation.
        Picture,           ///< An image file name.
        Status,            ///< May mark the question as a draft.
        Level,             ///< The difficulty level.
    };

    /** The role of the field `name`, and its ordinal as in ColumnHeader::getOrdinal(), or -1. */
    std::pair<Field, int> classifyField(QStringView name);

private:
    QHash<QString, std::pair<Field, int>> m_cache;
};

/** One question object of schema-less JSON. Its key may be resolved later, from all the keys in the file. */
class JsonQuestion {
public:
    /** Reads the fields of `json` that `classifier` recognizes and ignores the others. */
    JsonQuestion(const QJsonObject &json, JsonFieldClassifier &classifier);

    /** One row for each unresolved key: the key, the statement, then the alternatives. */
    QList<TableRow> createKeyRows() const;

    /** Whether there are alternatives but no key or weight. */
    bool lacksKey() const { return m_keys.isEmpty() && !m_hasWeights && !m_texts.isEmpty(); }

    /** Whether a field marks the question as a draft, hidden or deleted. */
    bool isDraft() const { return m_isDraft; }

    /** The names of the unread fields that hold prose. */
    const QStringList &getUnusedFields() const { return m_unusedFields; }

    /** Whether the alternatives have labels or ids, and there is an unresolved key that is not named as an index. */
    bool hasLabelsAndKey() const { return !m_keys.isEmpty() && !m_isKeyIndex && !m_labels.value(0).isEmpty(); }

    /** The alternatives whose labels equal the keys; empty unless each key matches exactly one. */
    QList<qsizetype> findIndexesByLabel() const { return findKeysIn(m_labels); }

    /** Like findIndexesByLabel(), for the texts of the alternatives. */
    QList<qsizetype> findIndexesByText() const { return findKeysIn(m_texts); }

    /** Resolves the keys as labels. A key that is no label leaves the question without one. */
    void resolveLabelKeys();

    /** Passes the question or its error to `builder`; `key` resolves the rows of createKeyRows(). */
    void addTo(BankBuilder &builder, const ResolvedKey &key, int line, QStringView rawText) const;

private:
    void parseAlternatives(const QJsonValue &value, JsonFieldClassifier &classifier);
    void parseAlternative(const QJsonValue &value, const QString &label, JsonFieldClassifier &classifier);
    void selectKey(QList<std::pair<QString, QJsonValue>> fields);
    void parseKey(const QJsonValue &value);
    QList<qsizetype> findKeysIn(const QStringList &values) const;
    bool contradictsOtherKeys(const QList<double> &weights) const;
    void resolveLocalKeys(const QStringList &wrongAnswers);

    DraftQuestion m_draft;
    QStringList m_texts;
    QStringList m_labels;
    QList<double> m_weights;
    QStringList m_keys;
    QStringList m_otherKeys; // The scalar key fields other than the selected one.
    QStringList m_unusedFields;
    bool m_hasWeights = false;
    bool m_isKeyIndex = false;
    bool m_isDraft = false;
};

} // namespace duelo
