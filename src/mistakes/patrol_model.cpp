#include "mistakes/patrol_model.hpp"

#include <algorithm>
#include <utility>

namespace gridfate::diagnose {
namespace {

// What one leg costs, in looks at a cell.
constexpr int leg_cost = 8;

// Each cell and heading that the guard has on `walk`, in order.
std::vector<Guard> route_of(const Walk& walk) {
  std::vector<Guard> route;
  for (const Leg& leg : walk.legs) {
    for (int step = 0; step <= leg.steps; ++step) {
      route.push_back({leg.from.ahead(step), leg.from.heading});
    }
  }
  return route;
}

void keep_distinct(std::vector<Cell>& cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

std::vector<Cell> visits(Size size, const PatrolSolver& solver, const std::vector<Guard>& route) {
  std::vector<Cell> cells;
  for (const Guard& guard : route) {
    if (cells.empty() || cells.back() != guard.cell) cells.push_back(guard.cell);
  }
  solver.edit_visits(size, cells);
  keep_distinct(cells);
  return cells;
}

std::vector<Trial> trials_on_route(const Lab& lab, const PatrolSolver& solver,
                                   std::span<const Guard> route) {
  const Cell start = route.front().cell;
  std::vector<Trial> trials;
  bool comes_back = false;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Cell cell = route[i].cell;
    if (cell == route[i - 1].cell || lab.read(cell) != Ground::floor) continue;
    comes_back = comes_back || cell == start;
    if (wrapped(lab.size(), cell) != start || !solver.spares_start) {
      trials.push_back({cell, route.first(i)});
    }
  }
  if (!solver.spares_start && !comes_back) trials.push_back({start, route.first(1)});
  return trials;
}

// An obstruction off the route leaves the walk as it is, so those are worth a trial only if the
// solver takes that walk for a loop. The exception is the cell that she looks at last.
std::vector<Trial> trials_off_route(Lab& lab, const PatrolSolver& solver, const Walk& walk,
                                    std::span<const Guard> route) {
  const Size size = lab.size();
  const Cell last_look = wrapped(size, route.back().ahead());
  const bool loops = solver.judge(lab, {last_look, route}, walk) == WalkEnd::loops;
  CellSet on_route(size.width, size.height);
  for (const Guard& guard : route) on_route.set(wrapped(size, guard.cell));

  std::vector<Trial> trials;
  for (Cell cell; cell.row < size.height; ++cell.row) {
    for (cell.col = 0; cell.col < size.width; ++cell.col) {
      if (on_route.contains(cell) || lab.read(cell) != Ground::floor) continue;
      if (loops || cell == last_look) trials.push_back({cell, route});
    }
  }
  return trials;
}

Outcome loop_obstructions(Lab& lab, const PatrolSolver& solver, const Walk& walk) {
  const std::vector<Guard> route = route_of(walk);
  std::vector<Trial> trials = trials_on_route(lab, solver, route);
  if (solver.tries_every_cell) {
    for (const Trial& trial : trials_off_route(lab, solver, walk, route)) trials.push_back(trial);
  }

  Outcome outcome;
  for (const Trial& trial : trials) {
    lab.obstruct(wrapped(lab.size(), trial.obstruction));
    const WalkEnd end = solver.judge(lab, trial, lab.walk(solver.sets_out(trial)));
    if (end == WalkEnd::crashes) return {Ending::crashes};
    if (end == WalkEnd::hangs) return {Ending::hangs};
    if (end == WalkEnd::loops) outcome.cells.push_back(trial.obstruction);
  }
  if (solver.counts_distinct) keep_distinct(outcome.cells);
  return outcome;
}

}  // namespace

Ground PatrolSolver::look_within_bounds(const Lab& lab, Cell cell) {
  return lab.bounds().contains(cell) ? lab.read(cell) : Ground::outside;
}

std::optional<WalkEnd> PatrolSolver::turn_on_the_spot(const Lab& /*lab*/, Guard& guard) {
  guard.heading = turn_right(guard.heading);
  return std::nullopt;
}

Lab::Lab(const PatrolMap& map, const PatrolSolver& solver)
    : map_(&map),
      solver_(&solver),
      size_{map.width(), map.height()},
      known_legs_(static_cast<std::size_t>(size_.area()) * 16) {}

Ground Lab::read(Cell cell) const {
  if (!is_python_index(size_, cell)) return Ground::bad_index;
  const Cell real = wrapped(size_, cell);
  return real == obstruction_ || map_->obstacles().contains(real) ? Ground::obstacle
                                                                  : Ground::floor;
}

inline Lab::KnownLeg& Lab::leg_from(Guard guard) {
  const int cell = (guard.cell.row + size_.height) * 2 * size_.width + guard.cell.col + size_.width;
  KnownLeg& leg = known_legs_[cell * 4 + static_cast<int>(guard.heading)];
  if (leg.steps >= 0) return leg;
  const std::optional<Cell> obstruction = std::exchange(obstruction_, std::nullopt);
  do {
    leg.beyond = look(guard.ahead(++leg.steps + 1));
  } while (leg.beyond == Ground::floor);
  obstruction_ = obstruction;
  budget_.spend(leg.steps);
  return leg;
}

// One that is behind her counts as ahead by way of the far side, for solvers that wrap.
inline int Lab::distance_to_obstruction(Guard guard) const {
  constexpr int not_in_line = 4 * max_side;
  if (!obstruction_) return not_in_line;
  const Cell from = wrapped(size_, guard.cell);
  const int down = obstruction_->row - from.row;
  const int right = obstruction_->col - from.col;
  const bool vertical = guard.heading == Heading::north || guard.heading == Heading::south;
  if ((vertical ? right : down) != 0) return not_in_line;
  const bool backwards = guard.heading == Heading::north || guard.heading == Heading::west;
  const int distance = backwards ? -(down + right) : down + right;
  const int side = vertical ? size_.height : size_.width;
  return distance > 0 ? distance : distance + side;
}

int Lab::steps_ahead(Guard guard) {
  return std::min(leg_from(guard).steps, distance_to_obstruction(guard) - 1);
}

const Walk& Lab::walk(Guard guard) {
  const int first_leg = legs_walked_;
  walk_.legs.clear();
  walk_.loop_turns = 0;
  std::optional<WalkEnd> end;
  while (!end) {
    KnownLeg& known = leg_from(guard);
    if (known.last_walked >= first_leg) {
      walk_.loop_turns = legs_walked_ - known.last_walked;
      end = WalkEnd::loops;
      break;
    }
    known.last_walked = legs_walked_++;
    budget_.spend(leg_cost);
    const int clear_steps = distance_to_obstruction(guard) - 1;
    const int steps = std::min(known.steps, clear_steps);
    walk_.legs.push_back({guard, steps});
    guard.cell = guard.ahead(steps);
    const Ground ahead = clear_steps > known.steps ? known.beyond : look(guard.ahead());
    if (ahead == Ground::obstacle) {
      end = solver_->at_obstacle(*this, guard);
    } else {
      end = ahead == Ground::outside ? WalkEnd::leaves : WalkEnd::crashes;
    }
  }
  walk_.end = *end;
  return walk_;
}

Outcome run_model(const PatrolMap& map, int part, const PatrolSolver& solver) {
  Lab lab(map, solver);
  const Walk walk = lab.walk(map.guard());
  if (walk.end == WalkEnd::crashes) return {Ending::crashes};
  Outcome outcome = part == 1 ? Outcome{Ending::answers, visits(lab.size(), solver, route_of(walk))}
                              : loop_obstructions(lab, solver, walk);
  for (Cell& cell : outcome.cells) cell = wrapped(lab.size(), cell);
  std::sort(outcome.cells.begin(), outcome.cells.end());
  outcome.may_hang = walk.end == WalkEnd::loops;
  return outcome;
}

}  // namespace gridfate::diagnose
