// A plain patrol solver whose steps a mistake can replace.
//
// It walks the route once for part 1. For part 2 it makes a trial of each cell that the route
// enters: it puts an obstruction there, walks again, and judges whether that walk loops.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mistakes/model.hpp"

namespace gridfate::diagnose {

/// What the solver finds when it looks at a cell.
enum class Ground : std::uint8_t { floor, obstacle, outside, bad_index };

enum class WalkEnd : std::uint8_t { leaves, loops, hangs, crashes };

struct Walk {
  WalkEnd end = WalkEnd::leaves;
  std::vector<Leg> legs{};
  std::int64_t loop_turns = 0;  ///< The turns in one lap, if she loops.
};

struct Trial {
  Cell obstruction;
  /// Each cell and heading that the guard has had, up to where she is about to enter the cell.
  std::span<const Guard> route_so_far;
};

class Lab;

/// The defaults are the right steps.
struct PatrolSolver {
  /// The size that it takes the map to have.
  Size bounds;
  Ground (*look)(const Lab&, Cell) = look_within_bounds;
  /// Moves a guard who faces an obstacle. Returns an end if her walk is over.
  std::optional<WalkEnd> (*at_obstacle)(const Lab&, Guard&) = turn_on_the_spot;
  /// Changes the list of the cells that she stands on, before the distinct ones are counted.
  void (*edit_visits)(Size, std::vector<Cell>&) = [](Size, std::vector<Cell>&) {};
  /// Where the walk of a trial begins.
  Guard (*sets_out)(const Trial&) = [](const Trial& trial) { return trial.route_so_far.front(); };
  /// How it takes that walk to end.
  WalkEnd (*judge)(Lab&, const Trial&, const Walk&) = [](Lab&, const Trial&, const Walk& walk) {
    return walk.end;
  };
  bool spares_start = true;
  bool counts_distinct = true;
  /// Whether it tries the floor off the route too. That is no mistake, but it changes what some do.
  bool tries_every_cell = false;

  static Ground look_within_bounds(const Lab& lab, Cell cell);
  static std::optional<WalkEnd> turn_on_the_spot(const Lab& lab, Guard& guard);
};

/// A map as one solver sees it, with at most one obstruction. Both must outlive it.
class Lab {
 public:
  Lab(const PatrolMap& map, const PatrolSolver& solver);

  Size size() const { return size_; }
  Size bounds() const { return solver_->bounds; }
  Budget& budget() { return budget_; }

  /// `grid[row][col]` in Python, with no test of the bounds.
  Ground read(Cell cell) const;
  Ground look(Cell cell) const { return solver_->look(*this, cell); }

  void obstruct(std::optional<Cell> cell) { obstruction_ = cell; }
  /// The floor cells straight ahead of `guard`.
  int steps_ahead(Guard guard);
  /// Follows `guard` to the end, or for one lap. The result is valid until the next walk.
  const Walk& walk(Guard guard);

 private:
  // The leg that begins at some cell and heading, as it is with no obstruction.
  struct KnownLeg {
    int steps = -1;  // Until it has been walked.
    Ground beyond = Ground::outside;
    int last_walked = -1;  // The value of legs_walked_ then.
  };

  KnownLeg& leg_from(Guard guard);
  // How many steps ahead the obstruction is; more than any leg has if it is not in line.
  int distance_to_obstruction(Guard guard) const;

  const PatrolMap* map_;
  const PatrolSolver* solver_;
  Size size_;
  Budget budget_;
  std::optional<Cell> obstruction_;
  Walk walk_;
  int legs_walked_ = 0;
  std::vector<KnownLeg> known_legs_;  // For each cell and heading, negative indices included.
};

/// Throws TooMuchWork.
Outcome run_model(const PatrolMap& map, int part, const PatrolSolver& solver);

}  // namespace gridfate::diagnose
