#include "mistakes/walker.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gridfate::diagnose {
namespace {

// What one leg costs, in looks at a cell.
constexpr int leg_cost = 8;

}  // namespace

Walker::Walker(const PatrolMap& map, const Choices& choices, Model& model)
    : map_(&map),
      choices_(choices),
      model_(&model),
      size_{map.width(), map.height()},
      bounds_(size_by(choices.sides, size_)),
      stop_from_(4 * size_.area(), -1) {}

// `grid[row][col]` in Python, with no test of the edge.
Walker::Ground Walker::read(Cell cell) const {
  if (!is_python_index(size_, cell)) return Ground::bad_index;
  const Cell real = wrapped(size_, cell);
  return real == obstruction_ || map_->obstacles().contains(real) ? Ground::obstacle
                                                                  : Ground::floor;
}

Walker::Ground Walker::look(Cell cell) const {
  const Ground ground = read(cell);
  if (choices_.edge == Edge::peeks && ground == Ground::obstacle) return ground;
  return passes_edge_test(choices_.edge, bounds_, cell) ? ground : Ground::outside;
}

// Where her leg ends if there is no obstruction.
int Walker::stop_ahead(Guard guard) {
  if (!size_.contains(guard.cell)) return find_stop(guard);
  const int cell = guard.cell.row * size_.width + guard.cell.col;
  int& known = stop_from_[cell * 4 + static_cast<int>(guard.heading)];
  if (known < 0) known = find_stop(guard);
  return known;
}

int Walker::find_stop(Guard guard) {
  const std::optional<Cell> obstruction = std::exchange(obstruction_, std::nullopt);
  int steps = 0;
  Ground beyond = Ground::floor;
  while ((beyond = look(guard.ahead(steps + 1))) == Ground::floor) ++steps;
  obstruction_ = obstruction;
  model_->spend(2 * steps + 2 * leg_cost);

  guard.cell = guard.ahead(steps);
  const std::int64_t cell = std::int64_t{guard.cell.row} * 4 * max_side + guard.cell.col;
  const auto [entry, is_new] = stop_numbers_.try_emplace(cell * 4 + static_cast<int>(guard.heading),
                                                         static_cast<int>(stops_.size()));
  if (is_new) stops_.push_back({guard, beyond});
  return entry->second;
}

// The same, for a guard who has just left `stop`.
inline int Walker::stop_after(int stop, Guard guard) {
  if (stop < 0) return stop_ahead(guard);
  if (stops_[stop].next < 0 || stops_[stop].next_from != guard) {
    const int next = stop_ahead(guard);
    stops_[stop].next = next;
    stops_[stop].next_from = guard;
  }
  return stops_[stop].next;
}

// More than any leg has if it is not in line. One that is behind her counts as ahead by way of the
// far side, for solvers that wrap.
inline int Walker::steps_to_obstruction(Guard guard) const {
  constexpr int not_in_line = 4 * max_side;
  if (!obstruction_) return not_in_line;
  const Cell from = wrapped(size_, guard.cell);
  const int down = obstruction_->row - from.row;
  const int right = obstruction_->col - from.col;
  if (down != 0 && right != 0) return not_in_line;
  const bool vertical = guard.heading == Heading::north || guard.heading == Heading::south;
  if ((vertical ? right : down) != 0) return not_in_line;
  const bool backwards = guard.heading == Heading::north || guard.heading == Heading::west;
  const int distance = backwards ? -(down + right) : down + right;
  const int side = vertical ? size_.height : size_.width;
  return (distance > 0 ? distance : distance + side) - 1;
}

// Moves a guard who faces an obstacle. Returns an end if her walk is over.
inline std::optional<TrailEnd> Walker::meet_obstacle(Guard& guard) {
  if (!erased_.empty() &&
      std::find(erased_.begin(), erased_.end(), wrapped(size_, guard.ahead())) != erased_.end()) {
    guard.cell = guard.ahead();
    return std::nullopt;
  }
  guard.heading = turn_right(guard.heading);
  if (choices_.edge == Edge::untested_after_turn || choices_.edge == Edge::wraps_after_turn) {
    const bool python = choices_.edge == Edge::wraps_after_turn;
    while (!size_.contains(guard.ahead())) {
      if (!python || read(guard.ahead()) == Ground::bad_index) return TrailEnd::crashes;
      if (read(guard.ahead()) == Ground::floor) break;
      guard.heading = turn_right(guard.heading);
    }
  }
  if (choices_.at_obstacle == AtObstacle::turns) return std::nullopt;

  guard.cell = guard.ahead();
  if (!passes_edge_test(choices_.edge, bounds_, guard.cell)) return TrailEnd::leaves;
  const Ground ground = read(guard.cell);
  if (ground == Ground::bad_index) return TrailEnd::crashes;
  if (ground == Ground::obstacle && choices_.at_obstacle == AtObstacle::steps_and_erases) {
    erased_.push_back(wrapped(size_, guard.cell));
  }
  return std::nullopt;
}

// For the leg just walked; 0 if she has not ended a leg there in this walk.
inline int Walker::legs_since_last_here(int stop) {
  const int leg = static_cast<int>(walk_.legs.size()) - 1;
  ++legs_walked_;
  if (stop >= 0) {
    const std::int64_t last = std::exchange(stops_[stop].last_reached, legs_walked_);
    return last >= legs_walked_ - leg ? static_cast<int>(legs_walked_ - last) : 0;
  }
  for (const int bump : bumps_) {
    const Leg& earlier = walk_.legs[bump];
    const Leg& latest = walk_.legs.back();
    if (earlier.last() == latest.last() && earlier.from.heading == latest.from.heading) {
      return leg - bump;
    }
  }
  bumps_.push_back(leg);
  return 0;
}

TrailEnd Walker::follow(Guard guard) {
  for (int stop = -1;;) {
    stop = stop_after(stop, guard);
    const Cell last = stops_[stop].at.cell;
    Ground beyond = stops_[stop].beyond;
    int steps = std::abs(last.row - guard.cell.row) + std::abs(last.col - guard.cell.col);
    const int clear = steps_to_obstruction(guard);
    if (clear < steps || (clear == steps && beyond != Ground::obstacle &&
                          look(guard.ahead(steps + 1)) == Ground::obstacle)) {
      steps = clear;
      beyond = Ground::obstacle;
      stop = -1;
    }
    walk_.legs.push_back({guard, steps});
    walk_.stops.push_back(stop);
    guard.cell = stop < 0 ? guard.ahead(steps) : last;

    walk_.lap_legs = legs_since_last_here(stop);
    if (walk_.lap_legs > 0) return TrailEnd::loops;
    if (beyond == Ground::outside) return TrailEnd::leaves;
    if (beyond == Ground::bad_index) return TrailEnd::crashes;
    if (const std::optional<TrailEnd> end = meet_obstacle(guard)) return *end;
  }
}

void Walker::begin(std::optional<Cell> obstruction) {
  model_->spend(leg_cost * static_cast<std::int64_t>(walk_.legs.size()));
  obstruction_ = obstruction;
  walk_.legs.clear();
  walk_.stops.clear();
  walk_.lap_legs = 0;
  erased_.clear();
  bumps_.clear();
}

const Trail& Walker::walk(Guard guard, std::optional<Cell> obstruction) {
  begin(obstruction);
  walk_.end = follow(guard);
  return walk_;
}

const Trail& Walker::walk_after_turning(Guard guard) {
  begin(std::nullopt);
  const std::optional<TrailEnd> end = meet_obstacle(guard);
  walk_.end = end ? *end : follow(guard);
  return walk_;
}

}  // namespace gridfate::diagnose
