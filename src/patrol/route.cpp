// The guard's own walk: a word at a time along rows, and a cell at a time along columns.
#include <algorithm>
#include <bit>
#include <utility>

#include "grid/words.hpp"
#include "gridfate/patrol.hpp"

namespace gridfate {
namespace {

// The nearest obstacle's column after `col`, or the width.
int stop_east(const Word* row, int col, int width) {
  int index = col / 64;
  Word word = row[index] & (~Word{0} << (col % 64));
  while (word == 0 && index < width / 64) word = row[++index];
  return word == 0 ? width : index * 64 + std::countr_zero(word);
}

// The nearest obstacle's column before `col`, or -1.
int stop_west(const Word* row, int col) {
  int index = col / 64;
  Word word = row[index] & (~Word{0} >> (63 - col % 64));
  while (word == 0 && index > 0) word = row[--index];
  return word == 0 ? -1 : index * 64 + 63 - std::countl_zero(word);
}

// The floor cells, `room` at most, that follow `cell` in the rows `down` apart.
int steps_in_column(const CellSet& obstacles, Cell cell, int down, int room) {
  const std::ptrdiff_t step = down * stride(obstacles);
  const Word* word = words(obstacles, cell.row) + cell.col / 64;
  const Word bit = Word{1} << (cell.col % 64);
  int steps = 0;
  while (steps < room && (*(word += step) & bit) == 0) ++steps;
  return steps;
}

Leg leg_from(const CellSet& obstacles, Guard guard) {
  const auto [row, col] = guard.cell;
  const auto leg = [&](int steps, int room) { return Leg{guard, steps, steps == room}; };
  switch (guard.heading) {
    case Heading::north:
      return leg(steps_in_column(obstacles, guard.cell, -1, row), row);
    case Heading::east:
      return leg(stop_east(words(obstacles, row), col, obstacles.width()) - col - 1,
                 obstacles.width() - col - 1);
    case Heading::south: {
      const int room = obstacles.height() - row - 1;
      return leg(steps_in_column(obstacles, guard.cell, 1, room), room);
    }
    case Heading::west:
      break;
  }
  return leg(col - stop_west(words(obstacles, row), col) - 1, col);
}

Guard after_turn(const Leg& leg) {
  return {leg.last(), turn_right(leg.from.heading)};
}

void mark(CellSet& visited, const Leg& leg) {
  const Cell first = std::min(leg.from.cell, leg.last());
  Word* word = words(visited, first.row) + first.col / 64;
  if (leg.from.heading == Heading::north || leg.from.heading == Heading::south) {
    const std::ptrdiff_t step = stride(visited);
    const Word bit = Word{1} << (first.col % 64);
    for (int i = 0; i <= leg.steps; ++i) word[i * step] |= bit;
    return;
  }
  const int last = first.col + leg.steps;
  Word bits = ~Word{0} << (first.col % 64);
  for (int more = last / 64 - first.col / 64; more > 0; --more) {
    *word++ |= std::exchange(bits, ~Word{0});
  }
  *word |= bits & (~Word{0} >> (63 - last % 64));
}

// Two guards walk a lap apart until they finish legs at the same place. The shorter of those legs
// starts at the first cell and heading that come again.
PatrolResult measure_loop(const PatrolMap& map, CellSet visited, std::int64_t lap_turns,
                          std::int64_t lap_steps) {
  const CellSet& obstacles = map.obstacles();
  Leg behind = leg_from(obstacles, map.guard());
  Leg ahead = behind;
  std::int64_t steps = 0;
  std::int64_t turns = 0;
  while (turns < lap_turns || after_turn(ahead) != after_turn(behind)) {
    if (turns >= lap_turns) behind = leg_from(obstacles, after_turn(behind));
    steps += ahead.steps;
    ++turns;
    ahead = leg_from(obstacles, after_turn(ahead));
  }
  const Leg& shared = behind.steps < ahead.steps ? behind : ahead;
  steps += ahead.steps - shared.steps;
  return {PatrolFate::loops, std::move(visited), steps, turns, shared.from, lap_steps, lap_turns};
}

}  // namespace

std::optional<Leg> Route::next() {
  if (!guard_) return std::nullopt;
  const Leg leg = leg_from(map_->obstacles(), *guard_);
  guard_ = leg.leaves ? std::nullopt : std::optional(after_turn(leg));
  return leg;
}

// Brent's loop test: remember where she is after 1, 2, 4, ... legs, and watch for her to come back.
PatrolResult run_patrol(const PatrolMap& map) {
  CellSet visited = empty_like(map.obstacles());
  Guard guard = map.guard();
  std::int64_t steps = 0;
  Guard remembered = guard;
  std::int64_t remembered_steps = 0;
  std::int64_t remembered_turns = 0;
  for (std::int64_t turns = 1;; ++turns) {
    const Leg leg = leg_from(map.obstacles(), guard);
    mark(visited, leg);
    steps += leg.steps;
    if (leg.leaves) {
      return {PatrolFate::leaves,
              std::move(visited),
              steps,
              turns - 1,
              {leg.last(), guard.heading},
              0,
              0};
    }
    guard = after_turn(leg);
    if (guard == remembered) {
      return measure_loop(map, std::move(visited), turns - remembered_turns,
                          steps - remembered_steps);
    }
    if (turns >= 2 * remembered_turns) {
      remembered = guard;
      remembered_steps = steps;
      remembered_turns = turns;
    }
  }
}

}  // namespace gridfate
