#include "life/board.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "grid/words.hpp"

namespace gridfate::life {
namespace {

// The dead cells on each side of a pattern, where the board's size is open.
constexpr int least_margin = 64;
constexpr int most_margin = 2048;

Box live_box(const Pattern& pattern) {
  Box box{max_side, max_side, static_cast<int>(pattern.rows.size()),
          static_cast<int>(pattern.longest_row)};
  for (int row = 0; row < box.bottom; ++row) {
    const std::vector<bool>& cells = pattern.rows[row];
    if (cells.empty()) continue;
    box.top = std::min(box.top, row);
    box.left = std::min(
        box.left, static_cast<int>(std::find(cells.begin(), cells.end(), true) - cells.begin()));
  }
  return pattern.rows.empty() ? Box{} : box;
}

// `size`, with room around `live` on each open side, as far as the limits allow. Nothing outruns a
// cell a round, so a margin of more than the rounds is never reached.
Size with_room(Size size, const Box& live, std::optional<std::int64_t> rounds) {
  auto margin = static_cast<int>(
      rounds ? std::min<std::int64_t>(*rounds, most_margin - 1) + 1
             : std::clamp(std::max(live.width(), live.height()) / 2, least_margin, most_margin));
  for (;; --margin) {
    const auto side = [&](int given, int cells) {
      return given > 0 ? given : std::clamp(cells + 2 * margin, 1, max_side);
    };
    const Size roomy{side(size.width, live.width()), side(size.height, live.height())};
    if (margin == 0 || std::int64_t{roomy.width} * roomy.height <= max_cells) return roomy;
  }
}

// One axis of a pattern and its board.
struct Axis {
  int board;
  bool open;
  int first_live;
  int live;  // From the first live cell to the last.
  std::optional<int> wanted;

  // Where the pattern's cell 0 goes: where the file wants it if that fits, or else in the middle.
  int offset() const {
    const bool fits = wanted && *wanted + first_live >= 0 && *wanted + first_live + live <= board;
    return fits && !open ? *wanted : board / 2 - live / 2 - first_live;
  }
};

// Where Golly puts the corner of the file's box on a board of `size`.
std::optional<Cell> corner_for(const Pattern& pattern, Size size) {
  const bool has_board = pattern.board != Size{};
  const Cell middle{size.height / 2, size.width / 2};
  // On an unbounded plane a position can be anywhere, and says nothing of a board.
  if (pattern.position && has_board) {
    return Cell{middle.row + pattern.position->row, middle.col + pattern.position->col};
  }
  const auto [width, height] = pattern.box;
  if (width > 0 && height > 0 && width <= size.width && height <= size.height) {
    return Cell{middle.row - height / 2, middle.col - width / 2};
  }
  return has_board ? std::optional(Cell{}) : std::nullopt;
}

CellSet every_cell(Size size) {
  CellSet cells(size.width, size.height);
  for (int row = 0; row < size.height; ++row) {
    for (std::ptrdiff_t i = 0; i < stride(cells); ++i) words(cells, row)[i] = on_map(size.width, i);
  }
  return cells;
}

// The fewest cells between a live one and the edge of an open side.
int room_left(const Board& board, const CellSet& live) {
  const Box box = box_around(live);
  int room = max_side;
  if (box.width() == 0) return room;
  if (board.open_width) room = std::min({room, box.left, live.width() - box.right});
  if (board.open_height) room = std::min({room, box.top, live.height() - box.bottom});
  return room;
}

}  // namespace

Board place(const Pattern& pattern, const Choices& choices) {
  const Box live = live_box(pattern);
  const Size given = choices.size.value_or(pattern.board);
  const Size size = with_room(given, live, choices.rounds);
  if (live.width() > size.width || live.height() > size.height) {
    using std::to_string;
    throw std::invalid_argument("the pattern is " + to_string(live.width()) + 'x' +
                                to_string(live.height()) + ", and does not fit on a board of " +
                                to_string(size.width) + 'x' + to_string(size.height));
  }
  CellSet seats = every_cell(size);

  Axis across{size.width, given.width == 0, live.left, live.width(), {}};
  Axis down{size.height, given.height == 0, live.top, live.height(), {}};
  if (const auto corner = corner_for(pattern, size)) {
    across.wanted = corner->col;
    down.wanted = corner->row;
  }
  const Cell offset{down.offset(), across.offset()};
  CellSet occupied = empty_like(seats);
  for (int row = live.top; row < live.bottom; ++row) {
    const std::vector<bool>& cells = pattern.rows[row];
    for (int col = live.left; col < static_cast<int>(cells.size()); ++col) {
      if (cells[col]) occupied.set({offset.row + row, offset.col + col});
    }
  }
  const Seating seating{choices.torus || pattern.torus ? Neighbors::torus : Neighbors::adjacent,
                        choices.rule.value_or(pattern.rule)};
  return {{std::move(seats), std::move(occupied)}, seating, across.open, down.open};
}

std::optional<std::int64_t> round_at_edge(const Board& board, std::int64_t last,
                                          const Execution& execution) {
  if (!board.open_width && !board.open_height) return std::nullopt;
  Stepper stepper(board.map, board.seating);
  while (const int room = room_left(board, stepper.map().occupied())) {
    // Life spreads by a cell a round at most, unless cells are born from nothing.
    const int safe = board.seating.rule.fills(0) ? 1 : room;
    if (stepper.round() + safe > last) return std::nullopt;
    stepper.step(std::min(safe, least_margin));
    if (execution.on_progress) execution.on_progress({"rounds", stepper.round(), last});
  }
  return stepper.round();
}

Box box_around(const CellSet& cells) {
  Box box{max_side, max_side, 0, 0};
  for (int row = 0; row < cells.height(); ++row) {
    for (int i = 0; i < stride(cells); ++i) {
      const Word word = words(cells, row)[i];
      if (word == 0) continue;
      box = {std::min(box.top, row), std::min(box.left, i * 64 + std::countr_zero(word)), row + 1,
             std::max(box.right, i * 64 + 64 - std::countl_zero(word))};
    }
  }
  return box.bottom == 0 ? Box{} : box;
}

}  // namespace gridfate::life
