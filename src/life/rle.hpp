// Golly's extended RLE. A glider in the corner of a torus of 30 by 20:
//
//     #CXRLE Pos=-15,-10                       where it is, from the middle of the board
//     x = 3, y = 3, rule = B3/S23:T30,20       its box, its rule and its board
//     bo$2bo$3o!                               runs of dead (b) and live (o); $ ends a row
#pragma once

#include <string>

#include "life/pattern.hpp"
#include "text/lines.hpp"

namespace gridfate::life {

/// Takes the position or the rule from a comment that has one.
void read_rle_comment(const Line& line, Pattern& pattern);
/// Reads from `first`, the header or the first runs, to the `!`.
void read_rle(const Line& first, Lines& lines, Pattern& pattern);

/// The occupied seats of `map`. If it is `bounded`, Golly opens them in their place on a board of
/// its size and shape.
std::string to_rle(const SeatMap& map, const Seating& seating, bool bounded);

}  // namespace gridfate::life
