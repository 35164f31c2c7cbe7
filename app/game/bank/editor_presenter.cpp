#include "app/game/bank/editor_presenter.h"

#include "app/game/bank/bank_exporter.h"
#include "app/game/bank/bank_saver.h"
#include "app/game/shared/background_job.h"
#include "app/game/shared/file_prompt.h"
#include "app/game/shared/navigator.h"
#include "core/bank/bank_diagnostics.h"
#include "ui/editor/editor_screen.h"
#include "ui/editor/question_box.h"
#include "ui/window/dialog.h"

#include <QTimer>

namespace duelo {
namespace {

QuestionBank getFinishedQuestions(const EditSession &session)
{
    QList<int> all(session.getQuestionCount());
    std::iota(all.begin(), all.end(), 0);
    return session.createSubset(all);
}

} // namespace

EditorPresenter::EditorPresenter(Navigator &navigator, const BankDocumentFile &documentFile, BankFile file)
    : m_navigator(navigator),
      m_screen(*new EditorScreen(documentFile, documentFile.getDocument().getQuestions().isEmpty() ? tr("New bank")
                                                                                                   : file.getName())),
      m_file(std::move(file)), m_fingerprint(BankFile::computeFingerprint(m_file.getPath()))
{
    setParent(&m_screen);
    navigator.push(&m_screen, false);
    if (m_file.isPasted())
        m_screen.session().getUndoStack().resetClean();
    connect(&m_screen, &Screen::fileDropped, this, &EditorPresenter::handleDrop);
    connect(&m_screen, &EditorScreen::pictureRequested, this, &EditorPresenter::choosePicture);
    connect(&m_screen, &EditorScreen::exampleRequested, this,
            [this] { confirmLeaving([this] { emit editRequested(BankFile::createExample()); }); });
    connect(&m_screen, &EditorScreen::saveRequested, this, [this] { save(false); });
    connect(&m_screen, &EditorScreen::saveAsRequested, this, [this] { save(true); });
    connect(&m_screen, &EditorScreen::exportRequested, this, &EditorPresenter::exportBank);
    connect(&m_screen, &EditorScreen::reviewRequested, this, &EditorPresenter::reviewBank);
    connect(&m_screen, &EditorScreen::backRequested, this, [this] { confirmLeaving([this] { m_navigator.pop(); }); });
    connect(&m_screen, &EditorScreen::reloadRequested, this,
            [this] { confirmLeaving([this] { emit editRequested(m_file); }); });
    connect(&m_screen, &EditorScreen::closeRequested, this,
            [this] { confirmLeaving([this] { emit m_screen.closeConfirmed(); }); });

    // Polls, since QFileSystemWatcher stops watching a replaced file and misses changes on network drives.
    auto *pollTimer = new QTimer(this);
    connect(pollTimer, &QTimer::timeout, this, [this] {
        if (m_screen.isEnabled())
            m_screen.setChangedOnDisk(BankFile::computeFingerprint(m_file.getPath()) != m_fingerprint);
    });
    pollTimer->start(std::chrono::seconds(1));
}

void EditorPresenter::append(const Questions &newQuestions, const QuestionBank &imported)
{
    m_screen.session().append(newQuestions);
    QStringList sentences;
    if (const qsizetype duplicateCount = imported.getQuestions().size() - newQuestions.size(); duplicateCount > 0)
        sentences.append(tr("%Ln repeats were skipped.", nullptr, duplicateCount));
    if (imported.countErrors() > 0)
        sentences.append(tr("%Ln questions with errors were left out.", nullptr, imported.countErrors()));
    const bool inPlace = !m_screen.getFile().needsSaveAs();
    sentences.append(
        inPlace ? tr("Save the bank to keep the new questions.")
                : tr("This bank cannot be changed where it is. Save it, with the new questions, as a new file."));
    auto *dialog =
        new Dialog(&m_screen, "right", tr("%Ln questions added", nullptr, newQuestions.size()), sentences.join(' '));
    dialog->addButton(tr("Look at them first"));
    dialog->addButton(inPlace ? tr("Save") : tr("Save as…"), Button::Look::Main, [this] { save(false); });
    dialog->open();
}

void EditorPresenter::handleDrop(const QString &path)
{
    if (QuestionBox::namesPicture(path))
        m_screen.insertPicture(path);
    else
        confirmLeaving([this, path] { emit openRequested(path); });
}

void EditorPresenter::choosePicture()
{
    FilePrompt(&m_screen, tr("Insert a picture"))
        .openFile(tr("Pictures") + " (*.png *.jpg *.jpeg *.gif)",
                  [this](const QString &path) { m_screen.insertPicture(path); });
}

void EditorPresenter::confirmLeaving(const std::function<void()> &onReady)
{
    if (!m_screen.session().isModified()) {
        onReady();
        return;
    }
    if ((m_leaveDialog && m_leaveDialog->isVisible()) || BackgroundJob::showsProgress(*m_screen.window()))
        return;
    m_leaveDialog = new Dialog(&m_screen, "warning", tr("Save the changes?"), tr("What is not saved will be lost."));
    m_leaveDialog->addButton(tr("Discard the changes"), Button::Look::Quiet, onReady);
    m_leaveDialog->addButton(tr("Cancel"));
    m_leaveDialog->addButton(tr("Save"), Button::Look::Main, [this, onReady] { save(false, onReady); });
    m_leaveDialog->open();
}

bool EditorPresenter::validateDrafts()
{
    const QList<int> unfinished = m_screen.session().getInvalidIndexes();
    if (unfinished.isEmpty())
        return true;
    Dialog::tell(&m_screen, tr("Question %1 is unfinished").arg(unfinished.first() + 1),
                 tr("Nothing was written. Finish the question or delete it, and try again."),
                 [this, index = unfinished.first()] { m_screen.reveal(index); });
    return false;
}

void EditorPresenter::save(bool promptForPath, const std::function<void()> &onReady)
{
    if (!validateDrafts())
        return;
    BankDocumentFile editedFile = m_screen.getFile();
    editedFile.setDocument(m_screen.session().createSnapshot());
    const BankSaver saver(&m_screen, editedFile, [this, onReady](const BankDocumentFile &savedFile) {
        m_file = BankFile(savedFile.getPath());
        m_fingerprint = BankFile::computeFingerprint(m_file.getPath());
        m_screen.markSaved(savedFile);
        m_screen.setChangedOnDisk(false);
        m_screen.announce(tr("Saved"));
        emit saved(savedFile.getPath(), savedFile.getDocument().getQuestions());
        if (onReady)
            onReady();
    });
    if (promptForPath)
        saver.saveAs();
    else
        saver.save();
}

void EditorPresenter::exportBank()
{
    if (validateDrafts())
        BankExporter::showExportDialog(&m_screen, m_file.getPath(), m_screen.session().getDocument().toBank(),
                                       m_screen.session().createSubset(m_screen.getExportIndexes()));
}

void EditorPresenter::reviewBank()
{
    const QuestionBank bank = getFinishedQuestions(m_screen.session());
    const auto mode = BackgroundJob::chooseMode(bank.getQuestions().size(), BackgroundJob::Mode::Cancellable);
    const auto work = [this, bank](BackgroundJob &) {
        return [this, findings = BankDiagnostics(bank)] { m_screen.showFindings(findings); };
    };
    BackgroundJob::run(&m_screen, tr("Reviewing"), mode, work, [this] { m_screen.leaveReview(); });
}

} // namespace duelo
