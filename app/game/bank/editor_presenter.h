#pragma once

#include "app/game/bank/bank_file.h"

#include <QObject>
#include <QPointer>
#include <functional>

namespace duelo {

class BankDocumentFile;
class Dialog;
class EditorScreen;
class Navigator;

/** Handles the file operations of an EditorScreen: open, save, export, and confirmation of unsaved changes. */
class EditorPresenter : public QObject {
    Q_OBJECT

public:
    /** Pushes an editor for `documentFile`, read from `file`. The presenter becomes a child of that screen. */
    EditorPresenter(Navigator &navigator, const BankDocumentFile &documentFile, BankFile file);

    /** Appends `newQuestions`, a subset of `imported`, shows a summary and offers to save. */
    void append(const Questions &newQuestions, const QuestionBank &imported);

    /** The editor. */
    EditorScreen &getScreen() const { return m_screen; }

signals:
    /** `questions` were saved to `path`. */
    void saved(const QString &path, const duelo::Questions &questions);

    /** Requests a new editor for `file`. There are no unsaved changes, and this editor is still the current screen. */
    void editRequested(const duelo::BankFile &file);

    /** `path` was dropped on the editor. There are no unsaved changes, and the editor is still the current screen. */
    void openRequested(const QString &path);

private:
    void confirmLeaving(const std::function<void()> &onReady);
    void handleDrop(const QString &path);
    void choosePicture();
    bool validateDrafts();
    void save(bool promptForPath, const std::function<void()> &onReady = {});
    void exportBank();
    void reviewBank();

    Navigator &m_navigator;
    EditorScreen &m_screen;
    BankFile m_file;
    size_t m_fingerprint;
    QPointer<Dialog> m_leaveDialog;
};

} // namespace duelo
