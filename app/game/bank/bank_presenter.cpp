#include "app/game/bank/bank_presenter.h"

#include "app/game/bank/bank_loader.h"
#include "app/game/bank/editor_presenter.h"
#include "app/game/bank/import_presenter.h"
#include "app/game/shared/file_prompt.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/pin_guard.h"
#include "core/formats/questions/bank_document_file.h"
#include "core/formats/questions/format_list.h"
#include "ui/bank/import_screen.h"
#include "ui/editor/editor_screen.h"
#include "ui/start/start_screen.h"
#include "ui/window/dialog.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QTimer>

namespace duelo {
namespace {

bool hasUnconfirmedKeys(const BankDocument &document, const BankFile &file)
{
    return document.getSourceBank().getDetection().isKeyAmbiguous() ||
           file.countUnconfirmedKeysIn(document.getSourceBank()) > 0;
}

} // namespace

BankPresenter::BankPresenter(Navigator &navigator, PinGuard &pinGuard, SettingsFile &settings, const QString &file)
    : m_navigator(navigator), m_pinGuard(pinGuard), m_choice(settings, file), m_isArgumentUnreviewed(!file.isEmpty())
{
}

void BankPresenter::attachTo(StartScreen &screen)
{
    addMenu(screen);

    if (m_started) {
        readAndDescribe(screen);
    } else {
        screen.setBank(getBankName(), false);
        m_firstScreen = &screen;
    }
}

void BankPresenter::startReading()
{
    m_started = true;
    if (m_firstScreen)
        readAndDescribe(*m_firstScreen);
}

void BankPresenter::readAndDescribe(StartScreen &screen)
{
    BankFile file = m_choice.getFile();
    if (file.isSmall() && (!file.isUpToDate() || file.hasMissingPictures())) {
        file.read(file.getOptions());
        cacheFile(file);
    }
    showBankStatus(file, screen);
    // finishLoading() needs `screen` to be in the window, and is skipped if the user has left it.
    QTimer::singleShot(0, &screen, [this, &screen, file] {
        if (m_navigator.getCurrentScreen() == &screen && m_navigator.isAtHome())
            finishLoading(file);
    });
}

/** Shows the errors of a file named on the command line, or starts reading a large file. */
void BankPresenter::finishLoading(const BankFile &file)
{
    if (file.isUpToDate()) {
        if (m_isArgumentUnreviewed && file.needsReview())
            preview(file);
        m_isArgumentUnreviewed = false;
        return;
    }
    // A cancelled read is not restarted until the bank is needed.
    const size_t fingerprint = BankFile::computeFingerprint(file.getPath());
    if (m_startedFingerprint == fingerprint)
        return;
    m_startedFingerprint = fingerprint;
    ensureRead([this](const BankFile &) {
        m_startedFingerprint.reset();
        m_navigator.returnHome();
    });
}

void BankPresenter::addMenu(StartScreen &screen)
{
    QMenu *menu = screen.bankMenu();

    const auto addItem = [this, menu](const QString &label, const std::function<void()> &action) {
        return menu->addAction(label, this, m_pinGuard.makeGuarded(action));
    };
    addItem(tr("&Import a file…"), [this] { chooseFile(); })->setShortcut(QKeySequence::Open);
    addItem(tr("Import &pasted text"), [this] { importClipboard(); })->setShortcut(QKeySequence::Paste);
    addItem(tr("&Edit the bank in use"), [this] { editActiveBank(); });
    addItem(tr("&New bank"), [this] { edit({}, BankFile()); });
    addItem(tr("E&xample bank"), [this] { replaceScreenWithEditor(BankFile::createExample()); });
    addItem(tr("&Check the bank in use"), [this] { ensureRead([this](const BankFile &file) { preview(file); }); });
}

void BankPresenter::showBankStatus(const BankFile &file, StartScreen &screen)
{
    const qsizetype count = file.getBank().getQuestions().size();
    const int errors = file.getBank().countErrors();
    const int warnings = file.getBank().countWarnings();
    const bool isLoaded = file.isUpToDate();
    QStringList parts = {file.getName()};
    if (!isLoaded)
        parts.append(tr("not read yet"));
    else if (count == 0)
        parts.append(tr("no questions"));
    else
        parts.append(tr("%Ln questions", nullptr, count));
    screen.setBank(parts.join(" · "), isLoaded && file.needsReview());

    if (isLoaded && errors + warnings > 0) {
        const QString label =
            errors > 0 ? tr("See %Ln errors", nullptr, errors) : tr("See %Ln warnings", nullptr, warnings);
        screen.addBankButton(label, m_pinGuard.makeGuarded([this] {
            ensureRead([this](const BankFile &read) { preview(read).turnToProblems(true); });
        }));
    }
    if (m_choice.isDefault())
        return;
    if (isTemporary()) {
        screen.addBankButton(tr("Always use it"), m_pinGuard.makeGuarded([this] {
            m_choice.persistChoice();
            m_navigator.returnHome();
        }));
    }
    screen.addBankButton(tr("Default bank"), m_pinGuard.makeGuarded([this] {
        m_choice.reset();
        m_navigator.returnHome();
    }));
}

void BankPresenter::cacheFile(const BankFile &file)
{
    m_choice.cacheFile(file);
    m_bank = file.getBank();
}

void BankPresenter::ensureRead(const ReadCallback &onReady)
{
    const auto finish = [this, onReady](const BankFile &file) {
        cacheFile(file);
        onReady(file);
    };
    if (const BankFile file = m_choice.getFile(); file.isUpToDate() && !(file.hasMissingPictures() && file.isSmall()))
        finish(file);
    else
        BankLoader::read(m_navigator.getCurrentScreen(), file, finish);
}

void BankPresenter::ensureReady(const std::function<void()> &onReady)
{
    ensureRead([this, onReady](const BankFile &file) {
        if (!file.needsReview() || m_acceptedFingerprint == file.getFingerprint())
            onReady();
        else if (m_pinGuard.requiresPin())
            askForReview(file, onReady);
        else
            preview(file, onReady);
    });
}

/** The preview reveals keys, so a student gets only a notice and may play with the valid questions. */
void BankPresenter::askForReview(const BankFile &file, const std::function<void()> &onReady)
{
    auto *dialog = new Dialog(m_navigator.getCurrentScreen(), "warning", tr("The questions need the teacher"),
                              tr("Part of \"%1\" could not be read, or its keys are in doubt.").arg(file.getName()));
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->addButton(tr("I am the teacher"), Button::Look::Plain,
                      m_pinGuard.makeGuarded([this, file, onReady] { preview(file, onReady); }));
    if (!file.getBank().getQuestions().isEmpty() && !file.getBank().getDetection().isKeyAmbiguous() &&
        file.countUnconfirmedKeys() == 0) {
        dialog->addButton(tr("Use the rest"), Button::Look::Main, [this, file, onReady] {
            m_acceptedFingerprint = file.getFingerprint();
            onReady();
        });
    }
    dialog->open();
}

void BankPresenter::chooseFile()
{
    const auto show = [this](const BankFile &file) { preview(file); };
    FilePrompt(m_navigator.getCurrentScreen(), tr("Import questions"),
               m_choice.isDefault() ? QString() : m_choice.getFile().getPath())
        .openFile(getOpenFileFilters().join(";;"), [this, show](const QString &path) {
            BankLoader::readWithSource(m_navigator.getCurrentScreen(),
                                       BankFile(path, m_choice.getMappings().loadForImport(path)), show);
        });
}

void BankPresenter::open(const QString &path)
{
    importFrom(BankFile(path, m_choice.getMappings().loadForImport(path)));
}

void BankPresenter::importClipboard()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (data && data->urls().value(0).isLocalFile())
        open(data->urls().first().toLocalFile());
    else if (data && !data->text().trimmed().isEmpty())
        importFrom(BankFile::fromPastedText(data->text()));
    else
        Dialog::tell(m_navigator.getCurrentScreen(), tr("There is no text to paste"),
                     tr("Copy some questions from a document, a spreadsheet or a page, and try again."));
}

/** Replaces the current screen with the preview of `source`. */
void BankPresenter::importFrom(const BankFile &source)
{
    BankLoader::readWithSource(m_navigator.getCurrentScreen(), source, [this](const BankFile &file) {
        if (!m_navigator.isAtHome())
            m_navigator.pop();
        preview(file);
    });
}

ImportScreen &BankPresenter::preview(const BankFile &file, const std::function<void()> &onReady)
{
    m_isArgumentUnreviewed = false;
    auto *importer = new ImportPresenter(m_navigator, file, m_choice.getFile(), m_choice.getMappings());
    connect(importer, &ImportPresenter::accepted, this, [this, onReady](const BankFile &acceptedFile) {
        m_choice.selectFile(acceptedFile);
        m_bank = acceptedFile.getBank();
        m_acceptedFingerprint = acceptedFile.getFingerprint();
        m_navigator.pop();
        if (onReady)
            ensureReady(onReady);
    });
    connect(importer, &ImportPresenter::editRequested, this, &BankPresenter::replaceScreenWithEditor);
    connect(importer, &ImportPresenter::addRequested, this,
            [this](const BankFile &acceptedFile) { appendToBank(acceptedFile.getBank()); });
    return importer->getScreen();
}

/** Replaces the preview with the editor, where the appended questions are an ordinary unsaved change. */
void BankPresenter::appendToBank(const QuestionBank &imported)
{
    const BankFile file = m_choice.getFile();
    BankLoader::open(m_navigator.getCurrentScreen(), file, [this, file, imported](const BankDocumentFile &opened) {
        const BankDocument &document = opened.getDocument();
        const Questions newQuestions = document.filterNewQuestions(imported.getQuestions());
        if (hasUnconfirmedKeys(document, file)) {
            Dialog::tell(
                m_navigator.getCurrentScreen(), tr("Nothing was added"),
                tr("The keys of \"%1\" are in doubt. Settle them in \"Check the bank in use\", and import again.")
                    .arg(file.getName()));
        } else if (newQuestions.isEmpty()) {
            Dialog::tell(m_navigator.getCurrentScreen(), tr("Nothing was added"),
                         tr("%Ln repeats were skipped: \"%1\" has them all.", nullptr, imported.getQuestions().size())
                             .arg(file.getName()));
        } else {
            m_navigator.pop();
            edit(opened, file).append(newQuestions, imported);
        }
    });
}

void BankPresenter::editActiveBank(const QUuid &questionId)
{
    const BankFile file = m_choice.getFile();
    BankLoader::open(m_navigator.getCurrentScreen(), file, [this, file, questionId](const BankDocumentFile &opened) {
        const BankDocument &document = opened.getDocument();
        // The editor shows neither that keys are unconfirmed nor why a whole file was rejected.
        if (hasUnconfirmedKeys(document, file) ||
            (document.getQuestions().isEmpty() && document.getUnparsedLines().isEmpty())) {
            ensureRead([this](const BankFile &read) { preview(read); });
            return;
        }
        EditorPresenter &editor = edit(opened, file);
        const Questions &questions = document.getQuestions();
        const auto requested =
            questionId.isNull() ? questions.end() : std::ranges::find(questions, questionId, &Question::getId);
        if (requested != questions.end())
            editor.getScreen().reveal(static_cast<int>(requested - questions.begin()));
    });
}

/** Replaces the current screen with an editor for `file`. */
void BankPresenter::replaceScreenWithEditor(const BankFile &file)
{
    BankLoader::open(m_navigator.getCurrentScreen(), file, [this, file](const BankDocumentFile &opened) {
        if (!m_navigator.isAtHome())
            m_navigator.pop();
        edit(opened, file);
    });
}

EditorPresenter &BankPresenter::edit(const BankDocumentFile &documentFile, const BankFile &file)
{
    auto *editor = new EditorPresenter(m_navigator, documentFile, file);
    connect(editor, &EditorPresenter::saved, this, [this](const QString &path, const Questions &questions) {
        m_choice.selectFile(BankFile(path));
        emit saved(questions);
    });
    connect(editor, &EditorPresenter::editRequested, this, &BankPresenter::replaceScreenWithEditor);
    connect(editor, &EditorPresenter::openRequested, this, &BankPresenter::open);
    return *editor;
}

} // namespace duelo
