// gridfate suite
#include "commands/commands.hpp"

namespace gridfate::cli {

void add_suite_command(Command& /*program*/) {}

}  // namespace gridfate::cli
