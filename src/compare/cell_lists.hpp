// Visited cells and loop obstructions, listed in any order.
#pragma once

#include <optional>
#include <vector>

#include "compare/printout.hpp"
#include "compare/walk.hpp"

namespace gridfate::diagnose {

/// For each part, the table that is most like its cells, if any is. Throws Unreadable.
ByPart<std::optional<Finding>> find_cell_lists(const Walk& walk, const Printout& printout,
                                               const std::vector<const Table*>& tables,
                                               const CompareOptions& options);

/// Compares `cells` with those that the part of `finding` counts.
Finding compare_cells(Finding finding, std::vector<Cell> cells, const Walk& walk,
                      const Printout& printout);

}  // namespace gridfate::diagnose
