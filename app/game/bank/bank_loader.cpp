#include "app/game/bank/bank_loader.h"

#include "app/game/shared/background_job.h"
#include "core/formats/questions/bank_document_file.h"

namespace duelo {
namespace {

BackgroundJob::Mode chooseReadMode(const BankFile &file)
{
    return file.isSmall() ? BackgroundJob::Mode::Synchronous : BackgroundJob::Mode::Cancellable;
}

} // namespace

void BankLoader::read(QWidget *owner, const BankFile &file, const std::function<void(const BankFile &)> &onReady)
{
    BackgroundJob::run(owner, tr("Reading %1").arg(file.getName()), chooseReadMode(file),
                       [file, onReady](BackgroundJob &job) {
                           BankFile copy = file;
                           copy.read(job.attachTo(file.getOptions()));
                           return std::bind(onReady, copy);
                       });
}

void BankLoader::readWithSource(QWidget *owner, const BankFile &file,
                                const std::function<void(const BankFile &)> &onReady)
{
    ReadOptions options = file.getOptions();
    options.setKeepsSource(true);
    read(owner, file.withOptions(options), onReady);
}

void BankLoader::open(QWidget *owner, const BankFile &file,
                      const std::function<void(const BankDocumentFile &)> &onReady)
{
    BackgroundJob::run(
        owner, tr("Reading %1").arg(file.getName()), chooseReadMode(file),
        [file, onReady](BackgroundJob &job) { return std::bind(onReady, file.open(job.attachTo(file.getOptions()))); });
}

} // namespace duelo
