// Cells, and sets of them: what both kinds of map are made of.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace gridfate {

/// The most cells that a map has on one side.
inline constexpr int max_side = 65'536;
/// The most cells that a map has in all.
inline constexpr std::int64_t max_cells = std::int64_t{1} << 28;

/// A place on a map, counted from 0 at the top left. Cells sort in reading order.
struct Cell {
  int row = 0;
  int col = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

namespace detail {
struct Words;
}

/// Some of the cells of a map, at one bit a cell.
class CellSet {
 public:
  /// An empty set. Throws std::invalid_argument for a side below 1 or a size past the limits.
  CellSet(int width, int height);

  /// The cells whose bytes are not 0, from one byte a cell in reading order. Also throws
  /// std::invalid_argument unless there are `width * height` bytes.
  static CellSet from_bytes(int width, int height, std::span<const std::uint8_t> bytes);

  int width() const { return width_; }
  int height() const { return height_; }

  /// Whether `cell` is on the map at all.
  bool in_bounds(Cell cell) const {
    return cell.row >= 0 && cell.row < height_ && cell.col >= 0 && cell.col < width_;
  }

  /// Whether `cell` is in the set. A cell off the map never is.
  bool contains(Cell cell) const {
    return in_bounds(cell) && (words_[word_of(cell)] & bit_of(cell)) != 0;
  }

  /// Puts `cell` in the set or takes it out. Throws std::out_of_range for a cell off the map.
  void set(Cell cell, bool member = true);

  /// How many cells are in the set. It counts them on each call.
  std::int64_t count() const;

  /// The cells of the set, in reading order.
  std::vector<Cell> cells() const;

  /// One byte a cell, in reading order: 1 if it is in the set, and 0 if not.
  std::vector<std::uint8_t> to_bytes() const;

  friend bool operator==(const CellSet&, const CellSet&) = default;

 private:
  friend struct detail::Words;  // The engines' way in, which also describes the layout.

  std::size_t word_of(Cell cell) const {
    return first_word_ + static_cast<std::size_t>(cell.row) * stride_ +
           static_cast<std::size_t>(cell.col) / 64;
  }
  static std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (cell.col & 63); }

  int width_;
  int height_;
  std::size_t stride_;
  std::size_t first_word_;
  std::vector<std::uint64_t> words_;
};

}  // namespace gridfate
