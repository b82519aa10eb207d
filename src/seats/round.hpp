#pragma once

#include <cstdint>
#include <vector>

#include "grid/words.hpp"
#include "gridfate/seats.hpp"

namespace gridfate {

/// Plays whole rounds, of any rule, in one hall. The seats must outlive it.
class RoundPlayer {
 public:
  RoundPlayer(const CellSet& seats, Neighbors neighbors);

  /// Overwrites `next` with the seats that are occupied one round after `now`.
  void play(const Rule& rule, const CellSet& now, CellSet& next);

 private:
  const CellSet* seats_;
  Neighbors neighbors_;
  bool no_floor_;
  std::vector<Word> scratch_;
};

/// A hash of the cells. Unequal sets very seldom have the same one.
std::uint64_t fingerprint(const CellSet& cells);

}  // namespace gridfate
