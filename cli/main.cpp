#include <csignal>
#include <exception>
#include <new>

#include "commands/commands.hpp"
#include "console.hpp"

namespace gridfate::cli {
namespace {

void add_commands(Command& program) {
  add_seats_command(program);
  add_patrol_command(program);
  add_life_command(program);
  add_generate_command(program);
  add_why_command(program);
  add_compare_command(program);
  add_check_command(program);
  add_suite_command(program);
}

Exit run(int argc, const char* const* argv) {
  try {
    return run_command_line(argc, argv, add_commands);
  } catch (const std::bad_alloc&) {
    note("not enough memory for this map");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return Exit::error;
}

}  // namespace
}  // namespace gridfate::cli

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends us quietly, even if our parent ignores it.
  return static_cast<int>(gridfate::cli::run(argc, argv));
}
