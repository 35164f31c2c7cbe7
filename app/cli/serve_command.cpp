#include "app/cli/serve_command.h"

#include "core/network/arena/arena_service.h"
#include "core/network/arena/sqlite_arena_store.h"

#include <QRandomGenerator>

#include <atomic>
#include <csignal>
#include <limits>
#include <thread>

namespace duelo {
namespace {

std::atomic<bool> serveInterrupted = false;

ServerSettings loadServerSettings(const QCommandLineParser &parser)
{
    ServerSettings settings(".env");
    if (parser.isSet("port"))
        settings.setFlag("PORT", parser.value("port"));
    for (const QString flag : {"api", "seed", "delay-ms"}) {
        if (parser.isSet(flag))
            settings.setFlag("--" + flag, parser.value(flag));
    }
    return settings;
}

std::unique_ptr<ArenaStore> openArenaStore(const QCommandLineParser &parser)
{
    if (parser.isSet("data-dir"))
        return std::make_unique<SqliteArenaStore>(parser.value("data-dir"));
    return std::make_unique<ArenaStore>();
}

} // namespace

void ServeCommand::declareOptions(QCommandLineParser &parser) const
{
    parser.addOptions({
        {"port", tr("Port on 127.0.0.1: %1 by default, or 0 for any free one.").arg(DefaultPort), "N"},
        {"api", tr("Dialect at the root: rounds (the default) or simple."), "rounds|simple"},
        {"seed", tr("Makes battles and generated characters repeatable."), "N"},
        {"data-dir", tr("Keeps characters and battles in this folder."), "DIR"},
        {"delay-ms", tr("Adds a random wait of up to N ms to each request."), "N"},
        {"routes", tr("Lists the routes and exits.")},
    });
}

ExitCode ServeCommand::run(const QCommandLineParser &parser)
{
    if (!parser.positionalArguments().isEmpty())
        return reportFailure(tr("serve takes only options. See \"duelo-cli serve --help\"."));
    const ServerSettings settings = loadServerSettings(parser);
    const qint64 port = settings.getInteger("PORT", std::numeric_limits<quint16>::max()).value_or(DefaultPort);
    const auto seed = static_cast<quint32>(settings.getInteger("--seed", std::numeric_limits<quint32>::max())
                                               .value_or(QRandomGenerator::global()->generate()));
    const qint64 generated =
        settings.getString("AUTO_GENERATE_CHARACTER") == "1"
            ? settings.getInteger("AUTO_GENERATE_QUANTITY", ArenaRegistry::MaxCharacters).value_or(DefaultGenerated)
            : 0;
    ServerLog log(settings);
    ArenaRegistry registry(openArenaStore(parser), seed);
    ArenaService service(registry, log, settings);
    if (parser.isSet("routes")) {
        getOutput() << service.listRoutes().join('\n') << '\n';
        return ExitCode::Success;
    }

    std::unique_ptr<HttpServer> listener = service.listen(static_cast<int>(port));
    registry.generateCharacters(static_cast<int>(generated));
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { serveInterrupted = true; });
    log.logInfo(tr("The arena is open (characters: %1; seed: %2). Ctrl+C closes it.")
                    .arg(registry.getCharacters().size())
                    .arg(seed));
    getOutput() << "http://127.0.0.1:" << listener->getPort() << Qt::endl;
    listener->start();
    while (!serveInterrupted)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    listener.reset();
    log.logInfo(tr("The arena is closed."));
    return ExitCode::Success;
}

} // namespace duelo
