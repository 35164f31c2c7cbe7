#include "app/game/bank/bank_saver.h"

#include "app/game/shared/background_job.h"
#include "app/game/shared/file_prompt.h"
#include "core/formats/questions/format_list.h"
#include "ui/bank/problem_list.h"
#include "ui/window/dialog.h"

namespace duelo {

BankSaver::BankSaver(QWidget *owner, BankDocumentFile file, Saved onSaved)
    : m_owner(owner), m_file(std::move(file)), m_onSaved(std::move(onSaved))
{
}

void BankSaver::save() const
{
    if (m_file.needsSaveAs())
        saveAs();
    else
        write({}, Overwrite::No);
}

void BankSaver::saveAs() const
{
    if (m_file.canKeepUnparsedLines())
        askForPath();
    else
        confirmLosses([*this] { askForPath(); });
}

void BankSaver::confirmLosses(const std::function<void()> &onReady) const
{
    if (m_file.getDocument().getUnparsedLines().isEmpty()) {
        onReady();
        return;
    }
    auto *list = new ProblemList(Numbering::Lines);
    list->present(m_file.getDocument().getUnparsedLines());
    list->confirmLosses(m_owner, tr("Some lines will be left out"),
                        tr("These could not be read as questions, so the new file will not have them."),
                        tr("Save without them"), onReady);
}

/** A file keeps its format. An unsaved bank defaults to Markdown if it has multi-line statements. */
bool BankSaver::prefersMarkdown() const
{
    if (!m_file.getPath().isEmpty())
        return m_file.getPath().endsWith(".md", Qt::CaseInsensitive);
    return std::ranges::any_of(m_file.getDocument().getQuestions(),
                               [](const Question &question) { return question.getStatement().contains('\n'); });
}

void BankSaver::askForPath() const
{
    QList<FilePrompt::FileType> types = {{getWritableFormats().first()->getName(), "csv"}, {"Markdown", "md"}};
    if (prefersMarkdown())
        types.swapItemsAt(0, 1);
    FilePrompt(m_owner, tr("Save as"), m_file.getPath())
        .choosePath(tr("my-questions"), types, [*this](const QString &path) { writeAs(path); });
}

/** Unparsed lines are dropped when the format changes, so that needs confirmation. */
void BankSaver::writeAs(const QString &path) const
{
    if (m_file.canKeepUnparsedLines() && !m_file.canKeepUnparsedLinesIn(path))
        confirmLosses([*this, path] { write(path, Overwrite::No); });
    else
        write(path, Overwrite::No);
}

void BankSaver::write(const QString &path, Overwrite overwrite) const
{
    const auto mode =
        BackgroundJob::chooseMode(m_file.getDocument().getQuestions().size(), BackgroundJob::Mode::Uninterruptible);
    BackgroundJob::run(m_owner, tr("Saving"), mode,
                       [*this, path, overwrite](BackgroundJob &) -> BackgroundJob::Completion {
                           BankDocumentFile file = m_file;
                           try {
                               if (path.isEmpty())
                                   file.save(overwrite);
                               else
                                   file.saveAs(path, overwrite);
                           } catch (const OverwriteConflict &conflict) {
                               return [*this, path, reason = conflict.getMessage()] { askToOverwrite(path, reason); };
                           }
                           return [onSaved = m_onSaved, file] { onSaved(file); };
                       });
}

void BankSaver::askToOverwrite(const QString &path, const QString &reason) const
{
    auto *dialog = new Dialog(m_owner, "warning", tr("Replace the file?"),
                              reason + ' ' + tr("What is replaced is kept in a copy whose name ends in .bak."));
    dialog->addButton(tr("Replace"), Button::Look::Plain, [*this, path] { write(path, Overwrite::Yes); });
    dialog->addButton(tr("Another name…"), Button::Look::Plain, [*this] { askForPath(); });
    dialog->addButton(tr("Cancel"), Button::Look::Main);
    dialog->open();
}

} // namespace duelo
