#include <array>
#include <stdexcept>
#include <utility>

#include "gridfate/patrol.hpp"

namespace gridfate {

PatrolMap::PatrolMap(CellSet obstacles, Guard guard) : obstacles_(std::move(obstacles)) {
  set_guard(guard);
}

void PatrolMap::set_obstacle(Cell cell, bool present) {
  if (present && cell == guard_.cell) {
    throw std::invalid_argument("an obstacle cannot go where the guard starts");
  }
  obstacles_.set(cell, present);
}

void PatrolMap::set_guard(Guard guard) {
  if (!obstacles_.in_bounds(guard.cell) || obstacles_.contains(guard.cell)) {
    throw std::invalid_argument("the guard must stand on floor");
  }
  guard_ = guard;
}

std::string_view to_string(Heading heading) {
  constexpr std::array names{"north", "east", "south", "west"};
  return names.at(static_cast<std::size_t>(heading));
}

std::string_view to_string(PatrolFate fate) {
  return fate == PatrolFate::leaves ? "leaves" : "loops";
}

}  // namespace gridfate
