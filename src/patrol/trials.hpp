// Part 2 the plain way: a trial walk for each cell of the route.
//
// The lanes take time and memory for every obstacle of the map, wherever the guard goes. Where her
// route is short, or the obstacles are so dense that a trial soon ends, trials are quicker, and
// they need less than a byte a cell. They work to a budget, so the whole stays linear.
#pragma once

#include <cstdint>
#include <optional>

#include "gridfate/patrol.hpp"

namespace gridfate {

/// The visited cells that are loop obstructions, or nothing if the trials on one thread would take
/// over `spare_legs` more than a few legs each.
std::optional<CellSet> try_obstructions(const PatrolMap& map, const PatrolResult& patrol,
                                        std::int64_t spare_legs, const Execution& execution);

}  // namespace gridfate
