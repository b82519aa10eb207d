#include "commands/moment.hpp"

#include <utility>

namespace gridfate::cli {

Moment moment_after(const PatrolMap& map, const PatrolResult& patrol, std::int64_t steps) {
  if (steps > patrol.steps) {
    if (patrol.fate == PatrolFate::leaves) return {patrol.visited, std::nullopt};
    if (patrol.loop_steps == 0) return {patrol.visited, map.guard()};  // She is walled in.
    steps = patrol.steps + 1 + (steps - patrol.steps - 1) % patrol.loop_steps;
  }
  Guard guard = map.guard();
  CellSet visited(map.width(), map.height());
  visited.set(guard.cell);
  for (Route route(map); steps > 0;) {
    const Leg leg = route.next().value();
    for (int i = 1; i <= leg.steps && steps > 0; ++i, --steps) {
      guard = {leg.from.ahead(i), leg.from.heading};
      visited.set(guard.cell);
    }
  }
  return {std::move(visited), guard};
}

}  // namespace gridfate::cli
