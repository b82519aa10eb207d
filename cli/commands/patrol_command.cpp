// gridfate patrol
#include <iterator>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands/commands.hpp"
#include "commands/solve_options.hpp"

namespace gridfate::cli {
namespace {

constexpr const char* examples = R"(Examples:
  gridfate patrol input.txt                      both parts, in words
  gridfate patrol input.txt --part 2             just the number
  gridfate patrol input.txt --list               the loop obstructions, as ROW,COL
  gridfate patrol input.txt --watch              play it in the terminal
  gridfate patrol input.txt -o route.png         save the final picture
  gridfate patrol input.txt --obstruct 6,3 --part 1 --map
                                                 her route with one more obstacle)";

struct Options : SolveOptions {
  bool list = false;
  std::optional<Cell> obstruction;
};

// Part 2 is left out if it is not asked for.
struct Answers {
  PatrolResult patrol;
  std::optional<CellSet> obstructions;
};

Cell parse_cell(const std::string& text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string::npos) throw std::invalid_argument("'" + text + "' is not ROW,COL");
  return {parse_number(text.substr(0, comma), 0, max_side - 1),
          parse_number(text.substr(comma + 1), 0, max_side - 1)};
}

PatrolMap obstructed(PatrolMap map, const Options& options) {
  if (!options.obstruction) return map;
  if (map.obstacles().contains(*options.obstruction)) {
    throw std::invalid_argument("--obstruct: there is an obstacle there already");
  }
  try {
    map.set_obstacle(*options.obstruction);
  } catch (const std::logic_error& refusal) {
    throw std::invalid_argument(fmt::format("--obstruct: {}", refusal.what()));
  }
  return map;
}

Answers solve(const PatrolMap& map, const Options& options, const Execution& execution) {
  if (options.part == 1) return {run_patrol(map), std::nullopt};
  PatrolSolution solution = solve_patrol(map, execution);
  return {std::move(solution.patrol), std::move(solution.loop_obstructions)};
}

std::string draw(const PatrolMap& map, const Answers& answers) {
  std::string text = to_string(map);
  auto symbol = text.begin();
  for (int row = 0; row < map.height(); ++row, ++symbol) {
    for (int col = 0; col < map.width(); ++col, ++symbol) {
      if (answers.patrol.visited.contains({row, col})) *symbol = 'X';
      if (answers.obstructions && answers.obstructions->contains({row, col})) *symbol = 'O';
    }
  }
  return text;
}

std::string describe_fate(const PatrolResult& patrol) {
  const std::string place = fmt::format("{},{}", patrol.end.cell.row, patrol.end.cell.col);
  const auto steps_and_turns = [](std::int64_t steps, std::int64_t turns) {
    return fmt::format("{} and {}", counted(steps, "step"), counted(turns, "turn"));
  };
  if (patrol.fate == PatrolFate::leaves) {
    return fmt::format("the guard leaves {} at {} after {}", to_string(patrol.end.heading), place,
                       steps_and_turns(patrol.steps, patrol.turns));
  }
  if (patrol.loop_steps == 0) return "the guard is walled in, and turns on the spot for ever";
  return fmt::format("the guard never leaves: from {} she loops, in laps of {}", place,
                     steps_and_turns(patrol.loop_steps, patrol.loop_turns));
}

std::string describe(const Answers& answers) {
  const PatrolResult& patrol = answers.patrol;
  return fmt::format("Part 1: {} ({})\nPart 2: {}{}\n",
                     counted(patrol.visited.count(), "visited cell"), describe_fate(patrol),
                     counted(answers.obstructions->count(), "loop obstruction"),
                     patrol.fate == PatrolFate::loops
                         ? " (she loops already, so all the floor off her route counts too)"
                         : "");
}

// Each cell as ROW,COL between `open` and `close`.
std::string list(const CellSet& cells, std::string_view open, std::string_view close) {
  std::string text;
  for (const Cell cell : cells.cells()) {
    fmt::format_to(std::back_inserter(text), "{}{},{}{}", open, cell.row, cell.col, close);
  }
  return text;
}

std::string to_json(const PatrolMap& map, const Answers& answers, const Options& options,
                    std::optional<double> median_us) {
  const PatrolResult& patrol = answers.patrol;
  nlohmann::ordered_json json{{"width", map.width()},
                              {"height", map.height()},
                              {"fate", to_string(patrol.fate)},
                              {"visited", patrol.visited.count()}};
  if (answers.obstructions) json["loop_obstructions"] = answers.obstructions->count();
  json["steps"] = patrol.steps;
  json["turns"] = patrol.turns;
  if (options.map) json["map"] = map_rows(draw(map, answers));
  if (median_us) json["median_us"] = *median_us;

  std::string text = json.dump();
  if (options.list) {  // Millions of cells would take gigabytes as JSON values.
    std::string cells = list(*answers.obstructions, "[", "],");
    if (!cells.empty()) cells.pop_back();
    text.insert(text.size() - 1, ",\"cells\":[" + cells + "]");
  }
  return text + '\n';
}

void report(const PatrolMap& map, const Answers& answers, const Options& options,
            std::optional<double> median_us) {
  std::string text;
  if (!options.part && !options.list) {
    text = describe(answers);
  } else if (answers.patrol.fate == PatrolFate::loops) {
    note(answers.obstructions ? "the guard loops already, so all the floor off her route counts too"
                              : describe_fate(answers.patrol));
  }
  if (options.map) text += draw(map, answers);
  if (options.list) text += list(*answers.obstructions, "", "\n");
  if (options.part && !options.map && !options.list) {
    text = fmt::format("{}\n", answers.obstructions.value_or(answers.patrol.visited).count());
  }
  options.print_result(text, options.part || options.list, median_us);
}

Exit run(const Options& options) {
  if (options.list && options.part == 1) {
    throw std::invalid_argument("--list gives part 2's cells, so it does not go with --part 1");
  }
  options.show.check(options.file.path());
  std::string text;
  const PatrolMap map =
      obstructed(options.file.read_patrol(options.repeats ? &text : nullptr), options);
  options.show.check_size(map.width(), map.height());
  Answers answers =
      solve(map, options, ProgressLine("Patrolling").execution(options.threads.value_or(0)));
  const auto median_us = options.time([&](const Execution& execution) {
    solve(obstructed(parse_patrol(text), options), options, execution);
  });

  if (options.json) {
    print(to_json(map, answers, options, median_us));
  } else {
    report(map, answers, options, median_us);
  }
  // If she loops already, nearly all the floor is an obstruction, and would bury her loop.
  if (answers.patrol.fate == PatrolFate::loops && !options.part) answers.obstructions.reset();
  options.show.patrol(map, answers.patrol, options.obstruction, answers.obstructions);
  return Exit::done;
}

}  // namespace

void add_patrol_command(Command& program) {
  Command command =
      program.add("patrol", "Follow a guard, and find what makes her loop (2024 day 6)", examples);
  const auto options = std::make_shared<Options>();
  options->declare(command);
  command.flag("--list", options->list, "Print the loop obstructions, one ROW,COL a line");
  command.option(
      "--obstruct", "ROW,COL",
      [options](const std::string& text) { options->obstruction = parse_cell(text); },
      "Add an obstacle before she starts; the top left cell is 0,0");
  command.on_run([options] { return run(*options); });
}

}  // namespace gridfate::cli
