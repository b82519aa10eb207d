// The patrol catalogue: first the faulty steps, then the mistakes that put them into a solver.
#include <algorithm>
#include <cstddef>
#include <utility>

#include "mistakes/catalogue.hpp"
#include "mistakes/patrol_model.hpp"

namespace gridfate::diagnose {
namespace {

// Steps that look and move.

std::optional<WalkEnd> turn_and_step(const Lab& lab, Guard& guard) {
  guard.heading = turn_right(guard.heading);
  guard.cell = guard.ahead();
  const Ground ground = lab.look(guard.cell);
  if (ground == Ground::outside) return WalkEnd::leaves;
  if (ground == Ground::bad_index) return WalkEnd::crashes;
  return std::nullopt;
}

std::optional<WalkEnd> turn_and_read_blindly(const Lab& lab, Guard& guard) {
  guard.heading = turn_right(guard.heading);
  return lab.size().contains(guard.ahead()) ? std::nullopt : std::optional(WalkEnd::crashes);
}

// In Python, index -1 is no crash, but she turns again if the far side has an obstacle.
std::optional<WalkEnd> turn_and_read_like_python(const Lab& lab, Guard& guard) {
  do {
    guard.heading = turn_right(guard.heading);
    if (lab.read(guard.ahead()) == Ground::bad_index) return WalkEnd::crashes;
  } while (!lab.size().contains(guard.ahead()) && lab.read(guard.ahead()) == Ground::obstacle);
  return std::nullopt;
}

Ground look_until_index_error(const Lab& lab, Cell cell) {
  const Ground ground = lab.read(cell);
  return ground == Ground::bad_index ? Ground::outside : ground;
}

Ground peek_past_edge(const Lab& lab, Cell cell) {
  if (lab.read(cell) == Ground::obstacle) return Ground::obstacle;
  return PatrolSolver::look_within_bounds(lab, cell);
}

// Steps that judge a trial.

WalkEnd hang_if_walled_in(Lab& /*lab*/, const Trial& /*trial*/, const Walk& walk) {
  const bool walled_in =
      walk.end == WalkEnd::loops && std::all_of(walk.legs.end() - walk.loop_turns, walk.legs.end(),
                                                [](const Leg& leg) { return leg.steps == 0; });
  return walled_in ? WalkEnd::hangs : walk.end;
}

WalkEnd loop_if_route_has(Lab& lab, const Trial& trial, Guard guard) {
  const auto route = trial.route_so_far;
  lab.budget().spend(static_cast<std::int64_t>(route.size()) / 2);
  return std::find(route.begin(), route.end(), guard) != route.end() ? WalkEnd::loops
                                                                     : WalkEnd::leaves;
}

Guard turned(const Trial& trial) {
  return {trial.route_so_far.back().cell, turn_right(trial.route_so_far.back().heading)};
}

WalkEnd rejoin_ahead(Lab& lab, const Trial& trial, const Walk& /*walk*/) {
  // If she has been anywhere on this leg with this heading, she went on to its end.
  const Guard guard = turned(trial);
  return loop_if_route_has(lab, trial, {guard.ahead(lab.steps_ahead(guard)), guard.heading});
}

WalkEnd rejoin_ahead_at_new_cell(Lab& lab, const Trial& trial, const Walk& walk) {
  if (rejoin_ahead(lab, trial, walk) == WalkEnd::leaves) return WalkEnd::leaves;
  const bool crossed = std::any_of(trial.route_so_far.begin(), trial.route_so_far.end(),
                                   [&](Guard guard) { return guard.cell == trial.obstruction; });
  return crossed ? WalkEnd::leaves : WalkEnd::loops;
}

WalkEnd rejoin_here(Lab& lab, const Trial& trial, const Walk& /*walk*/) {
  return loop_if_route_has(lab, trial, turned(trial));
}

// Whether the straight lines from `a` to `b` and from `c` to `d` share a cell.
bool lines_meet(Cell a, Cell b, Cell c, Cell d) {
  const auto overlap = [&](int Cell::* axis) {
    return std::max(a.*axis, b.*axis) >= std::min(c.*axis, d.*axis) &&
           std::max(c.*axis, d.*axis) >= std::min(a.*axis, b.*axis);
  };
  return overlap(&Cell::row) && overlap(&Cell::col);
}

WalkEnd loop_at_any_revisit(Lab& lab, const Trial& /*trial*/, const Walk& walk) {
  for (auto leg = walk.legs.begin(); leg != walk.legs.end(); ++leg) {
    lab.budget().spend(leg - walk.legs.begin());
    const auto crosses = [&](const Leg& earlier) {
      return lines_meet(leg->from.ahead(), leg->last(), earlier.from.cell, earlier.last());
    };
    if (leg->steps > 0 && std::any_of(walk.legs.begin(), leg, crosses)) return WalkEnd::loops;
  }
  return walk.end;
}

// A move is a step, a turn, or the step off the map.
template <int SpareMoves>
WalkEnd loop_after_area_moves(Lab& lab, const Trial& /*trial*/, const Walk& walk) {
  std::int64_t moves = 0;
  for (const Leg& leg : walk.legs) moves += leg.steps + 1;
  return moves >= lab.size().area() + SpareMoves ? WalkEnd::loops : walk.end;
}

WalkEnd loop_only_in_four_turns(Lab& /*lab*/, const Trial& /*trial*/, const Walk& walk) {
  return walk.end == WalkEnd::loops && walk.loop_turns != 4 ? WalkEnd::leaves : walk.end;
}

// The flaw that puts `Step` in the place of the solver's `Member`.
template <auto Member, auto Step>
void with(PatrolSolver& solver) {
  solver.*Member = Step;
}

// The same, in a solver that tries an obstruction on every floor cell.
template <auto Member, auto Step>
void everywhere_with(PatrolSolver& solver) {
  solver.*Member = Step;
  solver.tries_every_cell = true;
}

constexpr auto look = &PatrolSolver::look;
constexpr auto at_obstacle = &PatrolSolver::at_obstacle;
constexpr auto judge = &PatrolSolver::judge;

std::vector<Mistake> list_mistakes() {
  return {
      {.id = "turn-and-step",
       .explanation = "After a turn the guard steps without looking, so in a corner she walks "
                      "into an obstacle.",
       .fix = "Either turn or step in each move, never both.",
       .witness = "#./^#",
       .pairs_up = true,
       .forms = {with<at_obstacle, turn_and_step>, everywhere_with<at_obstacle, turn_and_step>}},
      {.id = "late-obstruction",
       .explanation = "The obstruction appears in front of the guard in mid-walk, even on a cell "
                      "that she had to cross to get there.",
       .fix = "Walk each trial from the start, or try a cell only when she first reaches it.",
       .witness = "###/..#/^##",
       .witness_part = 2,
       .pairs_up = true,
       .forms = {[](PatrolSolver& solver) {
         solver.sets_out = [](const Trial& trial) { return trial.route_so_far.back(); };
       }}},
      {.id = "counts-twice",
       .explanation = "A loop obstruction is counted again whenever the route comes back to it.",
       .fix = "Collect the cells in a set, and count that.",
       .witness = "##.#/...#/#^#./####",
       .witness_part = 2,
       .pairs_up = true,
       .forms = {with<&PatrolSolver::counts_distinct, false>}},
      {.id = "obstructs-start",
       .explanation = "An obstruction is also tried on the cell where the guard starts.",
       .fix = "Leave the start out of the cells to try.",
       .witness = "..#../.#.../#.#../#..../.^#..",
       .witness_part = 2,
       .pairs_up = true,
       .forms = {with<&PatrolSolver::spares_start, false>}},
      {.id = "spins-in-place",
       .explanation = "The loop test runs only after a step, so a walled-in guard turns for ever.",
       .fix = "Record the cell and heading after each turn too.",
       .witness = ".#./.^#/.#.",
       .witness_part = 2,
       .forms = {with<judge, hang_if_walled_in>}},
      {.id = "rejoins-only",
       .explanation = "A cell counts only if turning right before it leads straight back onto the "
                      "route so far, but a loop can take more turns to close.",
       .fix = "Walk each trial until the guard leaves or repeats herself.",
       .witness = ".#./#^#/...",
       .witness_part = 2,
       .forms = {with<judge, rejoin_ahead>, with<judge, rejoin_ahead_at_new_cell>,
                 with<judge, rejoin_here>}},
      {.id = "ignores-heading",
       .explanation = "Coming back to a cell is taken for a loop, though the guard may only be "
                      "crossing her route.",
       .fix = "Remember the heading together with the cell.",
       .witness = ".../..#/.^.",
       .witness_part = 2,
       .forms = {with<judge, loop_at_any_revisit>, everywhere_with<judge, loop_at_any_revisit>}},
      {.id = "step-budget",
       .explanation = "A walk with as many moves as the map has cells is taken for a loop, though "
                      "it may still end.",
       .fix = "Look for a repeated cell and heading, or allow four moves for each cell.",
       .witness = "./^",
       .witness_part = 2,
       .forms = {with<judge, loop_after_area_moves<0>>, with<judge, loop_after_area_moves<1>>,
                 everywhere_with<judge, loop_after_area_moves<0>>,
                 everywhere_with<judge, loop_after_area_moves<1>>}},
      {.id = "skips-start",
       .explanation = "Only the cells that the guard steps into are counted, so the start is "
                      "missed unless she comes back to it.",
       .fix = "Mark the start as visited before the walk.",
       .witness = "../.^",
       .forms = {[](PatrolSolver& solver) {
         solver.edit_visits = [](Size, std::vector<Cell>& cells) { cells.erase(cells.begin()); };
       }}},
      {.id = "four-turn-loops",
       .explanation = "Only loops of four turns are found, but a lap can have eight or more.",
       .fix = "Look for any repeated cell and heading, not for a rectangle.",
       .witness = "..#.../...#../.#^.../#...#./..#.../...#..",
       .witness_part = 2,
       .forms = {with<judge, loop_only_in_four_turns>}},
      {.id = "wraps-at-edge",
       .explanation = "Row or column -1 reads the far side of the map, as in Python, so the guard "
                      "does not leave at the top or the left.",
       .fix = "Test for an index below 0 before reading a cell.",
       .witness = "^./#.",
       .forms = {with<look, look_until_index_error>, everywhere_with<look, look_until_index_error>,
                 with<look, peek_past_edge>, everywhere_with<look, peek_past_edge>,
                 [](PatrolSolver& solver) {  // It marks its visits on the map itself.
                   solver.look = look_until_index_error;
                   solver.edit_visits = [](Size size, std::vector<Cell>& cells) {
                     for (Cell& cell : cells) cell = wrapped(size, cell);
                   };
                 }}},
      {.id = "no-bounds-after-turn",
       .explanation = "The edge is tested before a turn but not after it, so the next look can be "
                      "off the map.",
       .fix = "Test the edge before every look.",
       .witness = "#./^.",
       .witness_part = 2,
       .forms = {with<at_obstacle, turn_and_read_blindly>,
                 with<at_obstacle, turn_and_read_like_python>}},
      {.id = "swaps-size",
       .explanation = "Width and height are mixed up, which no square map shows.",
       .fix = "Compare rows with the number of lines, and columns with the length of a line.",
       .witness = "#../^..",
       .forms = {[](PatrolSolver& solver) { std::swap(solver.bounds.width, solver.bounds.height); },
                 [](PatrolSolver& solver) { solver.bounds.width = solver.bounds.height; },
                 [](PatrolSolver& solver) { solver.bounds.height = solver.bounds.width; }}},
  };
}

}  // namespace

std::span<const Mistake> patrol_mistakes() {
  static const std::vector<Mistake> mistakes = list_mistakes();
  return {mistakes.data(), mistakes.size()};
}

}  // namespace gridfate::diagnose
