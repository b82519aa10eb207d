#pragma once

#include <cstdint>

#include "gridfate/seats.hpp"

namespace gridfate::bench {

/// Plays a hall with no floor, on a plane or a torus, at a byte a cell and with none of the
/// library's engines. Returns how many seats are occupied at the end.
std::int64_t occupied_after(const CellSet& start, const Seating& seating, std::int64_t rounds);

}  // namespace gridfate::bench
