// A small map beside what the right solver makes of it, as text.
#pragma once

#include <optional>
#include <string>

#include "puzzle/puzzle.hpp"

namespace gridfate::diagnose {

/// A rectangle of a map.
struct Window {
  Cell first;
  Size size;
};

/// All of a small map, or else the part that is not floor; nothing if even that is too large.
std::optional<Window> window_on(const Map& map);

/// A lab beside its route and, for part 2, its loop obstructions; or the rounds of a hall that
/// settles. The panels wrap to fit a terminal.
std::string draw_solution(const Map& map, Window window, int part);

}  // namespace gridfate::diagnose
