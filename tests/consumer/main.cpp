#include <exception>
#include <iostream>

#include <gridfate/gridfate.hpp>

int main() try {
  const auto hall = gridfate::parse_seats("LLL\n.LL\n");
  const auto seats = gridfate::run_seats(hall, gridfate::Seating::part(2));
  std::cout << to_string(seats.fate) << ' ' << seats.occupied << '\n';  // settles 5

  const auto lab = gridfate::parse_patrol(".#.\n#^#\n...\n");
  const auto [patrol, obstructions] = gridfate::solve_patrol(lab);
  std::cout << patrol.visited.count() << ' ' << obstructions.count() << '\n';  // 2 1
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
