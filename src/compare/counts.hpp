// A number for each round of a hall.
#pragma once

#include <optional>
#include <vector>

#include "compare/history.hpp"
#include "compare/printout.hpp"

namespace gridfate::diagnose {

/// For each part, the numbers that follow its rounds furthest, if any do. Throws Unreadable.
std::vector<Finding> compare_counts(const SeatMap& hall, const Printout& printout,
                                    ByPart<History>& histories, std::optional<int> part);

}  // namespace gridfate::diagnose
