#include "app/cli/check_command.h"
#include "app/cli/command.h"
#include "app/cli/convert_command.h"
#include "app/cli/report_command.h"
#include "app/cli/serve_command.h"

namespace duelo {

std::vector<std::unique_ptr<Command>> createCommands()
{
    std::vector<std::unique_ptr<Command>> commands;
    // Question files
    commands.push_back(std::make_unique<CheckCommand>());
    commands.push_back(std::make_unique<ConvertCommand>());

    // Records
    commands.push_back(std::make_unique<ReportCommand>());

    // The arena service
    commands.push_back(std::make_unique<ServeCommand>());

    return commands;
}

} // namespace duelo
