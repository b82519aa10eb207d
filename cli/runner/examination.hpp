// Tries a solver on maps until one fails, and then makes that map small.
//
//   1. Telling maps, to learn where the answers are in its output.
//   2. The witnesses and random small maps, those shaped like real inputs first.
//   3. One map of puzzle size, or the user's own.
//   4. Maps and line ends that the puzzle rules out. These can only add a remark.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/evidence.hpp"
#include "check/samples.hpp"
#include "os/process.hpp"

namespace gridfate::cli {

struct CheckPlan {
  diagnose::Puzzle puzzle{};
  std::vector<std::string> command;
  std::optional<int> part;
  std::optional<std::string> file;
  std::optional<std::string> pattern;
  std::optional<diagnose::Map> own_input;
  /// For each run. Without it, the limits follow the solver's own pace.
  std::optional<Seconds> timeout;
  std::uint64_t seed = 1;
};

struct Failure {
  diagnose::Observation seen;
  bool minimal = false;
  std::vector<const diagnose::Mistake*> mistakes{};
};

/// A solver that could not be tested.
struct Unusable {
  std::string cause;
  /// What it printed, if that may help.
  std::string output{};
  bool started = true;
};

struct Findings {
  std::optional<Unusable> unusable;
  std::optional<Failure> failure;
  /// The parts whose answers were read.
  std::vector<int> parts;
  int maps_tried = 0;
  /// No run ended well, so the cause may be in how the solver is called.
  bool never_answered = true;
  /// The limit that the puzzle-size map ran into, if it did.
  std::optional<Seconds> slow_after;
  /// What it fails on that no real input has.
  std::vector<std::string> assumptions;
  std::optional<std::string> likely_input;
  bool copy_is_partial = false;
};

/// Throws std::invalid_argument for a plan that cannot be followed.
Findings examine(const CheckPlan& plan);

}  // namespace gridfate::cli
