// Part 2: walk the route, number the lanes, and sweep the rows in bands.
#include "grid/words.hpp"
#include "gridfate/patrol.hpp"
#include "patrol/sweep.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

// An obstruction off her route changes nothing, so it leaves a looping guard looping.
void add_unvisited_floor(const PatrolMap& map, const CellSet& visited, CellSet& found) {
  for (int row = 0; row < map.height(); ++row) {
    for (std::ptrdiff_t i = 0; i < stride(found); ++i) {
      const Word taken = words(map.obstacles(), row)[i] | words(visited, row)[i];
      words(found, row)[i] |= on_map(map.width(), i) & ~taken;
    }
  }
}

template <class Number>
PatrolSolution solve_with(const PatrolMap& map, const Posts& posts, const Execution& execution) {
  const int threads = thread_count(execution, map.obstacles());
  auto walk = start_task(threads > 1, [&] { return run_patrol(map); });
  const Lanes<Number> lanes(map, posts, execution);
  PatrolSolution solution{walk.get(), empty_like(map.obstacles())};

  const Survey<Number> survey{posts, lanes, solution.patrol.visited, *Route(map).next()};
  in_bands(threads, map.height(), [&](int top, int bottom) {
    const Execution silent;
    sweep(survey, top, bottom, solution.loop_obstructions, top == 0 ? execution : silent);
  });
  return solution;
}

PatrolSolution solve_on_route(const PatrolMap& map, const Execution& execution) {
  const Posts posts(map.obstacles());
  return Lanes<std::uint16_t>::fits(posts) ? solve_with<std::uint16_t>(map, posts, execution)
                                           : solve_with<std::uint32_t>(map, posts, execution);
}

// Whether she leaves or turns full circle without a step.
bool never_steps(const PatrolMap& map) {
  Route route(map);
  for (int turns = 0; turns < 4; ++turns) {
    if (route.next().value_or(Leg{}).steps > 0) return false;
  }
  return true;
}

}  // namespace

PatrolSolution solve_patrol(const PatrolMap& map, const Execution& execution) {
  PatrolSolution solution = never_steps(map)
                                ? PatrolSolution{run_patrol(map), empty_like(map.obstacles())}
                                : solve_on_route(map, execution);
  solution.loop_obstructions.set(map.guard().cell, false);
  if (solution.patrol.fate == PatrolFate::loops) {
    add_unvisited_floor(map, solution.patrol.visited, solution.loop_obstructions);
  }
  return solution;
}

}  // namespace gridfate
