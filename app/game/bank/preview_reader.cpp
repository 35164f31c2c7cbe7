#include "app/game/bank/preview_reader.h"

namespace duelo {

PreviewReader::~PreviewReader()
{
    cancel();
    if (m_thread)
        m_thread->wait();
}

void PreviewReader::cancel()
{
    m_request.reset();
    m_isSuperseded = true;
    if (m_thread)
        m_thread->requestInterruption();
}

void PreviewReader::read(const BankFile &file, const BankFile &previous)
{
    constexpr int MaxSynchronousCount = 400;
    cancel();
    const QuestionBank &bank = previous.getBank();
    if (file.isSmall() && std::max(bank.getSourceLines().size(), bank.getQuestions().size()) <= MaxSynchronousCount) {
        BankFile result = file;
        result.read(file.getOptions());
        m_onReady(result);
        return;
    }
    m_request = file;
    if (!m_thread)
        startThread();
}

void PreviewReader::startThread()
{
    m_isSuperseded = false;
    const auto result = std::make_shared<BankFile>(m_request.value_or(BankFile()));
    m_thread.reset(QThread::create([result] { result->read(ReadOptions(result->getOptions())); }));
    const auto finish = [this, result] {
        m_thread->wait();
        m_thread.reset();
        if (!m_isSuperseded) {
            m_request.reset();
            m_onReady(*result);
        } else if (m_request) {
            startThread();
        }
    };
    connect(m_thread.get(), &QThread::finished, this, finish, Qt::QueuedConnection);
    m_thread->start();
}

} // namespace duelo
