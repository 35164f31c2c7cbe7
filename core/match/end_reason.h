#pragma once

#include <QCoreApplication>
#include <QList>

namespace duelo {

/** Why a match ended, in a language-independent form that is stored and translated only for display. */
class EndReason {
    Q_DECLARE_TR_FUNCTIONS(EndReason)

public:
    /** `cause` is a stable identifier such as "life". `arguments` are the seat or the numbers for its sentence. */
    explicit EndReason(QString cause, QList<int> arguments = {})
        : m_cause(std::move(cause)), m_arguments(std::move(arguments))
    {
    }

    /** The stable identifier. */
    const QString &getCause() const { return m_cause; }

    /** The values for %1 and %2 in the sentence. */
    const QList<int> &getArguments() const { return m_arguments; }

    /** The translated sentence, with `nicknames` by seat; empty for an unknown cause or missing arguments. */
    QString toString(const QStringList &nicknames) const;

private:
    QString m_cause;
    QList<int> m_arguments;
};

} // namespace duelo
