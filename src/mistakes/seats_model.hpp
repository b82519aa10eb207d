// A plain seats solver whose steps a mistake can replace.
//
// It links each seat to the seats that it takes notice of, then runs rounds until one changes
// nothing. A map that comes again any later means that the real solver would never stop.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mistakes/model.hpp"

namespace gridfate::diagnose {

/// The seats are numbered from 1 in reading order. Number 0 is no seat, and is never occupied.
using Occupancy = std::vector<std::uint8_t>;
/// For each seat, the seat that it notices in each of the eight directions.
using Links = std::vector<std::array<int, 8>>;

/// How a seat counts its occupied neighbours.
struct Census {
  Neighbors neighbors = Neighbors::adjacent;
  int (*count)(const Links&, const Occupancy&, int seat, Budget&) = count_linked;

  static int count_linked(const Links& links, const Occupancy& occupied, int seat, Budget& budget);
};

/// It starts out with the right steps.
struct SeatsSolver {
  SeatsSolver(Size map_size, int puzzle_part);

  int part;
  /// The size that it takes the map to have when it looks for neighbours.
  Size bounds;
  /// The size that its loop over the cells covers.
  Size updated;
  bool (*may_read)(Size, Cell) = [](Size size, Cell cell) { return size.contains(cell); };
  Census to_fill;
  Census to_empty;
  int crowd;
  bool writes_to_copy = true;
};

/// Throws TooMuchWork.
Outcome run_model(const SeatMap& map, const SeatsSolver& solver);

}  // namespace gridfate::diagnose
