#pragma once

#include "core/bank/column.h"
#include "core/bank/source_line.h"

#include <QMap>

#include <functional>
#include <optional>

namespace duelo {

/**
 * Overrides for a reader's auto-detection, plus progress and cancellation callbacks. The default detects everything.
 */
class ReadOptions {
public:
    /** One of DecodedText's encodings, or empty to detect it. */
    const QString &getEncoding() const { return m_encoding; }

    /** Forces the encoding of text input. */
    void setEncoding(const QString &encoding) { m_encoding = encoding; }

    /** The number of the first alternative in a numeric key, or nullopt to detect it. */
    std::optional<int> getKeyBase() const { return m_keyBase; }

    /** `base` is 0, 1 or nullopt. */
    void setKeyBase(std::optional<int> base) { m_keyBase = base; }

    /** Whether each key is the text of the correct alternative, even if it parses as a number or a letter. */
    bool isKeyText() const { return m_keyIsText; }

    /** If true, getKeyBase() is ignored. */
    void setKeyIsText(bool isText) { m_keyIsText = isText; }

    /** Whether the first alternative is correct in a file without keys. */
    bool isFirstRight() const { return m_firstIsRight; }

    /** Applies only if DetectionResult::hasNoKeys(); it never overrides a key. */
    void setFirstIsRight(bool first) { m_firstIsRight = first; }

    /** One role per DetectionResult::getColumns() entry, or empty to detect them. */
    const QList<ColumnRole> &getColumnRoles() const { return m_columnRoles; }

    /** Forces the column format, with these roles. */
    void setColumnRoles(const QList<ColumnRole> &roles) { m_columnRoles = roles; }

    /** The workbook sheet to read, or empty for the first one with questions. */
    const QString &getSheet() const { return m_sheet; }

    /** Selects the sheet by name. */
    void setSheet(const QString &name) { m_sheet = name; }

    /** Whether the bank gets QuestionBank::getSourceLines(), and a draft of each rejected question. */
    bool keepsSource() const { return m_keepsSource; }

    /** Sets keepsSource(), which costs a copy of the file. */
    void setKeepsSource(bool keepsSource) { m_keepsSource = keepsSource; }

    /** The roles that the user assigned, by line number. */
    const QMap<int, LineRole> &getRoleOverrides() const { return m_roleOverrides; }

    /** An override takes precedence over getShapeRoles(). A line that the user marks as unused is not reported. */
    void setRoleOverrides(const QMap<int, LineRole> &roles) { m_roleOverrides = roles; }

    /** The 0-based indexes of the correct alternatives that the user entered, by the question's first line. */
    const QMap<int, QList<int>> &getKeyOverrides() const { return m_keyOverrides; }

    /** An override replaces the key of its question, in any format. */
    void setKeyOverrides(const QMap<int, QList<int>> &keys) { m_keyOverrides = keys; }

    /** The roles that the user assigned to all lines of a shape, by LineShape::getId(). */
    const QMap<QString, LineRole> &getShapeRoles() const { return m_shapeRoles; }

    /** Unlike the overrides, these also apply after the file is edited. */
    void setShapeRoles(const QMap<QString, LineRole> &roles) { m_shapeRoles = roles; }

    /** Whether there is a role or key override. Both refer to line numbers. */
    bool hasLineOverrides() const { return !m_roleOverrides.isEmpty() || !m_keyOverrides.isEmpty(); }

    /** Removes the role and key overrides. */
    void clearLineOverrides()
    {
        m_roleOverrides.clear();
        m_keyOverrides.clear();
    }

    /** The digest of the source lines to which the overrides refer; if empty, they apply to any source. */
    const QString &getSourceDigest() const { return m_sourceDigest; }

    /** A source with another digest is read without the overrides, and gets the error "stale-mapping". */
    void setSourceDigest(const QString &digest) { m_sourceDigest = digest; }

    /** `callback` periodically receives a percentage, 0 to 100, on the reading thread. */
    void setProgressCallback(std::function<void(int)> callback) { m_progressCallback = std::move(callback); }

    /** `callback` is polled on the reading thread; true aborts the read with the error "cancelled". */
    void setCancelCallback(std::function<bool()> callback) { m_cancelCallback = std::move(callback); }

    /** Passes `completed / total` to the progress callback. @throws FileError if the read was cancelled. */
    void reportProgress(qint64 completed, qint64 total) const;

    /** @throws FileError if the cancel callback returns true or the thread is interrupted. */
    void throwIfCancelled() const;

private:
    QString m_encoding;
    std::optional<int> m_keyBase;
    bool m_keyIsText = false;
    bool m_firstIsRight = false;
    QList<ColumnRole> m_columnRoles;
    QString m_sheet;
    bool m_keepsSource = false;
    QMap<int, LineRole> m_roleOverrides;
    QMap<int, QList<int>> m_keyOverrides;
    QMap<QString, LineRole> m_shapeRoles;
    QString m_sourceDigest;
    std::function<void(int)> m_progressCallback;
    std::function<bool()> m_cancelCallback;
};

} // namespace duelo
