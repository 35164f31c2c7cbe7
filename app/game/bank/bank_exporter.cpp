#include "app/game/bank/bank_exporter.h"

#include "app/game/shared/background_job.h"
#include "app/game/shared/file_prompt.h"
#include "core/formats/questions/bank_writer.h"
#include "core/formats/questions/parsing/notes.h"
#include "core/render/blocks/block_layout.h"
#include "core/render/pdf/printed_test.h"
#include "ui/bank/problem_list.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"
#include "ui/window/dialog.h"

#include <QDir>

namespace duelo {
namespace {

QString joinPathLines(const QStringList &paths)
{
    return QDir::toNativeSeparators(paths.join('\n'));
}

} // namespace

BankExporter::BankExporter(QWidget *owner, QString source, QuestionBank bank)
    : m_owner(owner), m_source(std::move(source)), m_bank(std::move(bank))
{
}

void BankExporter::showExportDialog(QWidget *owner, const QString &source, const QuestionBank &all,
                                    const QuestionBank &listed)
{
    if (all.getQuestions().isEmpty()) {
        Dialog::tell(owner, tr("Nothing to export"), tr("Write a question first."));
        return;
    }
    auto *dialog = new Dialog(owner, "folder", tr("Export"));
    dialog->setBoxWidth(920);
    ChoiceRow *scope = nullptr;
    if (!listed.getQuestions().isEmpty() && listed.getQuestions().size() < all.getQuestions().size()) {
        scope = new ChoiceRow(tr("Which questions"),
                              {tr("All questions (%L1)").arg(all.getQuestions().size()),
                               tr("Only those listed or selected (%L1)").arg(listed.getQuestions().size())});
        dialog->body()->addWidget(scope);
    }
    const auto addTile = [&](Button *tile, const QString &hint, const WritableFormat *format) {
        tile->setHint(hint);
        const auto startExport = [=] {
            const BankExporter exporter(owner, source, scope && scope->current() == 1 ? listed : all);
            if (format)
                exporter.exportFormat(*format);
            else
                exporter.exportTest({}, {}, 1, {});
        };
        dialog->addTile(tile, startExport, !format);
    };
    for (const WritableFormat *format : getWritableFormats()) {
        const QString symbol = format == getQuestionFormats().first() ? "sword" : "folder";
        addTile(new Button(format->getName(), Button::Look::Tile, symbol), getFormatHint(*format), format);
    }
    addTile(new Button(tr("Printable test"), Button::Look::Tile, "book"),
            tr("Two PDF files: the test, and its key with the explanations"), nullptr);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->open();
}

QString BankExporter::getFormatHint(const WritableFormat &format)
{
    const QString hint = format.getNotesStorage() == NotesStorage::Inline ? tr(".%1, with topics and explanations")
                         : format.getNotesStorage() == NotesStorage::Sidecar
                             ? tr(".%1, with a file of notes beside it")
                             : tr(".%1, with no topics or explanations");
    return hint.arg(format.getExtensions().first());
}

void BankExporter::exportFormat(const WritableFormat &format) const
{
    const auto mode = BackgroundJob::chooseMode(m_bank.getQuestions().size(), BackgroundJob::Mode::Cancellable);
    BackgroundJob::run(m_owner, tr("Exporting"), mode, [*this, &format](BackgroundJob &) {
        return [*this, &format, writer = BankWriter(m_bank, format, renderDiagramPng)] {
            if (writer.getProblems().isEmpty())
                askForPath(writer, format);
            else
                confirmLosses(writer, format);
        };
    });
}

void BankExporter::confirmLosses(const BankWriter &writer, const WritableFormat &format) const
{
    const Dialog::Reply onConfirmed = [*this, writer, &format] { askForPath(writer, format); };
    auto *list = new ProblemList(Numbering::Questions);
    list->present(writer.getProblems());
    list->confirmLosses(m_owner, tr("%1 cannot hold everything").arg(format.getName()),
                        tr("Nothing was written yet. This is what the exported file would lose."), tr("Export anyway"),
                        writer.getQuestions().isEmpty() ? nullptr : onConfirmed);
}

void BankExporter::askForPath(const BankWriter &writer, const WritableFormat &format) const
{
    const auto mode = BackgroundJob::chooseMode(m_bank.getQuestions().size(), BackgroundJob::Mode::Cancellable);
    FilePrompt(m_owner, tr("Save as"), m_source)
        .choosePath(tr("my-questions"), {{format.getName(), format.getExtensions().first()}},
                    [*this, writer, mode](const QString &path) {
                        BackgroundJob::run(m_owner, tr("Exporting"), mode, [*this, writer, path](BackgroundJob &) {
                            return [*this, files = writer.createOutputFiles(path)] { confirmAndWrite(files, {}); };
                        });
                    });
}

void BankExporter::exportPaperTest(QWidget *owner, const Questions &questions, const QString &title,
                                   const QString &classLabel, int versionCount,
                                   const std::function<void(const PrintedTest &)> &onWritten)
{
    BankExporter(owner, {}, QuestionBank(questions)).exportTest(title, classLabel, versionCount, onWritten);
}

/** An empty `title` defaults to the file's base name. */
void BankExporter::exportTest(const QString &title, const QString &classLabel, int versions,
                              const std::function<void(const PrintedTest &)> &onWritten) const
{
    FilePrompt(m_owner, tr("Save as"), m_source)
        .choosePath(tr("test"), {{"PDF", "pdf"}}, [=, *this](const QString &path) {
            BackgroundJob::run(m_owner, tr("Exporting"), BackgroundJob::Mode::Cancellable, [=, *this](BackgroundJob &) {
                PrintedTest test(title.isEmpty() ? QFileInfo(path).completeBaseName() : title, m_bank.getQuestions(),
                                 versions);
                test.setClassLabel(classLabel);
                QString remark =
                    versions == 1 && test.isShuffled()
                        ? tr("The alternatives were shuffled, since the right one was mostly in the same place.")
                        : QString();
                std::function<void()> notify;
                if (onWritten) {
                    notify = std::bind_front(onWritten, test);
                    remark = (remark + ' ' + tr("After the test, open its column under \"Marks\" to type the answers."))
                                 .trimmed();
                }
                return
                    [*this, files = test.createFiles(path), remark, notify] { confirmAndWrite(files, remark, notify); };
            });
        });
}

void BankExporter::confirmAndWrite(const OutputFiles &files, const QString &remark,
                                   const std::function<void()> &onWritten) const
{
    const QStringList existing = files.findExistingPaths();
    const auto isSource = [this](const QString &path) {
        return QFileInfo(path) == QFileInfo(m_source) || QFileInfo(path) == QFileInfo(Notes::getSidecarPath(m_source));
    };
    if (!m_source.isEmpty() && std::any_of(existing.begin(), existing.end(), isSource))
        Dialog::tell(m_owner, tr("Nothing was exported"),
                     tr("That would replace the bank that is open, or its notes. Choose another name."));
    else if (existing.isEmpty())
        write(files, Overwrite::No, remark, onWritten);
    else
        Dialog::confirm(m_owner, tr("Replace what is there?"), joinPathLines(existing), tr("Replace"),
                        [*this, files, remark, onWritten] { write(files, Overwrite::Yes, remark, onWritten); });
}

void BankExporter::write(const OutputFiles &files, Overwrite overwrite, const QString &remark,
                         const std::function<void()> &onWritten) const
{
    const auto mode = BackgroundJob::chooseMode(m_bank.getQuestions().size(), BackgroundJob::Mode::Uninterruptible);
    BackgroundJob::run(
        m_owner, tr("Exporting"), mode, [owner = m_owner, files, overwrite, remark, onWritten](BackgroundJob &) {
            files.write(overwrite);
            return [owner, onWritten, text = (joinPathLines(files.getPaths()) + "\n\n" + remark).trimmed()] {
                if (onWritten)
                    onWritten();
                Dialog::announce(owner, tr("Exported"), text);
            };
        });
}

} // namespace duelo
