// --trace and --steps, against the plain models.
#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

#include <fmt/format.h>

#include "program/fixture.hpp"
#include "support/model.hpp"

namespace gridfate::test {
namespace {

using testing::HasSubstr;
using Trace = Program;

// The text of `--trace maps`.
std::string expected_maps(const model::History& history) {
  std::string text;
  int round = 0;
  for (const model::Rows& rows : history.maps) {
    const std::string map = model::text_of(rows);
    text += fmt::format("round {}: {} occupied\n{}\n", round++,
                        std::count(map.begin(), map.end(), '#'), map);
  }
  return text;
}

// Where she is after each step, for `most` steps or until she leaves.
std::vector<Guard> walk(const PatrolMap& map, std::size_t most) {
  std::vector<Guard> route{map.guard()};
  Guard guard = map.guard();
  for (int turns = 0; route.size() <= most && turns < 4;) {
    if (map.obstacles().contains(guard.ahead())) {
      guard.heading = turn_right(guard.heading);
      ++turns;
      continue;
    }
    if (!map.obstacles().in_bounds(guard.ahead())) break;
    guard.cell = guard.ahead();
    route.push_back(guard);
    turns = 0;
  }
  return route;
}

TEST_F(Trace, RoundsRunToTheFirstRepeatOrALimit) {
  const std::vector<std::tuple<std::string, Seating, int>> runs{
      {"", Seating::part(1), 1000},
      {"--part 2", Seating::part(2), 1000},
      {"--rounds 0", Seating::part(1), 0},
      {"--rounds 3", Seating::part(1), 3},
      {"--rule B3/S23", {Neighbors::adjacent, Rule::parse("B3/S23")}, 1000},
      {"--rule B2/S --rounds 16", {Neighbors::adjacent, Rule::parse("B2/S")}, 16},
      {"--rule B2/S --max-rounds 70", {Neighbors::adjacent, Rule::parse("B2/S")}, 70}};
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const std::string hall =
        to_string(generate_seats({20, 17, seed, seed % 2 == 0 ? Style::soup : Style::random}));
    write("any", hall);
    for (const auto& [options, seating, limit] : runs) {
      expect_output("gridfate seats any --trace maps " + options,
                    expected_maps(model::run_seats(model::rows_of(hall), seating, limit)));
    }
  }
}

TEST_F(Trace, RoundsAsCountsAndAsJson) {
  expect_output("gridfate seats hall --part 2 --trace counts",
                "round 0: 0 occupied\nround 1: 5 occupied\nround 2: 5 occupied\n");
  EXPECT_THAT(shell("gridfate seats hall --trace counts").err, HasSubstr("Part 1: 3 occupied"));
  expect_output("gridfate seats hall --trace maps --rounds 1 --json",
                R"({"round":0,"occupied":0,"map":["LLL",".LL"]}
{"round":1,"occupied":5,"map":["###",".##"],"fate":"stopped","period":0}
)");
  expect_output("gridfate seats blinks --trace counts --json | tail -n 1",
                R"({"round":2,"occupied":0,"fate":"oscillates","period":2})"
                "\n");
}

TEST_F(Trace, LinesComeBeforeTheRunEnds) {
  expect_output(
      "gridfate generate seats --style soup --size 200 | gridfate seats --rule B2/S "
      "--max-rounds 1000000000000 --trace counts | head -n 100 | wc -l | tr -d ' '",
      "100\n");
}

TEST_F(Trace, StepsAreThoseOfAPlainWalk) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const PatrolMap lab = generate_patrol({9, 9, seed, Style::random, 0.35});
    write("any", to_string(lab));
    std::string lines;
    int step = 0;
    for (const Guard guard : walk(lab, model::run_patrol(lab).steps)) {
      lines += fmt::format("step {}: {},{} {}\n", step++, guard.cell.row, guard.cell.col,
                           to_string(guard.heading));
    }
    expect_output("gridfate patrol any --trace steps", lines);

    const std::size_t steps = seed * 7 % 23;
    const std::vector<Guard> route = walk(lab, steps);
    std::set<Cell> visited;
    for (const Guard guard : route) visited.insert(guard.cell);
    const std::string json = shell(fmt::format("gridfate patrol any --json --steps {}", steps)).out;
    EXPECT_THAT(json, HasSubstr(fmt::format(R"("visited":{},)", visited.size())));
    if (route.size() <= steps) continue;
    const auto [cell, heading] = route.back();
    EXPECT_THAT(json, HasSubstr(fmt::format(R"("at_step":{},"cell":[{},{}],"heading":"{}")", steps,
                                            cell.row, cell.col, to_string(heading))));
  }
}

TEST_F(Trace, LegsEndWhenSheLeavesOrRepeatsHerself) {
  const std::string three =
      "leg 1: 2,1 north 1 step to 1,1\nleg 2: 1,1 east 1 step to 1,2\n"
      "leg 3: 1,2 south 1 step to 2,2\n";
  expect_output("gridfate patrol lab --trace legs", three + "leg 4: 2,2 west 2 steps to 2,0\n");
  expect_output("gridfate patrol lab --trace legs --steps 3", three);
  expect_output("gridfate patrol lab --trace legs --obstruct 2,0",
                three + "leg 4: 2,2 west 1 step to 2,1\n");
  expect_output("gridfate patrol lab --trace legs --steps 4 --json | tail -n 1",
                R"({"leg":4,"cell":[2,2],"heading":"west","steps":1,"to":[2,1],"fate":"stopped"})"
                "\n");
  expect_output("gridfate patrol walled --trace legs | cut -d ' ' -f 4 | xargs",
                "north east south west\n");
  expect_output("gridfate patrol walled --trace steps --json",
                R"({"step":0,"cell":[1,1],"heading":"north","fate":"loops"})"
                "\n");
}

TEST_F(Trace, StepsGiveAMomentOfThePatrol) {
  expect_output("gridfate patrol lab --steps 2",
                "3 visited cells after 2 steps (the guard is at 1,2, heading east)\n");
  expect_output("gridfate patrol lab --steps 2 --part 1", "3\n");
  expect_output("gridfate patrol lab --steps 2 --map", ".#..\n.X>#\n.X..\n..#.\n");
  expect_output("gridfate patrol lab --steps 0 --map", ".#..\n...#\n.^..\n..#.\n");
  expect_output("gridfate patrol lab --steps 6 --map", ".#..\n.XX#\nXXX.\n..#.\n");
  expect_output("gridfate patrol lab --obstruct 2,0 --steps 1000000000000000000 --map",
                ".#..\n.XX#\n#<X.\n..#.\n");
  EXPECT_THAT(shell("gridfate patrol walled --steps 9").out, HasSubstr("walled in"));
  expect_failure("gridfate patrol lab --steps 2 --part 2", 2, "does not go with --part 2");
  expect_failure("gridfate patrol lab --trace maps", 2, "'maps' is neither legs nor steps");
}

}  // namespace
}  // namespace gridfate::test
