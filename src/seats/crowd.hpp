// The two engines that know the crowd rule. Both rest on these facts, proved in docs/algorithms.md.
//
//  - A seat that stays occupied for one round is *fixed*: it stays for good. Its neighbours are
//    *retired*: once empty, they stay empty for good.
//  - Any other seat that is occupied *blinks*, in the even or the odd rounds, until it is fixed or
//    retired. So the period is 1 or 2.
#pragma once

#include <cstdint>

#include "gridfate/seats.hpp"

namespace gridfate {

/// The occupied seats in the latest two rounds of a run.
struct LastRounds {
  std::int64_t round;
  CellSet before;
  CellSet now;
  /// Whether `now` equals the map of two rounds ago. The run ends at the first round that does.
  bool repeats;
};

/// Whether peel() takes this run: a part of the puzzle, in a small hall with every seat empty.
bool can_peel(const SeatMap& start, const Seating& seating);

/// Runs to the first repeat, looking at all the undecided rows in each round.
LastRounds peel(const SeatMap& start, const Seating& seating);

/// Runs to the first repeat or to round `limit`, which is at least 1, in time linear in the cells.
LastRounds follow_changes(const SeatMap& start, Neighbors neighbors, int crowd, std::int64_t limit,
                          const Execution& execution);

}  // namespace gridfate
