// Examines a solver by running it.
#pragma once

#include "check/findings.hpp"
#include "runner/options.hpp"

namespace gridfate::cli {

/// An InterruptGuard lets it clean up after a signal. Throws std::invalid_argument for options that
/// cannot be followed.
diagnose::Findings check_program(const SolverOptions& options);

}  // namespace gridfate::cli
