// The truth about a lab, in the forms that people print it in.
#pragma once

#include <cstdint>
#include <vector>

#include "gridfate/patrol.hpp"

namespace gridfate::diagnose {

class Walk {
 public:
  /// A cell that she stands on. The index of a stop is the number of steps that led to it.
  struct Stop {
    Guard guard;  ///< As she arrives.
    int turns = 0;

    Guard leaving() const;
  };

  /// The map must outlive the walk.
  explicit Walk(const PatrolMap& map);

  const PatrolMap& map() const { return *map_; }
  Cell start() const { return map_->guard().cell; }
  bool leaves() const { return solution_.patrol.fate == PatrolFate::leaves; }
  /// Where she steps off the map, if she leaves.
  Cell exit() const { return solution_.patrol.end.ahead(); }

  /// Until she leaves, or for two laps of her loop.
  const std::vector<Stop>& stops() const { return stops_; }
  /// The step that first takes her to `cell`, or -1 if none does.
  int first_step(Cell cell) const;
  /// The last step that takes her to a new cell.
  int last_new_step() const { return last_new_step_; }
  bool passes_again(Cell cell) const { return passed_again_.contains(cell); }

  /// The cells that `part` counts.
  const CellSet& right(int part) const {
    return part == 1 ? solution_.patrol.visited : solution_.loop_obstructions;
  }

 private:
  std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * map_->width() + cell.col;
  }
  void arrive(Guard guard);

  const PatrolMap* map_;
  PatrolSolution solution_;
  std::vector<Stop> stops_;
  std::vector<int> first_steps_;
  int last_new_step_ = 0;
  CellSet passed_again_;
};

/// The king's moves from one cell to another.
std::int64_t distance(Cell one, Cell other);

}  // namespace gridfate::diagnose
