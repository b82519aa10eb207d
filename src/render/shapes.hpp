// The geometry of what is drawn in a square of pixels.
#pragma once

#include <cstdlib>

#include "gridfate/patrol.hpp"

namespace gridfate::render {

/// Smaller cells have no room for a shape, and are filled.
inline constexpr int least_shaped_size = 4;

/// A pixel's place in its square, in half pixels from the middle.
struct Offset {
  int right;
  int down;

  int along(Heading heading) const {
    const Cell unit = Guard{{}, heading}.ahead();
    return unit.col * right + unit.row * down;
  }
  int across(Heading heading) const { return std::abs(along(turn_right(heading))); }
};

/// Calls `visit(x, y, offset)` for each pixel of a square, in reading order.
template <class Visit>
void for_each_pixel(int size, Visit visit) {
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) visit(x, y, Offset{2 * x + 1 - size, 2 * y + 1 - size});
  }
}

/// The triangle that fills a square and points that way.
inline bool in_arrow(Offset offset, Heading heading, int size) {
  return offset.along(heading) > -size &&
         2 * offset.across(heading) <= size - offset.along(heading);
}

}  // namespace gridfate::render
