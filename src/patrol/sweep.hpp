#pragma once

#include "gridfate/patrol.hpp"

namespace gridfate {

/// The visited cells that are loop obstructions, each found in constant time. The guard must take
/// at least one step.
CellSet sweep_lanes(const PatrolMap& map, const CellSet& visited, const Execution& execution);

}  // namespace gridfate
