// A CellSet as the engines see it: one bit a cell, in 64-bit words.
//
//                 <------ stride ------>
//     margin      0 0 0 0 0 0 0 0 0 0 0     Column c is bit c % 64 of word c / 64 of its row,
//     row 0       x x x x x x x x x 0 0     so shifting left moves cells east.
//     row 1       x x x x x x x x x 0 0
//     margin      0 0 0 0 0 0 0 0 0 0 0
//
// Every row ends in at least one bit of padding, and the margins hold a row and `margin_words`
// more. Both are always 0. So any cell's neighbours can be read with no test for the edge, and a
// vector may run past the end of a row or of the map.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridfate/grid.hpp"

namespace gridfate {

using Word = std::uint64_t;

inline constexpr int widest_vector_words = 8;
inline constexpr std::ptrdiff_t margin_words = widest_vector_words;

constexpr std::ptrdiff_t stride_for(int width) {
  return width / 64 + 1;
}

struct detail::Words {
  static Word* first(CellSet& set) { return set.words_.data() + set.first_word_; }
  static const Word* first(const CellSet& set) { return set.words_.data() + set.first_word_; }
  static std::vector<Word>& all(CellSet& set) { return set.words_; }

  /// Adds empty rows at the bottom, or drops some. The new size must be within the limits.
  static void set_height(CellSet& set, int height) {
    set.words_.resize(set.first_word_ + set.stride_ * std::min(set.height_, height));
    set.words_.resize(2 * set.first_word_ + set.stride_ * height);
    set.height_ = height;
  }
};

inline std::ptrdiff_t stride(const CellSet& set) {
  return stride_for(set.width());
}

/// The words of all the rows.
inline std::ptrdiff_t word_count(const CellSet& set) {
  return stride(set) * set.height();
}

/// The first word of a row, from -1 to the height.
template <class Set>
auto* words(Set& set, int row = 0) {
  return detail::Words::first(set) + row * stride(set);
}

inline bool bit_at(const Word* row, int col) {
  return ((row[col >> 6] >> (col & 63)) & 1) != 0;
}

/// The bits of a row's word number `index` that are cells and not padding.
constexpr Word on_map(int width, std::ptrdiff_t index) {
  const std::ptrdiff_t cells = width - index * 64;
  if (cells >= 64) return ~Word{0};
  return cells > 0 ? (Word{1} << cells) - 1 : 0;
}

/// The 64 cells from `first` on, whose row is on the map. Its column need not be.
inline Word bits_from(const CellSet& set, Cell first) {
  const Word* const row = words(set, first.row);
  const std::ptrdiff_t index = first.col >> 6;
  const auto word = [&](std::ptrdiff_t i) { return i >= 0 && i < stride(set) ? row[i] : 0; };
  return word(index) >> (first.col & 63) | word(index + 1) << 1 << (~first.col & 63);
}

inline CellSet empty_like(const CellSet& set) {
  return {set.width(), set.height()};
}

/// Calls `visit(col)` for each bit set in `word`, which is its row's word number `index`.
template <class Visit>
void for_each_bit(Word word, std::ptrdiff_t index, Visit visit) {
  for (; word != 0; word &= word - 1) visit(static_cast<int>(index * 64) + std::countr_zero(word));
}

/// Calls `visit(cell)` for each cell of `set`, in reading order.
template <class Visit>
void for_each_cell(const CellSet& set, Visit visit) {
  for (int row = 0; row < set.height(); ++row) {
    for (std::ptrdiff_t i = 0; i < stride(set); ++i) {
      for_each_bit(words(set, row)[i], i, [&](int col) { visit(Cell{row, col}); });
    }
  }
}

}  // namespace gridfate
