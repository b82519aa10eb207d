// The seats catalogue.
#include "mistakes/catalogue.hpp"

namespace gridfate::diagnose {
namespace {

std::vector<Mistake> list_seats_mistakes() {
  return {
      {.id = "swaps-size",
       .explanation = "One side of the map is used for both, which works on the square example but "
                      "on few real inputs.",
       .fix = "Compare rows with the number of lines, and columns with the length of a line.",
       .witness = "LLL/.LL",
       .in_both_parts = true,
       .common = true,
       .forms = {{.sides = Sides::shorter},
                 {.sides = Sides::shorter_loop},
                 {.sides = Sides::height},
                 {.sides = Sides::width},
                 {.sides = Sides::height_loop},
                 {.sides = Sides::width_loop},
                 {.sides = Sides::swapped}}},
      {.id = "updates-in-place",
       .explanation = "A round writes into the map that it reads, so later seats see the changes "
                      "to earlier ones.",
       .fix = "Write each round into a new map, and check that copying it copies the rows too.",
       .witness = "LL",
       .in_both_parts = true,
       .forms = {{.update = Update::in_place}}},
      {.id = "one-round",
       .explanation = "The run stops after one round, often because the old and the new map are "
                      "one object, so it counts all the seats.",
       .fix = "Keep the old map apart from the new one, and go on until they are equal.",
       .witness = "LLL/LLL",
       .in_both_parts = true,
       .forms = {{.rounds = Rounds::one}}},
      {.id = "sees-through-seats",
       .explanation = "A line of sight passes over empty seats, and stops only at an occupied one.",
       .fix = "Stop at the first seat of either kind.",
       .witness = "LLLLL/LLLLL",
       .witness_part = 2,
       .common = true,
       .forms = {{.sight = Sight::through_empty_seats}}},
      {.id = "short-sight",
       .explanation = "A line of sight ends after a fixed distance, though there is more floor.",
       .fix = "Follow it to the first seat or the edge, however far that is.",
       .witness = "LLL........./LL.........L/............",
       .witness_part = 2,
       .forms = {{.reach = 9},
                 {.reach = 10},
                 {.reach = 1},
                 {.reach = 2},
                 {.reach = 3},
                 {.reach = 4},
                 {.reach = 5},
                 {.reach = 6},
                 {.reach = 7},
                 {.reach = 8},
                 {.reach = 14},
                 {.reach = 15},
                 {.reach = 19},
                 {.reach = 20}}},
      {.id = "crowd-stays-four",
       .explanation = "In part 2 a seat still empties at four occupied neighbours.",
       .fix = "Use five in part 2.",
       .witness = "LLL/.LL",
       .witness_part = 2,
       .common = true,
       .forms = {{.second_crowd = SecondCrowd::four}}},
      {.id = "half-converted",
       .explanation = "In part 2 seats fill by sight, but still empty by the adjacent seats.",
       .fix = "Use the same count for filling and for emptying.",
       .witness = "LLL/L../LLL",
       .witness_part = 2,
       .forms = {{.emptying = Emptying::as_in_part_1}, {.emptying = Emptying::by_adjacent}}},
      {.id = "counts-itself",
       .explanation = "A seat is counted among its own neighbours, so it empties too soon.",
       .fix = "Skip the offset (0, 0).",
       .witness = ".LL/L.L",
       .in_both_parts = true,
       .common = true,
       .forms = {{.itself = Itself::counted}}},
      {.id = "crowd-off-by-one",
       .explanation = "A seat empties only with more occupied neighbours than the crowd, and not "
                      "with exactly that many.",
       .fix = "Compare with >=, not >.",
       .witness = "LLL/LLL/..L",
       .witness_part = 2,
       .in_both_parts = true,
       .common = true,
       .forms = {{.crowded = Crowded::above_crowd}}},
      {.id = "wraps-at-edge",
       .explanation = "Row or column -1 reads the far side of the map, as in Python, so seats at "
                      "the top and the left get extra neighbours.",
       .fix = "Test for an index below 0 before reading a cell.",
       .witness = "LL",
       .in_both_parts = true,
       .common = true,
       .forms = {{.edge = Edge::wraps}}},
      {.id = "joins-rows",
       .explanation = "The map is one flat array, and only the index into it is tested, so the end "
                      "of a row is next to the start of another.",
       .fix = "Test the column as well as the index.",
       .witness = "L..L/L..L/L...",
       .in_both_parts = true,
       .forms = {{.edge = Edge::joins_rows}}},
      {.id = "empty-slice",
       .explanation = "The neighbours are a slice from index - 1, which in Python is empty at "
                      "index 0, so seats at the top and the left have none.",
       .fix = "Begin the slice at max(index - 1, 0).",
       .witness = "LLLL/LLL./....",
       .forms = {{.edge = Edge::empty_slice}}},
      {.id = "short-bounds",
       .explanation = "The edge test is out by one, so seats in the first or the last row and "
                      "column are never noticed.",
       .fix = "An index is on the map if 0 <= index < size.",
       .witness = "LLL/LLL",
       .in_both_parts = true,
       .forms = {{.edge = Edge::short_at_zero}, {.edge = Edge::short_at_end}}},
  };
}

}  // namespace

std::span<const Mistake> seats_mistakes() {
  static const std::vector<Mistake> mistakes = list_seats_mistakes();
  return {mistakes.data(), mistakes.size()};
}

}  // namespace gridfate::diagnose
