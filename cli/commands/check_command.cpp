// `gridfate check`: tests a solver in any language.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <system_error>

#include "commands/commands.hpp"
#include "commands/puzzle_io.hpp"
#include "console.hpp"
#include "runner/check_report.hpp"

namespace gridfate::cli {
namespace {

constexpr const char* examples = R"(Examples:
  gridfate check patrol -- python3 day06.py                    it reads standard input
  gridfate check patrol --file input.txt -- python3 day06.py   it opens input.txt
  gridfate check seats --part 2 -- ./day11 {}                  it takes a path

The solver runs in a copy of the current folder, but with all your rights: this is no sandbox.)";

struct Options {
  CheckPlan plan;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> input;
  std::optional<std::string> save;
  bool json = false;
};

Seconds parse_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds > 0 && seconds <= 86'400) return Seconds(seconds);
  throw std::invalid_argument("'" + text + "' is not a number of seconds above 0, up to 86400");
}

// Writes a file that must be new, so that a slip cannot cost the user their input.
void save_map(const std::string& path, const diagnose::Map& map) {
  std::FILE* const file = std::fopen(path.c_str(), "wx");
  const bool written = file != nullptr && std::fputs(diagnose::text_of(map).c_str(), file) >= 0;
  if (!file || std::fclose(file) != 0 || !written) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path);
  }
  note("saved the map as " + path);
}

Exit run(const Options& options) {
  CheckPlan plan = options.plan;
  plan.seed = options.seed.value_or(plan.seed);
  if (plan.command.empty()) {
    throw std::invalid_argument("name the solver after --, as in: -- python3 solver.py");
  }
  if (options.save && std::filesystem::exists(*options.save)) {
    throw std::invalid_argument("--save: " + *options.save + " exists already; choose a new name");
  }
  if (options.input) {
    plan.own_input = read_map(MapFile(*options.input), plan.puzzle);
    if (!diagnose::shape_of(*plan.own_input)) {
      throw std::invalid_argument(*options.input + " has no answer, as its seats never settle");
    }
  }

  const Findings findings = examine(plan);
  if (options.json) {
    print(report_as_json(plan, findings));
  } else {
    print_paragraphs(report_in_words(plan, findings));
  }
  if (options.save && findings.failure) save_map(*options.save, findings.failure->seen.map);
  if (findings.unusable) return Exit::error;
  return findings.failure ? Exit::negative : Exit::done;
}

}  // namespace

void add_check_command(Command& program) {
  const auto options = std::make_shared<Options>();
  CheckPlan& plan = options->plan;
  const auto into = [](std::optional<std::string>& target) {
    return [&target](const std::string& value) { target = value; };
  };
  Command command =
      program.add("check", "Test your own solver, and find a small map that it fails on", examples);
  declare_puzzle(command, plan.puzzle);
  command.rest("COMMAND", plan.command, "After --, the solver; {} stands for the map's path");
  command.number("--part", plan.part, 1, 2, "Check only this part (default: all that it prints)");
  command.option("--file", "NAME", into(plan.file), "The path that the solver opens");
  command.option("--pattern", "REGEX", into(plan.pattern),
                 "Where the answers are: a group for each part (default: learnt)");
  command.option("--input", "FILE", into(options->input),
                 "Try your own input in place of a generated puzzle-size map");
  command.option("--save", "FILE", into(options->save), "Write the failing map to a new file");
  command.number("--seed", options->seed, 0, std::numeric_limits<std::uint64_t>::max(),
                 "The seed of the random maps (default: 1)");
  command.option(
      "--timeout", "S", [&plan](const std::string& text) { plan.timeout = parse_seconds(text); },
      "The seconds that one run may take (default: by the solver's pace)");
  command.flag("--json", options->json, "Print one JSON object");
  command.on_run([options] { return run(*options); });
}

}  // namespace gridfate::cli
