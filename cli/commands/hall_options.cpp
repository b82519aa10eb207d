#include "commands/hall_options.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace gridfate::cli {
namespace {

bool is_puzzle(const Seating& seating) {
  return seating == Seating::part(1) || seating == Seating::part(2);
}

std::string describe_cycle(const HallRun& run, const Terms& terms) {
  const SeatsResult& result = run.result;
  const auto& counts = result.cycle_occupied;
  const auto [fewest, most] = std::minmax_element(counts.begin(), counts.end());
  if (is_puzzle(run.seating) && *fewest != *most) {
    return fmt::format("from round {} it alternates between {} and {}", result.rounds, counts[0],
                       counted(counts[1], terms.counted));
  }
  return fmt::format("from round {} it has period {}, with {}{}", result.rounds, result.period,
                     *fewest == *most ? "" : fmt::format("{} to ", *fewest),
                     counted(*most, terms.counted));
}

std::string describe(const HallRun& run, const HallOptions& options) {
  const SeatsResult& result = run.result;
  const Terms& terms = options.terms;
  const std::string count = counted(result.occupied, terms.counted);
  if (options.reached_round(result)) {
    std::string head = fmt::format("{} after {}", count, counted(*options.rounds, "round"));
    if (result.fate == SeatsFate::stopped) return head;
    return result.fate == SeatsFate::settles
               ? fmt::format("{} (the {} settles after {})", head, terms.whole, result.rounds)
               : fmt::format("{} (the {} never settles: {})", head, terms.whole,
                             describe_cycle(run, terms));
  }
  const std::string rounds = counted(result.rounds, "round");
  if (result.fate == SeatsFate::settles) {
    return fmt::format("{} (the {} settles after {})", count, terms.whole, rounds);
  }
  if (result.fate == SeatsFate::stopped) {
    return fmt::format("stopped after {} with no repeat, at {}; --max-rounds goes further", rounds,
                       count);
  }
  return is_puzzle(run.seating)
             ? fmt::format("no answer, as the {} never settles: {}", terms.whole,
                           describe_cycle(run, terms))
             : fmt::format("the {} oscillates: {}", terms.whole, describe_cycle(run, terms));
}

nlohmann::ordered_json to_json(const HallRun& run, const HallOptions& options) {
  const auto& [seating, result] = run;
  nlohmann::ordered_json json{{"neighbors", to_string(seating.neighbors)},
                              {"rule", seating.rule.to_string()},
                              {"fate", to_string(result.fate)},
                              {"rounds", result.rounds},
                              {"period", result.period},
                              {"occupied", result.occupied}};
  if (result.fate == SeatsFate::oscillates) json["cycle_occupied"] = result.cycle_occupied;
  if (options.reached_round(result)) json["at_round"] = *options.rounds;
  if (options.map) json["map"] = map_rows(to_string(result.map));
  return json;
}

// Whether there is one count to give: that of a settled hall, or of the round asked for.
bool has_count(const HallRun& run, const HallOptions& options) {
  return run.result.fate == SeatsFate::settles || options.reached_round(run.result);
}

}  // namespace

void HallOptions::declare(Command& command, const Terms& own_terms) {
  constexpr auto most_rounds = std::numeric_limits<std::int64_t>::max();
  terms = own_terms;
  SolveOptions::declare(command);
  command.option(
      "--rule", "B3/S23", [this](const std::string& text) { rule = Rule::parse(text); },
      "The neighbor counts at which a cell fills (B) and stays (S)");
  command.number("--rounds", rounds, 0, most_rounds,
                 fmt::format("The {} after exactly N rounds", terms.whole));
  command.number(
      "--max-rounds", max_rounds, 0, most_rounds,
      fmt::format("Give up on a B/S rule after N rounds (default: {})", RoundLimits{}.max_rounds));
  command.either("--trace", trace, {"counts", RoundTrace::counts}, {"maps", RoundTrace::maps},
                 "Print every round, until the fate is known");
  command.exclude("--trace", {"--map", "--time"});
}

bool HallOptions::reached_round(const SeatsResult& result) const {
  return rounds && (result.fate != SeatsFate::stopped || result.rounds == *rounds);
}

void HallOptions::print_trace(const SeatMap& start, const Seating& seating) const {
  if (!trace) return;
  trace_rounds(start, seating, limits(), {.threads = threads.value_or(0)},
               {*trace, json, terms.draw});
}

Exit HallOptions::report(const std::vector<HallRun>& runs, std::optional<double> median_us,
                         const JsonKeys& extra) const {
  const HallRun& first = runs.front();
  if (trace) {
    note(fmt::format("{}: {}", label(first.seating), describe(first, *this)));
  } else if (json) {
    nlohmann::ordered_json object{{"width", first.result.map.width()},
                                  {"height", first.result.map.height()}};
    for (const HallRun& run : runs) object["runs"].push_back(to_json(run, *this));
    for (const auto& [key, value] : extra) object[key] = value;
    if (median_us) object["median_us"] = *median_us;
    print(object.dump() + '\n');
  } else if (map && runs.size() == 1) {
    return report_map(first, terms.draw(first.result.map), median_us);
  } else if (part) {
    const bool bare = has_count(first, *this);
    if (!bare) note(describe(first, *this));
    print_result(bare ? fmt::format("{}\n", first.result.occupied) : "", true, median_us);
    if (!bare) return Exit::negative;
  } else {
    std::string text;
    for (const HallRun& run : runs) {
      text += fmt::format("{}: {}\n", label(run.seating), describe(run, *this));
      if (map) text += terms.draw(run.result.map);
    }
    print_result(text, false, median_us);
  }
  return rounds && !reached_round(first.result) ? Exit::negative : Exit::done;
}

Exit HallOptions::report_map(const HallRun& run, const std::string& text,
                             std::optional<double> median_us) const {
  if (!has_count(run, *this)) {
    note(describe(run, *this));
    if (rounds) return Exit::negative;
  }
  print_result(text, true, median_us);
  return Exit::done;
}

std::string label(const Seating& seating) {
  if (is_puzzle(seating)) return seating == Seating::part(1) ? "Part 1" : "Part 2";
  return fmt::format("{}, {}", seating.rule.to_string(), to_string(seating.neighbors));
}

}  // namespace gridfate::cli
