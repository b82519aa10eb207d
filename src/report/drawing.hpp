// A small map beside what the right solver makes of it, as text.
#pragma once

#include <cstddef>
#include <string>

#include "puzzle/puzzle.hpp"

namespace gridfate::diagnose {

/// A lab beside its route and, for part 2, its loop obstructions; or the rounds of a hall that
/// settles. The panels wrap at `columns`.
std::string draw_solution(const Map& map, int part, std::size_t columns);

}  // namespace gridfate::diagnose
