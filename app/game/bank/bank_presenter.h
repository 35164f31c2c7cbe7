#pragma once

#include "app/game/bank/bank_choice.h"

#include <QObject>
#include <QPointer>
#include <functional>

namespace duelo {

class BankDocumentFile;
class EditorPresenter;
class PinGuard;
class ImportScreen;
class Navigator;
class StartScreen;

/** Owns the active bank, reloads it when its file changes, and shows its errors before it is used. */
class BankPresenter : public QObject {
    Q_OBJECT

public:
    /** Uses `file`; if it is empty, the persisted choice or the default. */
    BankPresenter(Navigator &navigator, PinGuard &pinGuard, SettingsFile &settings, const QString &file);

    /** Adds the bank's name and size to `screen`, with the import and edit actions, all guarded by the PinGuard. */
    void attachTo(StartScreen &screen);

    /** Starts the first read. It is deferred so that the start screen appears sooner. */
    void startReading();

    /** Opens the active bank in the editor, at `questionId` if present. Call it through the PinGuard. */
    void editActiveBank(const QUuid &questionId = {});

    /** Prompts for a question file, and previews it over the current screen. Call it through the PinGuard. */
    void chooseFile();

    /** Whether the active bank is neither the default nor persisted. */
    bool isTemporary() const { return !m_choice.isDefault() && !m_choice.isPersisted(); }

    /** Persists the active bank for later runs. Call it through the PinGuard. */
    void persistChoice() { m_choice.persistChoice(); }

    /** Previews a question file. Call it through the PinGuard. */
    void open(const QString &path);

    /** The bank as last read. */
    const QuestionBank &getBank() const { return m_bank; }

    /** The source of the active bank. */
    BankFile getBankFile() const { return m_choice.getFile(); }

    /** The display name of the active bank. */
    QString getBankName() const { return m_choice.getFile().getName(); }

    /** Reloads the file if it changed, has the user review any errors, then calls `onReady` unless the user cancels. */
    void ensureReady(const std::function<void()> &onReady);

signals:
    /** The editor saved `questions`, whose keys may have changed. */
    void saved(const duelo::Questions &questions);

private:
    using ReadCallback = std::function<void(const BankFile &)>;

    void addMenu(StartScreen &screen);
    void readAndDescribe(StartScreen &screen);
    void showBankStatus(const BankFile &file, StartScreen &screen);
    void finishLoading(const BankFile &file);
    void ensureRead(const ReadCallback &onReady);
    void cacheFile(const BankFile &file);
    void importClipboard();
    void askForReview(const BankFile &file, const std::function<void()> &onReady);
    void importFrom(const BankFile &source);
    void appendToBank(const QuestionBank &imported);
    ImportScreen &preview(const BankFile &file, const std::function<void()> &onReady = {});
    void replaceScreenWithEditor(const BankFile &file);
    EditorPresenter &edit(const BankDocumentFile &documentFile, const BankFile &file);

    Navigator &m_navigator;
    PinGuard &m_pinGuard;
    BankChoice m_choice;
    QuestionBank m_bank;
    std::optional<size_t> m_acceptedFingerprint;
    std::optional<size_t> m_startedFingerprint;
    QPointer<StartScreen> m_firstScreen;
    bool m_started = false;
    bool m_isArgumentUnreviewed;
};

} // namespace duelo
