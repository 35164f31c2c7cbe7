#pragma once

#include "core/bank/read_options.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

class QThread;

namespace duelo {

class ProgressDialog;

/** Runs work without blocking the window: synchronously if it is short, else on a thread behind a progress dialog. */
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /** How the work is run. */
    enum class Mode {
        Synchronous,     ///< Before run() returns.
        Cancellable,     ///< On a thread. "Cancel", or closing the window, interrupts it.
        Uninterruptible, ///< On a thread, without cancellation: for writing files.
    };

    /** Handles the result, on the GUI thread. */
    using Completion = std::function<void()>;

    /** The work. It must touch no widget and own all that it reads. A Failure that it throws is shown to the user. */
    using Work = std::function<Completion(BackgroundJob &job)>;

    /** Runs `work`, then its Completion unless `owner` was destroyed or the user cancelled. */
    static void run(QWidget *owner, const QString &title, Mode mode, const Work &work,
                    const Completion &onCancelled = {});

    /** Synchronous for up to 1000 questions, else `slowMode`. */
    static Mode chooseMode(qsizetype questionCount, Mode slowMode)
    {
        return questionCount <= 1000 ? Mode::Synchronous : slowMode;
    }

    /** Whether `window` shows the progress dialog of a job. */
    static bool showsProgress(const QWidget &window);

    /** Interrupts work that may be cancelled, and waits for the thread. */
    ~BackgroundJob() override;

    /** Returns `options` with callbacks for this job's progress and cancellation. */
    ReadOptions attachTo(ReadOptions options);

    /** Sets the progress to `percent`, from the worker thread. @return false once the user has cancelled. */
    bool reportProgress(int percent);

private:
    explicit BackgroundJob(QWidget *owner);
    void start(const QString &title, Mode mode, const Work &work, const Completion &onCancelled);
    Completion tryWork(const Work &work);

    QPointer<QWidget> m_owner;
    QPointer<ProgressDialog> m_dialog;
    std::unique_ptr<QThread> m_thread;
    bool m_cancellable = false;
    bool m_cancelled = false;
    Completion m_completion;
};

} // namespace duelo
