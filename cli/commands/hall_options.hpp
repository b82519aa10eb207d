// What the seats and life commands have in common: the limits of a run, and how it is reported.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "commands/solve_options.hpp"
#include "commands/trace.hpp"

namespace gridfate::cli {

struct HallRun {
  Seating seating;
  SeatsResult result;
};

/// The words and symbols of a command's own field.
struct Terms {
  const char* counted;  ///< "occupied seat"
  const char* whole;    ///< "hall"
  std::string (*draw)(const SeatMap& map);
};

struct HallOptions : SolveOptions {
  using JsonKeys = std::vector<std::pair<std::string, std::int64_t>>;

  Terms terms{};
  std::optional<Rule> rule;
  std::optional<std::int64_t> rounds;
  std::optional<std::int64_t> max_rounds;
  std::optional<RoundTrace> trace;

  void declare(Command& command, const Terms& own_terms);

  RoundLimits limits() const { return {rounds, max_rounds.value_or(RoundLimits{}.max_rounds)}; }

  /// Whether the run came to the round that --rounds asks for.
  bool reached_round(const SeatsResult& result) const;

  /// With --trace, prints the trace.
  void print_trace(const SeatMap& start, const Seating& seating) const;

  /// Prints `runs`, which are of one hall, in the form that the options ask for. `extra` holds more
  /// keys for the JSON object.
  Exit report(const std::vector<HallRun>& runs, std::optional<double> median_us,
              const JsonKeys& extra = {}) const;

  /// Prints `text`, the run's last map in some form, unless that is not the round asked for.
  Exit report_map(const HallRun& run, const std::string& text,
                  std::optional<double> median_us) const;
};

/// "Part 1", or "B3/S23, adjacent".
std::string label(const Seating& seating);

}  // namespace gridfate::cli
