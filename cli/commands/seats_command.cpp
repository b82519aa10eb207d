// gridfate seats
#include <algorithm>
#include <memory>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands/commands.hpp"
#include "commands/solve_options.hpp"

namespace gridfate::cli {
namespace {

constexpr const char* examples = R"(Examples:
  gridfate seats input.txt                       both parts, in words
  gridfate seats input.txt --part 2              just the number
  gridfate seats input.txt --part 1 --rounds 3 --map
                                                 the hall after three rounds
  gridfate seats input.txt --watch               play part 1 in the terminal
  gridfate seats input.txt --part 2 -o hall.gif  save part 2 as an animation
  gridfate seats soup.txt --rule B3/S23          Conway's Life)";

struct Options : SolveOptions {
  std::optional<Neighbors> neighbors;
  std::optional<int> crowd;
  std::optional<Rule> rule;
  std::optional<std::int64_t> rounds;
  std::optional<std::int64_t> max_rounds;

  // The one run that the options select, if they do.
  std::optional<Seating> single_run() const {
    if (!part && !neighbors && !crowd && !rule) return std::nullopt;
    const Seating usual = Seating::part(part.value_or(1));
    return Seating{neighbors.value_or(usual.neighbors),
                   crowd ? Rule::crowd(*crowd) : rule.value_or(usual.rule)};
  }

  RoundLimits limits() const { return {rounds, max_rounds.value_or(RoundLimits{}.max_rounds)}; }
};

struct Run {
  Seating seating;
  SeatsResult result;
};

std::vector<Run> solve(const SeatMap& map, const Options& options, const Execution& execution) {
  std::vector<Run> runs;
  if (const auto seating = options.single_run()) {
    runs.push_back({*seating, run_seats(map, *seating, options.limits(), execution)});
  } else {
    for (SeatsResult& result : solve_seats(map, options.limits(), execution)) {
      runs.push_back({Seating::part(runs.empty() ? 1 : 2), std::move(result)});
    }
  }
  return runs;
}

// Whether the run came to the round that --rounds asks for.
bool reached_round(const SeatsResult& result, const Options& options) {
  return options.rounds && (result.fate != SeatsFate::stopped || result.rounds == *options.rounds);
}

std::string describe_cycle(const SeatsResult& result) {
  const auto& counts = result.cycle_occupied;
  if (result.period == 2) {
    return fmt::format("from round {} it alternates between {} and {} occupied seats",
                       result.rounds, counts[0], counts[1]);
  }
  const auto [fewest, most] = std::minmax_element(counts.begin(), counts.end());
  return fmt::format("from round {} it repeats every {} rounds, with {} to {} occupied seats",
                     result.rounds, result.period, *fewest, *most);
}

std::string describe(const SeatsResult& result, const Options& options) {
  const std::string seats = counted(result.occupied, "occupied seat");
  if (reached_round(result, options)) {
    std::string head = fmt::format("{} after {}", seats, counted(*options.rounds, "round"));
    if (result.fate == SeatsFate::stopped) return head;
    return result.fate == SeatsFate::settles
               ? fmt::format("{} (the hall settles after {})", head, result.rounds)
               : fmt::format("{} (the hall never settles: {})", head, describe_cycle(result));
  }
  if (result.fate == SeatsFate::settles) {
    return fmt::format("{} (the hall settles after {})", seats, counted(result.rounds, "round"));
  }
  if (result.fate == SeatsFate::oscillates) {
    return "no answer, as the hall never settles: " + describe_cycle(result);
  }
  return fmt::format("no answer: stopped after {} with no repeat, at {}; --max-rounds goes further",
                     counted(result.rounds, "round"), seats);
}

std::string label(const Seating& seating) {
  if (seating == Seating::part(1)) return "Part 1";
  if (seating == Seating::part(2)) return "Part 2";
  return fmt::format("{}, {}", seating.rule.to_string(), to_string(seating.neighbors));
}

std::string to_json(const SeatMap& map, const std::vector<Run>& runs, const Options& options,
                    std::optional<double> median_us) {
  nlohmann::ordered_json json{{"width", map.width()}, {"height", map.height()}};
  for (const auto& [seating, result] : runs) {
    nlohmann::ordered_json run{{"neighbors", to_string(seating.neighbors)},
                               {"rule", seating.rule.to_string()},
                               {"fate", to_string(result.fate)},
                               {"rounds", result.rounds},
                               {"period", result.period},
                               {"occupied", result.occupied}};
    if (result.fate == SeatsFate::oscillates) run["cycle_occupied"] = result.cycle_occupied;
    if (reached_round(result, options)) run["at_round"] = *options.rounds;
    if (options.map) run["map"] = map_rows(to_string(result.map));
    json["runs"].push_back(std::move(run));
  }
  if (median_us) json["median_us"] = *median_us;
  return json.dump() + '\n';
}

Exit report(const std::vector<Run>& runs, const Options& options, std::optional<double> median_us) {
  const SeatsResult& first = runs.front().result;
  const bool answered = first.fate == SeatsFate::settles || reached_round(first, options);
  if (options.map && runs.size() == 1) {
    if (!answered) note(describe(first, options));
    if (!answered && options.rounds) return Exit::negative;
    options.print_result(to_string(first.map), true, median_us);
  } else if (options.part) {
    if (!answered) note(describe(first, options));
    options.print_result(answered ? fmt::format("{}\n", first.occupied) : "", true, median_us);
    if (!answered) return Exit::negative;
  } else {
    std::string text;
    for (const auto& [seating, result] : runs) {
      text += fmt::format("{}: {}\n", label(seating), describe(result, options));
      if (options.map) text += to_string(result.map);
    }
    options.print_result(text, false, median_us);
  }
  return Exit::done;
}

Exit run(const Options& options) {
  options.show.check(options.file.path());
  std::string text;
  const SeatMap map = options.file.read_seats(options.repeats ? &text : nullptr);
  options.show.check_size(map.width(), map.height());
  const std::vector<Run> runs =
      solve(map, options, ProgressLine("Seating").execution(options.threads.value_or(0)));
  const auto median_us = options.time(
      [&](const Execution& execution) { solve(parse_seats(text), options, execution); });

  Exit exit = Exit::done;
  if (options.json) {
    print(to_json(map, runs, options, median_us));
  } else {
    exit = report(runs, options, median_us);
  }
  const Run& shown = runs.front();
  options.show.seats(map, shown.seating, options.limits(), shown.result, label(shown.seating));
  return exit;
}

Neighbors parse_neighbors(const std::string& text) {
  for (const Neighbors neighbors : {Neighbors::adjacent, Neighbors::sight}) {
    if (text == to_string(neighbors)) return neighbors;
  }
  throw std::invalid_argument("'" + text + "' is neither adjacent nor sight");
}

}  // namespace

void add_seats_command(Command& program) {
  Command command = program.add("seats", "Run a hall of seats to its fate (2020 day 11)", examples);
  const auto options = std::make_shared<Options>();
  constexpr auto most_rounds = std::numeric_limits<std::int64_t>::max();
  options->declare(command);
  command.option(
      "--neighbors", "adjacent|sight",
      [options](const std::string& text) { options->neighbors = parse_neighbors(text); },
      "The eight cells around a seat, or the first seat in each direction");
  command.number("--crowd", options->crowd, 1, 9, "A seat empties with N occupied neighbors");
  command.option(
      "--rule", "B3/S23", [options](const std::string& text) { options->rule = Rule::parse(text); },
      "The neighbor counts at which a seat fills (B) and stays (S)");
  command.exclude("--crowd", {"--rule"});
  command.number("--rounds", options->rounds, 0, most_rounds, "The hall after exactly N rounds");
  command.number(
      "--max-rounds", options->max_rounds, 0, most_rounds,
      fmt::format("Give up on a --rule after N rounds (default: {})", RoundLimits{}.max_rounds));
  command.on_run([options] { return run(*options); });
}

}  // namespace gridfate::cli
