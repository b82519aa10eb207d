// The cells by which a list differs from the right one, and what they have in common.
#pragma once

#include <vector>

#include "compare/differences.hpp"
#include "compare/walk.hpp"

namespace gridfate::diagnose {

/// The cells of `printed` that are not `right`, those that it lacks, and those that are right but
/// in it more than once; each once, in reading order.
CellsDifference subtract(const std::vector<Cell>& printed, const CellSet& right);

/// Puts the simplest cells first, and adds their traits and what the guard does there.
void explain(CellsDifference& difference, const Walk& walk, int part);

/// Adds the traits of seats that are wrong in `hall`.
void explain(WrongCells& seats, const SeatMap& hall);

}  // namespace gridfate::diagnose
