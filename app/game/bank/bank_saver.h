#pragma once

#include "core/formats/questions/bank_document_file.h"

#include <functional>

class QWidget;

namespace duelo {

/** Saves a document as native CSV or Markdown, confirming any data loss with the user. Copyable. */
class BankSaver {
    Q_DECLARE_TR_FUNCTIONS(BankSaver)

public:
    /** Receives the saved file. It is not called on failure or cancellation. */
    using Saved = std::function<void(const BankDocumentFile &file)>;

    /** `owner` is the parent of the dialogs. */
    BankSaver(QWidget *owner, BankDocumentFile file, Saved onSaved);

    /** Saves in place, or calls saveAs() if that is not possible. */
    void save() const;

    /** Prompts for a path and saves to it. */
    void saveAs() const;

private:
    void confirmLosses(const std::function<void()> &onReady) const;
    bool prefersMarkdown() const;
    void askForPath() const;
    void writeAs(const QString &path) const;
    void write(const QString &path, Overwrite overwrite) const;
    void askToOverwrite(const QString &path, const QString &reason) const;

    QWidget *m_owner;
    BankDocumentFile m_file;
    Saved m_onSaved;
};

} // namespace duelo
