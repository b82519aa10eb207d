// `gridfate check`: tests a solver in any language.
#include <cstdlib>
#include <filesystem>
#include <memory>

#include <nlohmann/json.hpp>

#include "check/examination.hpp"
#include "commands/commands.hpp"
#include "commands/puzzle_io.hpp"
#include "console.hpp"
#include "os/interrupt.hpp"
#include "report/check.hpp"
#include "runner/by_hand.hpp"
#include "runner/by_program.hpp"

namespace gridfate::cli {
namespace {

using diagnose::Findings;
using diagnose::Result;
using diagnose::Seconds;

constexpr const char* check_examples = R"(Examples:
  gridfate check patrol -- python3 day06.py     it reads standard input, or a file that is there
  gridfate check seats --part 2 -- ./day11 {}   it takes a path
  gridfate check patrol --by-hand --part 2      you run it yourself, on each map

The solver runs in a copy of the current folder, but with all your rights: this is no sandbox.)";

struct CheckOptions {
  SolverOptions solver;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> input;
  std::optional<std::string> save;
  bool by_hand = false;
  bool json = false;
};

Seconds parse_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds > 0 && seconds <= 86'400) return Seconds(seconds);
  throw std::invalid_argument("'" + text + "' is not a number of seconds above 0, up to 86400");
}

SolverOptions checked(const CheckOptions& options) {
  SolverOptions solver = options.solver;
  diagnose::Plan& plan = solver.plan;
  plan.seed = options.seed.value_or(plan.seed);
  if (options.by_hand && !plan.only_part) throw std::invalid_argument("--by-hand needs --part");
  if (!options.by_hand && solver.command.empty()) {
    throw std::invalid_argument(
        "name the solver after --, as in: -- python3 solver.py; or run it yourself, with "
        "--by-hand");
  }
  if (options.save && std::filesystem::exists(std::filesystem::symlink_status(*options.save))) {
    throw std::invalid_argument("--save: " + *options.save + " exists already; choose a new name");
  }
  if (options.input) {
    plan.own_input = read_map(MapFile(*options.input), plan.puzzle);
    if (!diagnose::shape_of(*plan.own_input)) {
      throw std::invalid_argument(*options.input + " has no answer, as its seats never settle");
    }
  }
  return solver;
}

Exit run(const CheckOptions& options) {
  const SolverOptions solver = checked(options);
  const InterruptGuard guard;
  const Findings findings = options.by_hand ? check_by_hand(solver.plan, options.save, options.json)
                                            : check_program(solver);
  if (options.json) {
    print(to_json(findings).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
  } else {
    print_paragraphs(describe(findings));
  }
  if (options.save && findings.failure && !options.by_hand) {
    write_new_file(*options.save, diagnose::text_of(findings.failure->seen.map));
    note("saved the map as " + *options.save);
  }
  if (findings.verdict == Result::unusable) return Exit::error;
  return findings.verdict == Result::passed ? Exit::done : Exit::negative;
}

}  // namespace

void add_check_command(Command& program) {
  const auto options = std::make_shared<CheckOptions>();
  SolverOptions& solver = options->solver;
  const auto into = [](std::optional<std::string>& target) {
    return [&target](const std::string& value) { target = value; };
  };
  Command command = program.add(
      "check", "Test your own solver, and find a small map that it fails on", check_examples);
  declare_puzzle(command, solver.plan.puzzle);
  command.rest("COMMAND", solver.command, "After --, the solver; {} stands for the map's path");
  command.flag("--by-hand", options->by_hand, "Run the solver yourself, and type each answer");
  command.number("--part", solver.plan.only_part, 1, 2,
                 "Check only this part (default: all that it prints)");
  command.option("--file", "FILE", into(solver.file),
                 "The path that the solver opens (default: found)");
  command.option("--embedded", "FILE", into(solver.embedded),
                 "The source that has the map pasted in (default: found)");
  command.option(
      "--size", "WxH",
      [&solver](const std::string& text) {
        const auto [width, height] = parse_size(text);
        solver.plan.size = {width, height};
        require_holdable(*solver.plan.size);
      },
      "Keep the maps to this size (default: only if the solver needs it)");
  command.option("--pattern", "REGEX", into(solver.pattern),
                 "Where the answers are: a group for each part (default: learnt)");
  command.option("--input", "FILE", into(options->input),
                 "The puzzle-size map to try (default: the solver's own, or a new one)");
  command.option("--save", "FILE", into(options->save), "Write the failing map to a new file");
  command.number("--seed", options->seed, 0, std::numeric_limits<std::uint64_t>::max(),
                 "The seed of the random maps (default: 1)");
  command.option(
      "--timeout", "S",
      [&solver](const std::string& text) { solver.timeout = parse_seconds(text); },
      "The seconds that one run may take (default: by the solver's pace)");
  command.flag("--strict", solver.plan.strict,
               "Fail for a missing part, or a time-out at puzzle size");
  command.flag("--json", options->json, "Print one JSON object");
  command.exclude("--file", {"--embedded"});
  command.exclude("--by-hand", {"COMMAND", "--file", "--embedded", "--pattern", "--timeout"});
  command.on_run([options] { return run(*options); });
}

}  // namespace gridfate::cli
