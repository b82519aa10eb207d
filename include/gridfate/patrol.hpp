// The guard's patrol: https://adventofcode.com/2024/day/6
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gridfate/execution.hpp"
#include "gridfate/grid.hpp"

namespace gridfate {

/// `^`, `>`, `v` and `<`: each is a right turn from the one before.
enum class Heading : std::uint8_t { north, east, south, west };

constexpr Heading turn_right(Heading heading) {
  return static_cast<Heading>((static_cast<int>(heading) + 1) % 4);
}

/// Where the guard stands and which way she faces.
struct Guard {
  Cell cell;
  Heading heading = Heading::north;

  /// The cell that many steps in front of her, which may be off the map.
  constexpr Cell ahead(int steps = 1) const {
    switch (heading) {
      case Heading::north:
        return {cell.row - steps, cell.col};
      case Heading::east:
        return {cell.row, cell.col + steps};
      case Heading::south:
        return {cell.row + steps, cell.col};
      case Heading::west:
        break;
    }
    return {cell.row, cell.col - steps};
  }

  friend bool operator==(const Guard&, const Guard&) = default;
};

/// A lab before the guard sets out. She always stands on floor.
class PatrolMap {
 public:
  /// Throws std::invalid_argument if the guard is off the map or on an obstacle.
  PatrolMap(CellSet obstacles, Guard guard);

  int width() const { return obstacles_.width(); }
  int height() const { return obstacles_.height(); }
  const CellSet& obstacles() const { return obstacles_; }
  Guard guard() const { return guard_; }

  /// Adds or removes an obstacle. Throws std::out_of_range for a cell off the map, and
  /// std::invalid_argument for an obstacle on the guard.
  void set_obstacle(Cell cell, bool present = true);
  /// Throws std::invalid_argument if she would be off the map or on an obstacle.
  void set_guard(Guard guard);

  friend bool operator==(const PatrolMap&, const PatrolMap&) = default;

 private:
  CellSet obstacles_;
  Guard guard_;
};

/// One straight stretch of the route. At its end she turns right, or leaves the map.
struct Leg {
  Guard from;
  int steps = 0;  ///< 0 where she turns at once. The step off the map is not counted.
  bool leaves = false;

  /// The last cell that she stands on.
  constexpr Cell last() const { return from.ahead(steps); }

  friend bool operator==(const Leg&, const Leg&) = default;
};

/// The route, a leg at a time. It has no end if the guard loops. The map must outlive it.
class Route {
 public:
  explicit Route(const PatrolMap& map) : map_(&map), guard_(map.guard()) {}
  explicit Route(PatrolMap&&) = delete;

  /// The next leg, or nothing once she has left.
  std::optional<Leg> next();

 private:
  const PatrolMap* map_;
  std::optional<Guard> guard_;
};

enum class PatrolFate : std::uint8_t { leaves, loops };

/// What becomes of the guard: part 1 of the puzzle.
struct PatrolResult {
  PatrolFate fate;
  /// The cells that she stands on, the start included.
  CellSet visited;
  /// Her steps from cell to cell, and her turns, until she is at `end` for the last time (if she
  /// leaves) or for the second time (if she loops).
  std::int64_t steps;
  std::int64_t turns;
  /// Where she steps off the map, or the first cell and heading that come again.
  Guard end;
  /// The steps and turns in one lap of her loop; 0 if she leaves. Walled in, she has 4 turns and
  /// no steps.
  std::int64_t loop_steps;
  std::int64_t loop_turns;

  friend bool operator==(const PatrolResult&, const PatrolResult&) = default;
};

/// Both parts of the puzzle.
struct PatrolSolution {
  PatrolResult patrol;
  /// The floor cells, the start excluded, where one more obstacle makes her loop. If she loops
  /// already, they include all the floor off her route.
  CellSet loop_obstructions;
};

/// Follows the guard until she leaves or repeats herself.
PatrolResult run_patrol(const PatrolMap& map);

/// Follows the guard, and finds the loop obstructions.
PatrolSolution solve_patrol(const PatrolMap& map, const Execution& execution = {});

/// The enumerators' names.
std::string_view to_string(Heading heading);
std::string_view to_string(PatrolFate fate);

}  // namespace gridfate
