// The solver's first run, on its real input if that is there. It shows which file the solver reads.
#pragma once

#include <optional>
#include <string>

#include "runner/options.hpp"
#include "runner/solver.hpp"

namespace gridfate::cli {

struct FirstRun {
  /// It is not waited out, so a hang says little.
  Run run;
  /// The map that the solver normally gets, if it was found. The run was on that.
  std::optional<diagnose::Map> input{};
  /// The file that it was found to take the map from, as the person would type it.
  std::optional<std::string> file{};
  bool is_embedded = false;
};

/// Also has `solver` offer its maps in that file from now on. Throws CannotStart, and
/// std::invalid_argument for a --file or an --embedded that is of no use.
FirstRun first_run(Solver& solver, const SolverOptions& options);

}  // namespace gridfate::cli
