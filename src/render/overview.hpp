// A square of cells as one tone, for maps that have more cells than the picture has pixels.
#pragma once

#include "render/film.hpp"

namespace gridfate::render {

/// The square has `corner` at its top left, and may be partly or wholly off the map.
Tone tone_of_square(const Frame& frame, Cell corner, int side);

}  // namespace gridfate::render
