// Examines a solver that the person runs themselves, on each map that they are given.
#pragma once

#include <optional>
#include <string>

#include "check/findings.hpp"
#include "check/survey.hpp"

namespace gridfate::cli {

/// Each map is written to `file`, which must be new, and which ends up holding the failing map, if
/// any. Without `file` a name is made up, unless the questions are asked in JSON. The end of the
/// input, or a signal that an InterruptGuard records, ends it with what is known so far.
diagnose::Findings check_by_hand(diagnose::Plan plan, const std::optional<std::string>& file,
                                 bool json);

}  // namespace gridfate::cli
