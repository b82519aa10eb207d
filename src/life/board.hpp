// A Life pattern on a board, which is a hall with a seat in every cell.
#pragma once

#include <cstdint>
#include <optional>

#include "gridfate/seats.hpp"
#include "life/pattern.hpp"

namespace gridfate::life {

/// What a person may choose over the file's word.
struct Choices {
  std::optional<Size> size{};
  bool torus = false;
  std::optional<Rule> rule{};
  /// The rounds to be played, if known. A side that is left open gets room for them.
  std::optional<std::int64_t> rounds{};
};

struct Board {
  SeatMap map;
  Seating seating;
  /// Whether that side stands in for an unbounded one, as nobody gave it.
  bool open_width;
  bool open_height;
};

/// Places the pattern as Golly does. Throws std::invalid_argument if it does not fit, or if the
/// board is past the limits of a map.
Board place(const Pattern& pattern, const Choices& choices = {});

/// The first round, up to `last`, with a live cell on the edge of an open side. Until then the
/// board is as good as an unbounded one.
std::optional<std::int64_t> round_at_edge(const Board& board, std::int64_t last,
                                          const Execution& execution = {});

/// The rows from `top` to before `bottom`, and the columns from `left` to before `right`.
struct Box {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
};

/// The least box that holds `cells`; all 0 if there are none.
Box box_around(const CellSet& cells);

}  // namespace gridfate::life
