// Finds the next cell of a set along a straight line in a few steps, however far off it is.
//
// The set is copied so that each line of one slope is a string of bits, cut into words of 64 cells.
// A summary has a bit for each of those words that is not 0.
#pragma once

#include <array>
#include <bit>
#include <vector>

#include "grid/words.hpp"
#include "support/buffer.hpp"

namespace gridfate {

/// All the lines of one slope.
class SightLines {
 public:
  /// The steps along the four slopes.
  static constexpr std::array<Cell, 4> steps{{{0, 1}, {1, -1}, {1, 0}, {1, 1}}};

  SightLines(const CellSet& cells, Cell step);

  /// The steps from `cell` to the nearest member ahead or `behind`; 0 if there is none.
  int distance(Cell cell, bool behind) const {
    const unsigned along = step_.row == 0 ? cell.col : cell.row;
    const int line = line_of(step_.row == 0 ? cell.row : cell.col, static_cast<int>(along));
    const Word word = words_[index_of(line, static_cast<int>(along / 64))];
    const Word later = word >> (along % 64) >> 1;
    const Word earlier = word << (63 - along % 64) << 1;
    if ((behind ? earlier : later) == 0) return search(line, static_cast<int>(along), behind);
    const std::array gaps{std::countr_zero(later | Word{1} << 63), std::countl_zero(earlier | 1)};
    return gaps[behind ? 1 : 0] + 1;
  }

 private:
  int line_of(int across, int along) const { return across - slant_ * along; }

  // Words that are near on the map are near in memory: first all the lines' first words, and so on.
  std::size_t index_of(int line, int word) const {
    return std::size_t{1} * word * pitch_ + (line - line_of(-margin_, word * 64));
  }

  // Lines that are never on the map in the same word may share a summary.
  std::size_t summary_of(int line) const {
    return std::size_t{1} * (line & line_mask_) * summary_size_;
  }
  Word word_of(int line, int word) const;
  void put(int line, int word, Word bits);
  void put_square(const CellSet& cells, int word, int left);
  int search(int line, int along, bool behind) const {
    return behind ? search_behind(line, along) : search_ahead(line, along);
  }
  int search_ahead(int line, int along) const;
  int search_behind(int line, int along) const;

  Cell step_;
  int slant_;  // How far across a line moves with each step along.
  int length_;
  int margin_;  // For the lines that come in from the side within one word.
  int pitch_;
  int line_mask_;
  int summary_size_;  // Words for each line.
  Buffer<Word> words_;
  std::vector<Word> summaries_;
};

}  // namespace gridfate
