#include "app/game/shared/background_job.h"

#include "core/model/failure.h"
#include "ui/window/progress_dialog.h"

#include <QThread>

namespace duelo {

BackgroundJob::BackgroundJob(QWidget *owner) : m_owner(owner) {}

BackgroundJob::~BackgroundJob()
{
    if (m_cancellable)
        m_thread->requestInterruption();
    if (m_thread)
        m_thread->wait();
}

void BackgroundJob::run(QWidget *owner, const QString &title, Mode mode, const Work &work,
                        const Completion &onCancelled)
{
    if (mode == Mode::Synchronous) {
        BackgroundJob(owner).tryWork(work)();
        return;
    }
    auto *job = new BackgroundJob(owner);
    job->setParent(owner->window());
    job->start(title, mode, work, onCancelled);
}

bool BackgroundJob::showsProgress(const QWidget &window)
{
    const QList<ProgressDialog *> dialogs = window.findChildren<ProgressDialog *>(Qt::FindDirectChildrenOnly);
    return std::any_of(dialogs.begin(), dialogs.end(), std::mem_fn(&QWidget::isVisible));
}

void BackgroundJob::start(const QString &title, Mode mode, const Work &work, const Completion &onCancelled)
{
    const Dialog::Reply cancel = [this, onCancelled] {
        m_cancelled = true;
        m_thread->requestInterruption();
        if (onCancelled)
            onCancelled();
    };
    m_cancellable = mode == Mode::Cancellable;
    m_dialog = new ProgressDialog(m_owner, title, m_cancellable ? cancel : nullptr);
    m_dialog->open();
    m_thread.reset(QThread::create([this, work] { m_completion = tryWork(work); }));
    connect(m_thread.get(), &QThread::finished, this, [this] {
        if (m_dialog && !m_cancelled)
            m_dialog->dismiss();
        if (m_owner && !m_cancelled)
            m_completion();
        deleteLater();
    });
    m_thread->start();
}

BackgroundJob::Completion BackgroundJob::tryWork(const Work &work)
{
    try {
        return work(*this);
    } catch (const Failure &failure) {
        return [this, message = failure.getMessage()] { Dialog::tell(m_owner, tr("That did not work"), message); };
    }
}

ReadOptions BackgroundJob::attachTo(ReadOptions options)
{
    if (!m_thread)
        return options;
    options.setCancelCallback([this] { return m_thread->isInterruptionRequested(); });
    options.setProgressCallback([this](int percent) { reportProgress(percent); });
    return options;
}

bool BackgroundJob::reportProgress(int percent)
{
    QMetaObject::invokeMethod(this, [this, percent] {
        if (m_dialog)
            m_dialog->setProgress(percent);
    });
    return !m_thread->isInterruptionRequested();
}

} // namespace duelo
