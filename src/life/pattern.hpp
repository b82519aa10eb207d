// A Life pattern as its file gives it: RLE, or a picture such as a .cells file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gridfate/text.hpp"
#include "text/lines.hpp"

namespace gridfate::life {

/// A side of 0 is one that is not known, or has no bound.
struct Size {
  int width = 0;
  int height = 0;

  friend bool operator==(const Size&, const Size&) = default;
};

struct Pattern {
  /// True for a live cell. A row ends at its last live cell, and so does the list of rows.
  std::vector<std::vector<bool>> rows;
  std::size_t longest_row = 0;
  /// The box that the file draws or claims, which need not be true.
  Size box;
  /// Where the box's top left cell is, from the middle of the board.
  std::optional<Cell> position;

  Rule rule = Rule::from_counts({3}, {2, 3});
  /// From the end of a rule such as "B3/S23:T30,20".
  Size board;
  bool torus = false;

  std::vector<std::int64_t> skipped_lines;  ///< Titles; comments are not listed.
  bool cut_short = false;                   ///< RLE that ends with no `!`, above its last row.

  /// Adds `count` live cells from `first` on, which is after all so far in reading order. Throws a
  /// ParseError at `place` if no map could hold them.
  void add_live(Cell first, int count, Place place);
};

/// Throws ParseError, which for a format or a rule of another kind names it.
Pattern read_pattern(const MapReader::Source& source);
Pattern read_pattern(std::string_view text);

/// Whether `text` is meant as a Life pattern, good or bad, and not as a map of either puzzle.
bool is_pattern(std::string_view text);

}  // namespace gridfate::life
