// The guard's walks as one solver sees them, with at most one obstruction.
//
// Part 2 takes thousands of walks, so they go a leg at a time. A leg ends at a stop: a cell and
// heading with no floor ahead. Each stop is found once, and remembers the stop that follows it.
// Any state that comes again leads to a stop that comes again, so that is the test for a loop.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "mistakes/model.hpp"

namespace gridfate::diagnose {

enum class TrailEnd : std::uint8_t { leaves, loops, hangs, crashes };

struct Trail {
  TrailEnd end = TrailEnd::leaves;
  /// If she loops, the last of these ends where an earlier one did.
  std::vector<Leg> legs{};
  /// For each leg, a number for where it ends; -1 at the obstruction.
  std::vector<int> stops{};
  int lap_legs = 0;  ///< If she loops: the last so many legs, less the start of the first, repeat.
};

class Walker {
 public:
  /// Of `choices`, it heeds those of the sides, the edge and the obstacles. `model` is charged.
  Walker(const PatrolMap& map, const Choices& choices, Model& model);

  /// These results are valid until the next walk.
  const Trail& walk(Guard guard, std::optional<Cell> obstruction);
  /// With no obstruction, but she begins as if she faced one.
  const Trail& walk_after_turning(Guard guard);

 private:
  enum class Ground : std::uint8_t { floor, obstacle, outside, bad_index };

  struct Stop {
    Guard at;
    Ground beyond = Ground::outside;
    std::int64_t last_reached = -1;  // The value of legs_walked_ then.
    Guard next_from{};
    int next = -1;
  };

  Ground read(Cell cell) const;
  Ground look(Cell cell) const;
  int stop_ahead(Guard guard);
  int find_stop(Guard guard);
  int stop_after(int stop, Guard guard);
  int steps_to_obstruction(Guard guard) const;
  std::optional<TrailEnd> meet_obstacle(Guard& guard);
  int legs_since_last_here(int stop);
  void begin(std::optional<Cell> obstruction);
  TrailEnd follow(Guard guard);

  const PatrolMap* map_;
  Choices choices_;
  Model* model_;
  Size size_;
  Size bounds_;
  std::vector<int> stop_from_;  // For each cell and heading, once it is known.
  std::vector<Stop> stops_;
  std::unordered_map<std::int64_t, int> stop_numbers_;
  std::int64_t legs_walked_ = 0;

  // The present walk.
  Trail walk_;
  std::optional<Cell> obstruction_;
  std::vector<Cell> erased_;
  std::vector<int> bumps_;  // The legs that end at the obstruction.
};

}  // namespace gridfate::diagnose
