// Labs from a seed.
//
// Among obstacles placed at random, a guard soon leaves or loops. So a long route is planted first,
// with an obstacle at each turn, and the other obstacles are scattered where she never goes.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "generate/dice.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

// A route under construction. It cannot loop, as she never turns at the same obstacle twice.
class Planter {
 public:
  Planter(int width, int height, Guard start)
      : obstacles_(width, height), visited_(width, height), start_(start), guard_(start) {
    visited_.set(start.cell);
  }

  Guard guard() const { return guard_; }
  std::int64_t visited() const { return visited_count_; }

  // Her steps to the next obstacle or the edge, if that is within `most`.
  int room(Guard from, int most) const {
    int steps = 0;
    while (steps < most && is_floor(from.ahead(steps + 1))) ++steps;
    return steps;
  }

  bool is_floor(Cell cell) const {
    return obstacles_.in_bounds(cell) && !obstacles_.contains(cell);
  }
  bool is_visited(Cell cell) const { return visited_.contains(cell); }
  bool can_obstruct(Cell cell) const { return is_floor(cell) && !is_visited(cell); }

  // Whether she would walk off the map with no obstacle in her way.
  bool way_out(Guard from) const {
    return !obstacles_.in_bounds(from.ahead(room(from, max_side) + 1));
  }

  void walk_and_turn(int steps) {
    walk(steps);
    obstacles_.set(guard_.ahead());
    guard_.heading = turn_right(guard_.heading);
  }

  // Walks her off the map, and scatters obstacles off the route.
  PatrolMap finish(double density, Dice& dice) {
    walk(room(guard_, max_side));
    const CellSet scattered = dice.scatter(obstacles_.width(), obstacles_.height(), density);
    for (std::ptrdiff_t i = 0; i < word_count(scattered); ++i) {
      words(obstacles_)[i] |= words(scattered)[i] & ~words(visited_)[i];
    }
    return {std::move(obstacles_), start_};
  }

 private:
  void walk(int steps) {
    for (; steps > 0; --steps) {
      guard_.cell = guard_.ahead();
      visited_count_ += is_visited(guard_.cell) ? 0 : 1;
      visited_.set(guard_.cell);
    }
  }

  CellSet obstacles_;
  CellSet visited_;
  Guard start_;
  Guard guard_;
  std::int64_t visited_count_ = 1;
};

// Each leg passes the one that she walked a lap before by 2 to 4 cells.
PatrolMap spiral_lab(int width, int height, double density, Dice& dice) {
  const Cell middle{height / 2, width / 2};
  Planter planter(width, height, {middle, Heading::north});
  std::array<int, 4> reach{};  // How far from the middle she has been, by heading.
  for (std::size_t leg = 0;; ++leg) {
    reach[leg % 4] += dice.roll(2, 4);
    const int steps = reach[leg % 4] + reach[(leg + 2) % 4];
    if (!planter.can_obstruct(planter.guard().ahead(steps + 1))) break;
    planter.walk_and_turn(steps);
  }
  return planter.finish(density, dice);
}

// The length of a leg after which she can turn and has room to go on; 0 if none is found. Of a few
// tries, it takes the one with the most new floor ahead, which keeps her spreading over the map.
int choose_leg(const Planter& planter, int longest, Dice& dice) {
  const Guard guard = planter.guard();
  const int room = planter.room(guard, longest);
  int best = 0;
  int best_score = 0;
  for (int tries = 0, good = 0; room > 1 && tries < 64 && good < 3; ++tries) {
    const int steps = dice.roll(1, room - 1);
    const Guard turned{guard.ahead(steps), turn_right(guard.heading)};
    if (!planter.can_obstruct(guard.ahead(steps + 1))) continue;
    int score = 0;
    for (int ahead = planter.room(turned, longest / 2); ahead > 1; --ahead) {
      score += planter.is_visited(turned.ahead(ahead)) ? 0 : 1;
    }
    good += score > 0 ? 1 : 0;
    if (score > best_score) std::tie(best, best_score) = std::pair{steps, score};
  }
  return best;
}

// She wanders until she has seen three tenths of the lab, and then leaves when the way is clear.
// If she gets stuck instead, the route is cut back to the last place where it was.
PatrolMap puzzle_lab(int width, int height, Dice& dice, const Execution& execution) {
  const std::int64_t wanted = std::int64_t{width} * height * 3 / 10;
  const int longest = std::max(width, height) * 3 / 4;
  Guard best_start;
  std::vector<int> best_legs;
  std::int64_t best_visited = -1;
  for (int attempt = 0; attempt < 20 && best_visited < wanted; ++attempt) {
    const int row = dice.roll(height / 3, height * 2 / 3);
    const Guard start{{row, dice.roll(width / 3, width * 2 / 3)}, Heading::north};
    Planter planter(width, height, start);
    std::vector<int> legs;
    std::pair<std::int64_t, std::size_t> last_way_out{0, 0};  // Cells visited, and legs walked.
    while (last_way_out.first < wanted) {
      const int steps = choose_leg(planter, longest, dice);
      if (steps == 0) break;
      planter.walk_and_turn(steps);
      legs.push_back(steps);
      if (planter.way_out(planter.guard())) last_way_out = {planter.visited(), legs.size()};
      if (legs.size() % 256 == 0) report(execution, {"cells of route", planter.visited(), wanted});
    }
    if (last_way_out.first <= best_visited) continue;
    legs.resize(last_way_out.second);
    std::tie(best_start, best_legs, best_visited) = std::tie(start, legs, last_way_out.first);
  }

  Planter planter(width, height, best_start);
  for (const int steps : best_legs) planter.walk_and_turn(steps);
  const double off_route = 1 - static_cast<double>(planter.visited()) / width / height;
  return planter.finish(std::min(0.04 / std::max(off_route, 0.5), 1.0), dice);
}

PatrolMap random_lab(int width, int height, double density, Dice& dice) {
  CellSet obstacles = dice.scatter(width, height, density);
  const int row = dice.roll(0, height - 1);
  const Cell start{row, dice.roll(0, width - 1)};
  obstacles.set(start, false);
  return {std::move(obstacles), {start, Heading::north}};
}

}  // namespace

PatrolMap generate_patrol(const Recipe& recipe, const Execution& execution) {
  Dice dice(recipe.seed);
  const int width = recipe.width != 0 ? recipe.width : 130;
  const int height = recipe.height != 0 ? recipe.height : 130;
  const double density = density_of(recipe, 0.05);
  switch (recipe.style) {
    case Style::puzzle:
      return puzzle_lab(width, height, dice, execution);
    case Style::random:
      return random_lab(width, height, density, dice);
    case Style::spiral:
      return spiral_lab(width, height, density, dice);
    case Style::soup:
      break;
  }
  throw std::invalid_argument("the soup style is for seats maps");
}

}  // namespace gridfate
