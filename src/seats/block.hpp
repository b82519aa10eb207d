// The tile of a hall with adjacent neighbours: 128 by 64 cells, laid out so that most of a cell's
// neighbours are the same bit of another vector.
//
// A row is two words, its even columns and its odd ones, so only one of a cell's two sideways
// neighbours needs a shift. The rows are dealt out so that each word of a vector walks down a run
// of its own. With four words to a vector:
//
//     vector  0    [ row  0 | row 16 | row 32 | row 48 ]
//     vector  1    [ row  1 | row 17 | row 33 | row 49 ]
//       ...
//     vector 15    [ row 15 | row 31 | row 47 | row 63 ]
#pragma once

#include <array>
#include <cstdint>

#include "seats/formula.hpp"
#include "seats/schedule.hpp"

namespace gridfate {

struct alignas(64) Block {
  static constexpr int width = 128;
  static constexpr int height = 64;

  using Columns = std::array<Word, height>;
  Columns even, odd;

  friend bool operator==(const Block&, const Block&) = default;
};

/// The kernels for one rule. Each overwrites `next` with the round after `now`, whose neighbours
/// are at 1 and `pitch` from it. The formula counts the seat itself.
struct BlockPlayer {
  Stir (*play)(const Block* now, TileId pitch, const Block& seats, const Formula& formula,
               Block& next, Word& hash);
  /// Does nothing else. `seats` is null if there is no floor. Crowd rules never hurry.
  void (*hurry)(const Block* now, TileId pitch, const Block* seats, const Formula& formula,
                Block& next);
};

struct BlockKernels {
  BlockPlayer any_rule, middle_rule, life, part_one;  ///< A middle rule's formula has no ends.
  BlockPlayer filling;  ///< For the odd rounds of part 1 from an empty start.
  Word (*hash)(const Block& block);
  /// From the left and right halves of rows to their even and odd columns, and back.
  void (*sort_columns)(Word* even, Word* odd, int rows);
  void (*unsort_columns)(Word* even, Word* odd, int rows);
  /// Where each row's words are.
  std::array<std::uint8_t, Block::height> slots;
};

const BlockKernels& block_kernels();

}  // namespace gridfate
