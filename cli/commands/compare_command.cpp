// gridfate compare
#include "commands/commands.hpp"

namespace gridfate::cli {

void add_compare_command(Command& /*program*/) {}

}  // namespace gridfate::cli
