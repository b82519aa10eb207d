// Small random maps to try a solver on, and how a map can differ from a real input.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridfate::diagnose {

enum class Shape : std::uint8_t {
  /// A square lab whose guard faces north and leaves, or an oblong hall of empty seats.
  usual,
  oblong_lab,
  square_hall,
  other_heading,
  looping_guard,
  occupied_start,
};

/// Nothing for a hall that never settles in one of the parts.
std::optional<Shape> shape_of(const Map& map);

/// Such as "a lab that is not square".
std::string_view describe(Shape shape);
/// Such as "oblong-lab".
std::string_view to_string(Shape shape);

/// The same seed gives the same maps on every platform.
class Sampler {
 public:
  Sampler(Puzzle puzzle, std::uint64_t seed) : puzzle_(puzzle), random_(seed) {}

  /// A map with about `side` cells a side, 3 or more. The shape must be one of this puzzle's.
  Map draw(Shape shape, int side);

  /// Maps whose answers all differ, so that each can be recognised in a solver's output. No known
  /// mistake hangs on them, where such a map can be found.
  std::vector<Map> telling_maps();

 private:
  int between(int least, int most);
  Size draw_size(bool square, int side);
  SeatMap draw_hall(Shape shape, int side);
  PatrolMap draw_lab(Shape shape, int side);
  PatrolMap draw_winding_lab(Shape shape, int side);

  Puzzle puzzle_;
  std::mt19937_64 random_;
};

}  // namespace gridfate::diagnose
