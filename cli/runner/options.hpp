// What the person has said about their solver.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/survey.hpp"
#include "check/time_limits.hpp"

namespace gridfate::cli {

struct SolverOptions {
  /// Its `parts` are found by running the solver, and so may its own input and its size be.
  diagnose::Plan plan;
  std::vector<std::string> command;
  std::optional<std::string> file;
  std::optional<std::string> embedded;
  std::optional<std::string> pattern;
  /// For each run. Without it, the limits follow the solver's own pace.
  std::optional<diagnose::Seconds> timeout;
};

}  // namespace gridfate::cli
