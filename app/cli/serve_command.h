#pragma once

#include "app/cli/command.h"

namespace duelo {

/** duelo-cli serve: offers the arena over HTTP until it is interrupted. */
class ServeCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ServeCommand)

public:
    static constexpr int DefaultPort = 8080;    ///< Without --port or PORT.
    static constexpr int DefaultGenerated = 10; ///< Without AUTO_GENERATE_QUANTITY.

    /** "serve". */
    QString getName() const override { return "serve"; }

    /** Its line in the list of commands. */
    QString getSummary() const override { return tr("Offers the arena over HTTP, on this computer only."); }

    /** Declares --port, --api, --seed, --data-dir, --delay-ms and --routes. */
    void declareOptions(QCommandLineParser &parser) const override;

    /** Prints the address, and serves until SIGINT or SIGTERM. */
    ExitCode run(const QCommandLineParser &parser) override;
};

} // namespace duelo
