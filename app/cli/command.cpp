#include "app/cli/command.h"

namespace duelo {

QTextStream &Command::getOutput()
{
    static QTextStream stream(stdout);
    return stream;
}

ExitCode Command::reportFailure(const QString &message)
{
    printError(message);
    return ExitCode::Failed;
}

void Command::printError(const QString &message)
{
    QTextStream(stderr) << message << '\n';
}

} // namespace duelo
