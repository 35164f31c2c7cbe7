#include "app/game/bank/import_presenter.h"

#include "app/game/bank/bank_loader.h"
#include "app/game/bank/bank_saver.h"
#include "app/game/shared/file_prompt.h"
#include "app/game/shared/navigator.h"
#include "core/files/output_files.h"
#include "core/formats/questions/format_list.h"
#include "core/formats/questions/mapping/mapping_file.h"
#include "ui/bank/import_screen.h"

namespace duelo {
namespace {

bool hasAmbiguousKeys(const BankFile &file)
{
    const DetectionResult &detection = file.getBank().getDetection();
    return detection.isKeyAmbiguous() &&
           !(file.getBank().getQuestions().isEmpty() && detection.getKeyExample().getInterpretations().isEmpty());
}

} // namespace

ImportPresenter::ImportPresenter(Navigator &navigator, const BankFile &file, BankFile activeFile, MappingStore mappings)
    : m_screen(new ImportScreen), m_activeFile(std::move(activeFile)), m_mappings(std::move(mappings)),
      m_reader(std::bind_front(&ImportPresenter::showCorrected, this))
{
    setParent(m_screen);
    connect(m_screen, &ImportScreen::useRequested, this, [this] { ensureKeysConfirmed([this] { acceptFile(); }); });
    connect(m_screen, &ImportScreen::addRequested, this,
            [this] { ensureKeysConfirmed([this] { emit addRequested(m_file.withoutSource()); }); });
    connect(m_screen, &ImportScreen::editRequested, this,
            [this] { ensureKeysConfirmed([this] { emit editRequested(m_file.withoutSource()); }); });
    connect(m_screen, &ImportScreen::saveRequested, this, [this] { ensureKeysConfirmed([this] { saveAs(); }); });
    connect(m_screen, &ImportScreen::builtInRequested, this, [this] { emit accepted(BankFile()); });
    connect(m_screen, &ImportScreen::otherFileRequested, this, [this] {
        FilePrompt(m_screen, tr("Import questions"), m_file.getPath())
            .openFile(getOpenFileFilters().join(";;"), std::bind_front(&ImportPresenter::open, this));
    });
    connect(m_screen, &Screen::fileDropped, this, &ImportPresenter::open);
    connect(m_screen, &ImportScreen::corrected, this, &ImportPresenter::applyCorrection);
    connect(m_screen, &ImportScreen::undoRequested, this, [this] { stepHistory(m_undoOptions, m_redoOptions); });
    connect(m_screen, &ImportScreen::redoRequested, this, [this] { stepHistory(m_redoOptions, m_undoOptions); });
    connect(m_screen, &ImportScreen::mappingExportRequested, this, &ImportPresenter::exportMapping);
    // A synchronous write after each key would stall the input.
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(std::chrono::seconds(2));
    m_saveTimer.callOnTimeout(this, &ImportPresenter::saveMapping);
    navigator.push(m_screen);
    show(file, true);
    if (!file.getOptions().keepsSource()) {
        reread(m_options);
        m_screen->selectInitialTab();
    }
}

ImportPresenter::~ImportPresenter()
{
    if (m_saveTimer.isActive())
        std::ignore = m_mappings.save(m_file.getPath(), m_options);
}

/** The active bank must be a file, so pasted text is saved first. */
void ImportPresenter::acceptFile()
{
    if (m_file.isPasted())
        saveAs([this] { emit accepted(m_file.withoutSource()); });
    else
        emit accepted(m_file.withoutSource());
}

void ImportPresenter::open(const QString &path)
{
    BankLoader::readWithSource(m_screen, BankFile(path, m_mappings.loadForImport(path)),
                               [this](const BankFile &read) { show(read, true); });
}

void ImportPresenter::show(const BankFile &file, bool isNewFile)
{
    if (isNewFile && m_saveTimer.isActive())
        saveMapping();
    m_file = file;
    m_options = file.getOptions();
    if (isNewFile) {
        m_reader.cancel();
        m_pendingAction = {};
        m_undoOptions.clear();
        m_redoOptions.clear();
        m_screen->setHistoryState(false, false);
    }
    using enum ImportScreen::Origin;
    const ImportScreen::Origin origin = file.getPath() == m_activeFile.getPath() ? BankInUse : OtherFile;
    m_screen->present(file.getName(), file.isPasted() ? Clipboard : origin, file.getBank(), file.getOptions());
    if (isNewFile) {
        m_screen->selectInitialTab();
        m_screen->setStatus({});
        if (hasAmbiguousKeys(file))
            m_screen->askKeyBase();
    }
}

void ImportPresenter::applyCorrection(const ReadOptions &options)
{
    m_undoOptions.append(m_options);
    m_redoOptions.clear();
    m_saveTimer.start();
    reread(options);
}

void ImportPresenter::stepHistory(QList<ReadOptions> &from, QList<ReadOptions> &to)
{
    if (from.isEmpty())
        return;
    to.append(m_options);
    m_saveTimer.start();
    reread(from.takeLast());
}

void ImportPresenter::reread(const ReadOptions &options)
{
    m_options = options;
    m_options.setKeepsSource(true);
    m_screen->setOptions(m_options);
    m_screen->setHistoryState(!m_undoOptions.isEmpty(), !m_redoOptions.isEmpty());
    m_reader.read(m_file.withOptions(m_options), m_file);
}

void ImportPresenter::showCorrected(const BankFile &file)
{
    show(file, false);
    if (m_pendingAction)
        std::exchange(m_pendingAction, {})();
}

void ImportPresenter::saveMapping()
{
    m_saveTimer.stop();
    if (const WriteResult result = m_mappings.save(m_file.getPath(), m_options); !result)
        m_screen->setStatus(tr("The corrections could not be remembered. %1").arg(result.error()), Tone::Gold);
}

void ImportPresenter::exportMapping()
{
    const auto write = [bytes = MappingFile::serialize(m_options)](const QString &path) {
        OutputFiles::replaceFile(path, bytes);
    };
    FilePrompt(m_screen, tr("Save the mapping"))
        .saveFile(tr("mapping"), tr("Mapping file"), "json", write,
                  tr("To apply it from the command line: duelo-cli convert IN OUT --mapping FILE"));
}

/** Defers `onReady` while a correction is being applied, since m_file does not have it yet. */
void ImportPresenter::ensureKeysConfirmed(const std::function<void()> &onReady)
{
    if (m_reader.isBusy()) {
        m_pendingAction = [this, onReady] { ensureKeysConfirmed(onReady); };
    } else if (hasAmbiguousKeys(m_file)) {
        m_screen->askKeyBase();
    } else if (m_file.countUnconfirmedKeys() > 0) {
        m_screen->askToConfirmKeys(m_file.countUnconfirmedKeys(), [this, onReady] {
            m_file.confirmKeys();
            onReady();
        });
    } else {
        onReady();
    }
}

void ImportPresenter::saveAs(const std::function<void()> &onReady)
{
    const auto showSaved = [this, onReady](const BankFile &read) {
        show(read, true);
        m_screen->setStatus(tr("Saved"), Tone::Right);
        saveMapping();
        if (onReady)
            onReady();
    };
    const auto readSaved = [this, showSaved](const BankDocumentFile &saved) {
        BankLoader::readWithSource(m_screen, BankFile(saved.getPath()), showSaved);
    };
    BankLoader::open(m_screen, m_file.withoutSource(), [this, readSaved](const BankDocumentFile &documentFile) {
        BankSaver(m_screen, documentFile, readSaved).saveAs();
    });
}

} // namespace duelo
