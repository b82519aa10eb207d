// Each tree of lanes (see lanes.hpp) as a linked list that tours it depth first. A lane has two
// *marks* in its tour, and each mark holds the index of the next:
//
//     enter(lane) -> enter(child) -> ... -> leave(child) -> enter(next child) ... -> leave(lane)
//
// The trees with exits follow one another in a single closed tour, which passes through mark 0.
#pragma once

#include <cstddef>
#include <cstdint>

#include "gridfate/patrol.hpp"
#include "patrol/lanes.hpp"

namespace gridfate {

constexpr Mark leave(Mark lane) {
  return lane | 1;
}
constexpr bool is_leave(Mark mark) {
  return (mark & 1) != 0;
}
constexpr Heading heading_of(Mark mark) {
  return static_cast<Heading>(mark / 2 % 4);
}

/// Writes all the marks: eight for each post. Both marks of a lane with no cells are 0. Returns the
/// lane that the guard starts on.
template <class Number>
Mark link_tours(const PatrolMap& map, const Posts& posts, Number* marks,
                const Execution& execution);

}  // namespace gridfate
