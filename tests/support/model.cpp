#include "support/model.hpp"

#include <map>
#include <sstream>
#include <tuple>

namespace gridfate::model {
namespace {

// A blank beyond the edge.
char at(const Rows& rows, int row, int col) {
  const bool inside = row >= 0 && row < std::ssize(rows) && col >= 0 && col < std::ssize(rows[0]);
  return inside ? rows[row][col] : ' ';
}

int occupied_neighbors(const Rows& hall, int row, int col, Neighbors neighbors) {
  int count = 0;
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      if (down == 0 && right == 0) continue;
      const auto seen = [&](int far) {
        if (neighbors != Neighbors::torus) return at(hall, row + far * down, col + far * right);
        const std::string& cells = hall[(row + down + hall.size()) % hall.size()];
        return cells[(col + right + cells.size()) % cells.size()];
      };
      int far = 1;
      while (neighbors == Neighbors::sight && seen(far) == '.') ++far;
      if (seen(far) == '#') ++count;
    }
  }
  return count;
}

// One turn or one step.
Guard move(const PatrolMap& map, Guard guard) {
  if (map.obstacles().contains(guard.ahead())) return {guard.cell, turn_right(guard.heading)};
  return {guard.ahead(), guard.heading};
}

bool loops(const PatrolMap& map) {
  std::vector<bool> seen(std::size_t{4} * map.width() * map.height());
  for (Guard guard = map.guard(); map.obstacles().in_bounds(guard.cell); guard = move(map, guard)) {
    const int state =
        (guard.cell.row * map.width() + guard.cell.col) * 4 + static_cast<int>(guard.heading);
    if (seen[state]) return true;
    seen[state] = true;
  }
  return false;
}

}  // namespace

Rows rows_of(const std::string& text) {
  Rows rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) rows.push_back(line);
  return rows;
}

std::string text_of(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

Rows next_round(const Rows& hall, const Seating& seating) {
  Rows next = hall;
  for (int row = 0; row < std::ssize(hall); ++row) {
    for (int col = 0; col < std::ssize(hall[row]); ++col) {
      if (hall[row][col] == '.') continue;
      const int count = occupied_neighbors(hall, row, col, seating.neighbors);
      const bool occupied =
          hall[row][col] == '#' ? seating.rule.stays(count) : seating.rule.fills(count);
      next[row][col] = occupied ? '#' : 'L';
    }
  }
  return next;
}

History run_seats(const Rows& hall, const Seating& seating, std::int64_t limit) {
  History history{{hall}};
  std::map<Rows, std::int64_t> seen{{hall, 0}};
  for (std::int64_t round = 1; round <= limit && history.first_repeated < 0; ++round) {
    history.maps.push_back(next_round(history.maps.back(), seating));
    const auto [entry, is_new] = seen.emplace(history.maps.back(), round);
    if (!is_new) history.first_repeated = entry->second;
  }
  return history;
}

PatrolResult run_patrol(const PatrolMap& map) {
  PatrolResult result{PatrolFate::leaves, {map.width(), map.height()}, 0, 0, map.guard(), 0, 0};
  std::map<std::tuple<Cell, Heading>, std::pair<std::int64_t, std::int64_t>> seen;
  for (Guard& guard = result.end;;) {
    result.visited.set(guard.cell);
    const auto [entry, is_new] =
        seen.try_emplace({guard.cell, guard.heading}, result.steps, result.turns);
    if (!is_new) {
      result.fate = PatrolFate::loops;
      result.loop_steps = result.steps - entry->second.first;
      result.loop_turns = result.turns - entry->second.second;
      return result;
    }
    const Guard next = move(map, guard);
    if (!map.obstacles().in_bounds(next.cell)) return result;
    ++(next.cell == guard.cell ? result.turns : result.steps);
    guard = next;
  }
}

std::vector<Cell> loop_obstructions(const PatrolMap& map) {
  std::vector<Cell> found;
  PatrolMap changed = map;
  for (int row = 0; row < map.height(); ++row) {
    for (int col = 0; col < map.width(); ++col) {
      const Cell cell{row, col};
      if (cell == map.guard().cell || map.obstacles().contains(cell)) continue;
      changed.set_obstacle(cell);
      if (loops(changed)) found.push_back(cell);
      changed.set_obstacle(cell, false);
    }
  }
  return found;
}

}  // namespace gridfate::model
