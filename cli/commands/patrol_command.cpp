// gridfate patrol
#include <iterator>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands/commands.hpp"
#include "commands/moment.hpp"
#include "commands/solve_options.hpp"
#include "commands/trace.hpp"
#include "text/characters.hpp"

namespace gridfate::cli {
namespace {

constexpr const char* patrol_examples = R"(Examples:
  gridfate patrol input.txt                      both parts, in words
  gridfate patrol input.txt --part 2             just the number
  gridfate patrol input.txt --list               the loop obstructions, as ROW,COL
  gridfate patrol input.txt --steps 20 --map     where she is after 20 steps
  gridfate patrol input.txt --trace legs         her route, turn by turn
  gridfate patrol input.txt --watch              play it in the terminal
  gridfate patrol input.txt -o route.png         save the final picture
  gridfate patrol input.txt --obstruct 6,3 --part 1 --map
                                                 her route with one more obstacle)";

struct PatrolOptions : SolveOptions {
  bool list = false;
  std::optional<Cell> obstruction;
  std::optional<std::int64_t> steps;
  std::optional<RouteTrace> trace;
};

// Part 2 is left out if it is not asked for.
struct Solution {
  PatrolResult patrol;
  std::optional<CellSet> obstructions{};
  std::optional<Moment> moment{};  // With --steps.

  const CellSet& visited() const { return moment ? moment->visited : patrol.visited; }
};

// "5,7", or as a program prints it: "(5, 7)" or "[5 7]".
Cell parse_cell(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" ([{");
  const std::size_t end = text.find_last_not_of(" )]}") + 1;
  const std::size_t gap = text.find_first_of(" ,", first);
  const std::size_t second = text.find_first_not_of(" ,", gap);
  if (second >= end) {
    throw std::invalid_argument("'" + text + "' is not ROW,COL, such as 5,7 or \"(5, 7)\"");
  }
  return {parse_number(text.substr(first, gap - first), 0, max_side - 1),
          parse_number(text.substr(second, end - second), 0, max_side - 1)};
}

PatrolMap obstructed(PatrolMap map, const PatrolOptions& options) {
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

Solution solve(const PatrolMap& map, const PatrolOptions& options, const Execution& execution) {
  if (options.part == 1 || options.steps || options.trace) {
    Solution solution{run_patrol(map)};
    if (options.steps) solution.moment = moment_after(map, solution.patrol, *options.steps);
    return solution;
  }
  PatrolSolution solution = solve_patrol(map, execution);
  return {std::move(solution.patrol), std::move(solution.loop_obstructions)};
}

std::string draw(const PatrolMap& map, const Solution& solution) {
  std::string text = to_string(map);
  auto symbol = text.begin();
  for (int row = 0; row < map.height(); ++row, ++symbol) {
    for (int col = 0; col < map.width(); ++col, ++symbol) {
      if (solution.visited().contains({row, col})) *symbol = 'X';
      if (solution.obstructions && solution.obstructions->contains({row, col})) *symbol = 'O';
    }
  }
  if (solution.moment && solution.moment->guard) {
    const auto [cell, heading] = *solution.moment->guard;
    text[static_cast<std::size_t>(cell.row) * (map.width() + 1) + cell.col] =
        guard_symbols[static_cast<std::size_t>(heading)];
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

std::string describe(const Moment& moment, std::int64_t steps, const PatrolResult& patrol) {
  const std::optional<Guard>& guard = moment.guard;
  const bool walled_in = patrol.fate == PatrolFate::loops && patrol.loop_steps == 0;
  return fmt::format(
      "{} after {} ({})", counted(moment.visited.count(), "visited cell"), counted(steps, "step"),
      guard && !walled_in ? fmt::format("the guard is at {},{}, heading {}", guard->cell.row,
                                        guard->cell.col, to_string(guard->heading))
                          : describe_fate(patrol));
}

std::string describe(const Solution& solution) {
  const PatrolResult& patrol = solution.patrol;
  return fmt::format("Part 1: {} ({})\nPart 2: {}{}\n",
                     counted(patrol.visited.count(), "visited cell"), describe_fate(patrol),
                     counted(solution.obstructions->count(), "loop obstruction"),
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

std::string to_json(const PatrolMap& map, const Solution& solution, const PatrolOptions& options,
                    std::optional<double> median_us) {
  const PatrolResult& patrol = solution.patrol;
  nlohmann::ordered_json json{{"width", map.width()},
                              {"height", map.height()},
                              {"fate", to_string(patrol.fate)},
                              {"visited", solution.visited().count()}};
  if (solution.obstructions) json["loop_obstructions"] = solution.obstructions->count();
  json["steps"] = patrol.steps;
  json["turns"] = patrol.turns;
  if (options.steps) json["at_step"] = *options.steps;
  if (solution.moment && solution.moment->guard) {
    const auto [cell, heading] = *solution.moment->guard;
    json["cell"] = {cell.row, cell.col};
    json["heading"] = to_string(heading);
  }
  if (options.map) json["map"] = map_rows(draw(map, solution));
  if (median_us) json["median_us"] = *median_us;

  std::string text = json.dump();
  if (options.list) {  // Millions of cells would take gigabytes as JSON values.
    std::string cells = list(*solution.obstructions, "[", "],");
    if (!cells.empty()) cells.pop_back();
    text.insert(text.size() - 1, ",\"cells\":[" + cells + "]");
  }
  return text + '\n';
}

void report(const PatrolMap& map, const Solution& solution, const PatrolOptions& options,
            std::optional<double> median_us) {
  std::string text;
  const bool bare = options.part || options.list || (options.steps && options.map);
  if (!bare) {
    text = solution.moment ? describe(*solution.moment, *options.steps, solution.patrol) + '\n'
                           : describe(solution);
  } else if (solution.patrol.fate == PatrolFate::loops && !options.steps) {
    note(solution.obstructions
             ? "the guard loops already, so all the floor off her route counts too"
             : describe_fate(solution.patrol));
  }
  if (options.map) text += draw(map, solution);
  if (options.list) text += list(*solution.obstructions, "", "\n");
  if (options.part && !options.map && !options.list) {
    text = fmt::format("{}\n", solution.obstructions.value_or(solution.visited()).count());
  }
  options.print_result(text, bare, median_us);
}

Exit run(const PatrolOptions& options) {
  if (options.list && options.part == 1) {
    throw std::invalid_argument("--list gives part 2's cells, so it does not go with --part 1");
  }
  if (options.steps && options.part == 2) {
    throw std::invalid_argument("--steps follows part 1's walk, so it does not go with --part 2");
  }
  options.show.check(options.file.path());
  std::string text;
  const PatrolMap map =
      obstructed(options.file.read_patrol(options.repeats ? &text : nullptr), options);
  options.show.check_size(map.width(), map.height());
  Solution solution =
      solve(map, options, ProgressLine("Patrolling").execution(options.threads.value_or(0)));
  const auto median_us = options.time([&](const Execution& execution) {
    solve(obstructed(parse_patrol(text), options), options, execution);
  });

  if (options.trace) {
    trace_route(map, solution.patrol, options.steps, *options.trace, options.json);
    note(options.steps && *options.steps < solution.patrol.steps
             ? describe(*solution.moment, *options.steps, solution.patrol)
             : describe_fate(solution.patrol));
  } else if (options.json) {
    print(to_json(map, solution, options, median_us));
  } else {
    report(map, solution, options, median_us);
  }
  // If she loops already, nearly all the floor is an obstruction, and would bury her loop.
  if (solution.patrol.fate == PatrolFate::loops && !options.part) solution.obstructions.reset();
  options.show.patrol(map, solution.patrol, options.obstruction, solution.obstructions,
                      options.steps);
  return Exit::done;
}

}  // namespace

void add_patrol_command(Command& program) {
  Command command = program.add(
      "patrol", "Follow a guard, and find what makes her loop (2024 day 6)", patrol_examples);
  const auto options = std::make_shared<PatrolOptions>();
  options->declare_part(command);
  command.flag("--list", options->list, "Print the loop obstructions, one ROW,COL a line");
  command.option(
      "--obstruct", "ROW,COL",
      [options](const std::string& text) { options->obstruction = parse_cell(text); },
      "Add an obstacle before she starts; the top left cell is 0,0");
  command.number("--steps", options->steps, 0, std::numeric_limits<std::int64_t>::max(),
                 "The patrol after exactly N steps");
  command.either("--trace", options->trace, {"legs", RouteTrace::legs},
                 {"steps", RouteTrace::steps},
                 "Print her route, by turn or by step, until her fate is known");
  options->declare(command);
  command.exclude("--trace", {"--map", "--list", "--time"});
  command.exclude("--steps", {"--list"});
  command.on_run([options] { return run(*options); });
}

}  // namespace gridfate::cli
