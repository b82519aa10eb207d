// A hall under the crowd rule, in which a round costs only as much as it changes.
//
// Only three things make a seat differ from two rounds ago, and each happens to it at most once:
//
//     idle ──waking──> blinking ──fixing──> occupied for good
//       │                  └─────leaving──> empty for good
//       └─────────────────────────────────> empty for good
//
// So a round is three lists of seats, each of which tells its neighbours; and what the neighbours
// make of that is the next round's lists.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "seats/crowd.hpp"
#include "seats/round.hpp"
#include "seats/states.hpp"
#include "support/buffer.hpp"

namespace gridfate::crowd {

class Hall {
 public:
  /// Takes up a run after `last.round`, given the round after that.
  Hall(const CellSet& seats, Neighbors neighbors, int crowd, RoundPlayer& player,
       const LastRounds& last, CellSet next);

  /// Plays a round, and returns whether it differs from two rounds ago.
  bool play(int parity);

  /// Overwrites `cells` with the occupied seats of the latest round, which has that parity. Once
  /// the run repeats, either parity will do.
  void write_occupied(int parity, CellSet& cells) const;

 private:
  using Index = std::int32_t;

  struct Lists {
    std::vector<Index> fixing, leaving, waking;
  };

  // A sight line on its way across floor.
  struct Ray {
    Index cell;
    Index step;
  };

  Index index_of(Cell cell) const { return (cell.row + 1) * pitch_ + cell.col + 8; }

  // Setting up. `word_at(i)` gives word i of a set of cells.
  template <class WordAt, class Visit>
  void for_each_word(WordAt word_at, Visit visit) const;
  template <class WordAt>
  void list(std::vector<Index>& seats, WordAt word_at) const;
  template <class WordAt>
  void add(int amount, WordAt word_at);
  void build_walls();

  // Playing.
  template <class OnNews>
  void tell(const std::vector<Index>& seats, const Effect& effect, OnNews on_news);
  template <class RayAt, class OnNews>
  std::size_t send(std::size_t groups, RayAt ray_at, const Effect& effect, OnNews on_news,
                   Ray* onwards);

  int width_;
  int height_;
  Index pitch_;
  bool sight_;
  int crowd_;
  std::array<Effects, 2> effects_;
  Buffer<State> states_;
  Lists next_;
  Lists playing_;
};

}  // namespace gridfate::crowd
