#include "compare/walk.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridfate::diagnose {

Guard Walk::Stop::leaving() const {
  return {guard.cell, static_cast<Heading>((static_cast<int>(guard.heading) + turns) % 4)};
}

Walk::Walk(const PatrolMap& map)
    : map_(&map),
      solution_(solve_patrol(map)),
      first_steps_(static_cast<std::size_t>(map.width()) * map.height(), -1),
      passed_again_(map.width(), map.height()) {
  const std::int64_t steps = solution_.patrol.steps + solution_.patrol.loop_steps;
  for (arrive(map.guard()); std::ssize(stops_) <= steps;) {
    const Guard guard = stops_.back().leaving();
    arrive({guard.ahead(), guard.heading});
  }
}

void Walk::arrive(Guard guard) {
  int& first = first_steps_[index_of(guard.cell)];
  if (first >= 0) {
    passed_again_.set(guard.cell);
  } else {
    first = last_new_step_ = static_cast<int>(stops_.size());
  }
  Stop stop{guard};
  while (stop.turns < 4 && map_->obstacles().contains(stop.leaving().ahead())) ++stop.turns;
  stops_.push_back(stop);
}

int Walk::first_step(Cell cell) const {
  return map_->obstacles().in_bounds(cell) ? first_steps_[index_of(cell)] : -1;
}

std::int64_t distance(Cell one, Cell other) {
  return std::max(std::abs(std::int64_t{one.row} - other.row),
                  std::abs(std::int64_t{one.col} - other.col));
}

}  // namespace gridfate::diagnose
