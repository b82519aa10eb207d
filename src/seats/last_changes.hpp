// When each seat settles: what a picture of a run needs.
#pragma once

#include <cstdint>
#include <vector>

#include "gridfate/seats.hpp"

namespace gridfate {

/// For each cell in reading order, the last round up to `rounds` in which it differs from the round
/// before, or 0 if there is none. So a seat that is still blinking has `rounds`. The rule must be a
/// crowd rule, and the cost is that of solving it.
std::vector<std::uint32_t> last_changes(const SeatMap& start, const Seating& seating,
                                        std::uint32_t rounds, const Execution& execution);

}  // namespace gridfate
