// The seats catalogue: first the faulty steps, then the mistakes that put them into a solver.
#include <cstddef>
#include <utility>

#include "mistakes/catalogue.hpp"
#include "mistakes/seats_model.hpp"

namespace gridfate::diagnose {
namespace {

int count_through_empty_seats(const Links& links, const Occupancy& occupied, int seat,
                              Budget& budget) {
  int count = 0;
  int looks = 0;
  for (std::size_t direction = 0; direction < links[seat].size(); ++direction) {
    int other = seat;
    do {
      ++looks;
      other = links[other][direction];
      // In a solver that also wraps at the edge, the line can come round to where it began.
    } while (other != 0 && other != seat && occupied[other] == 0);
    count += occupied[other];
    if (count > 0 && occupied[seat] == 0) break;  // One is enough to keep a seat empty.
  }
  budget.spend(looks);
  return count;
}

// The flaw that takes one side of the map for both, in the test of the bounds.
template <int Size::* Side>
void square_bounds(SeatsSolver& solver) {
  solver.bounds = {solver.bounds.*Side, solver.bounds.*Side};
}

// The same, in the loop over the cells too.
template <int Size::* Side>
void square_hall(SeatsSolver& solver) {
  square_bounds<Side>(solver);
  solver.updated = solver.bounds;
}

std::vector<Mistake> list_mistakes() {
  return {
      {.id = "swaps-size",
       .explanation = "One side of the map is used for both, which works on the square example "
                      "but on few real inputs.",
       .fix = "Compare rows with the number of lines, and columns with the length of a line.",
       .witness = "LLL/.LL",
       .forms = {square_bounds<&Size::height>, square_bounds<&Size::width>,
                 square_hall<&Size::height>, square_hall<&Size::width>,
                 [](SeatsSolver& solver) {
                   std::swap(solver.bounds.width, solver.bounds.height);
                 }}},
      {.id = "updates-in-place",
       .explanation = "A round writes into the map that it reads, so later seats see the changes "
                      "to earlier ones.",
       .fix = "Write each round into a new map, and check that copying it copies the rows too.",
       .witness = "LL",
       .forms = {[](SeatsSolver& solver) { solver.writes_to_copy = false; }}},
      {.id = "sees-through-seats",
       .explanation = "A line of sight passes over empty seats, and stops only at an occupied one.",
       .fix = "Stop at the first seat of either kind.",
       .witness = "LLLLL/LLLLL",
       .witness_part = 2,
       .pairs_up = true,
       .forms = {[](SeatsSolver& solver) {
         if (solver.part == 1) return;
         solver.to_fill.count = solver.to_empty.count = count_through_empty_seats;
       }}},
      {.id = "crowd-stays-four",
       .explanation = "In part 2 a seat still empties at four occupied neighbours.",
       .fix = "Use five in part 2.",
       .witness = "LLL/.LL",
       .witness_part = 2,
       .pairs_up = true,
       .forms = {[](SeatsSolver& solver) { solver.crowd -= solver.part == 2 ? 1 : 0; }}},
      {.id = "half-converted",
       .explanation = "In part 2 seats fill by sight, but still empty by the adjacent seats.",
       .fix = "Use the same count for filling and for emptying.",
       .witness = "LLL/L../LLL",
       .witness_part = 2,
       .forms = {[](SeatsSolver& solver) {
                   solver.to_empty = {Neighbors::adjacent};
                   solver.crowd = 4;
                 },
                 [](SeatsSolver& solver) { solver.to_empty = {Neighbors::adjacent}; }}},
      {.id = "counts-itself",
       .explanation = "A seat is counted among its own neighbours, so it empties too soon.",
       .fix = "Skip the offset (0, 0).",
       .witness = ".LL/L.L",
       .pairs_up = true,
       .forms = {[](SeatsSolver& solver) { --solver.crowd; }}},
      {.id = "crowd-off-by-one",
       .explanation = "A seat empties only with more occupied neighbours than the crowd, and not "
                      "with exactly that many.",
       .fix = "Compare with >=, not >.",
       .witness = "LLL/LLL",
       .witness_part = 2,
       .pairs_up = true,
       .forms = {[](SeatsSolver& solver) { ++solver.crowd; }}},
      {.id = "wraps-at-edge",
       .explanation = "Row or column -1 reads the far side of the map, as in Python, so seats at "
                      "the top and the left get extra neighbours.",
       .fix = "Test for an index below 0 before reading a cell.",
       .witness = "LL",
       .forms = {[](SeatsSolver& solver) { solver.may_read = is_python_index; }}},
  };
}

}  // namespace

std::span<const Mistake> seats_mistakes() {
  static const std::vector<Mistake> mistakes = list_mistakes();
  return {mistakes.data(), mistakes.size()};
}

}  // namespace gridfate::diagnose
