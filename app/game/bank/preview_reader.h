#pragma once

#include "app/game/bank/bank_file.h"

#include <QThread>

#include <functional>
#include <memory>

namespace duelo {

/** Reads a file again after each correction, without blocking input. Only the result of the last request is delivered.
 */
class PreviewReader : public QObject {
public:
    /** Receives a file that has been read, on the GUI thread. */
    using Callback = std::function<void(const BankFile &)>;

    /** Starts idle. */
    explicit PreviewReader(Callback onReady) : m_onReady(std::move(onReady)) {}

    /** Interrupts a running read and waits for its thread. */
    ~PreviewReader() override;

    /** Reads `file`: before returning if `previous`, an earlier read of it, was short; otherwise on a thread. */
    void read(const BankFile &file, const BankFile &previous);

    /** Discards the requested read. */
    void cancel();

    /** Whether a requested read has not been delivered yet. */
    bool isBusy() const { return m_request.has_value(); }

private:
    void startThread();

    Callback m_onReady;
    std::optional<BankFile> m_request;
    std::unique_ptr<QThread> m_thread;
    bool m_isSuperseded = false;
};

} // namespace duelo
