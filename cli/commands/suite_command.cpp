// `gridfate suite`: maps and a key, for a teacher or a test runner.
#include <filesystem>
#include <memory>

#include "commands/commands.hpp"
#include "commands/puzzle_io.hpp"
#include "console.hpp"
#include "report/suite.hpp"

namespace gridfate::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* suite_examples = R"(Examples:
  gridfate suite patrol day06-tests               the witnesses, 5 inputs and key.json
  gridfate suite seats class --inputs 30 --seed 7   an input for each student)";

struct SuiteOptions {
  diagnose::Puzzle puzzle{};
  fs::path folder;
  std::optional<int> inputs;
  std::optional<std::uint64_t> seed;
};

Exit run(const SuiteOptions& options) {
  const fs::path& folder = options.folder;
  if (folder.empty() ||
      (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))) {
    throw std::invalid_argument("'" + folder.string() +
                                "' is not an empty folder; choose a new name");
  }
  const int inputs = options.inputs.value_or(5);
  const std::vector<diagnose::SuiteMap> suite = [&] {
    ProgressLine progress("suite");
    return make_suite(options.puzzle, inputs, options.seed.value_or(1), progress.execution(0));
  }();
  fs::create_directories(folder);
  for (const diagnose::SuiteMap& each : suite) {
    write_new_file(folder / each.file, diagnose::text_of(each.map));
  }
  write_new_file(folder / "key.json", key_in_json(suite));
  print("Wrote " + counted(inputs, "input") + ", " + std::to_string(std::ssize(suite) - inputs) +
        " witnesses and key.json to " + printable(folder.string()) + ".\n");
  return Exit::done;
}

}  // namespace

void add_suite_command(Command& program) {
  const auto options = std::make_shared<SuiteOptions>();
  Command command =
      program.add("suite", "Write test maps and their key to a folder", suite_examples);
  declare_puzzle(command, options->puzzle);
  command.option(
      "FOLDER", "FOLDER", [&folder = options->folder](const std::string& name) { folder = name; },
      "A new or empty folder");
  command.require("FOLDER");
  command.number("--inputs", options->inputs, 0, diagnose::most_suite_inputs,
                 "How many puzzle-size inputs (default: 5)");
  command.number("--seed", options->seed, 0, std::numeric_limits<std::uint64_t>::max(),
                 "The same seed gives the same inputs everywhere (default: 1)");
  command.on_run([options] { return run(*options); });
}

}  // namespace gridfate::cli
