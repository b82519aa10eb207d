// The puzzle's own case, which needs no hall: a small map whose seats all start empty.
#pragma once

#include <cstdint>

#include "gridfate/seats.hpp"

namespace gridfate {

/// The occupied seats in the latest two rounds of a run.
struct LastRounds {
  std::int64_t round;
  CellSet before;
  CellSet now;
  /// Whether `now` equals the map of two rounds ago. A crowd rule ends at the first that does.
  bool repeats;
};

inline constexpr int peel_width = 128;
inline constexpr int peel_height = 256;

inline bool can_peel(const SeatMap& start, const Seating& seating) {
  return (seating == Seating::part(1) || seating == Seating::part(2)) &&
         start.width() <= peel_width && start.height() <= peel_height &&
         start.occupied().count() == 0;
}

/// Runs part 1 or 2 to its first repeat.
LastRounds peel(const CellSet& seats, Neighbors neighbors);

}  // namespace gridfate
