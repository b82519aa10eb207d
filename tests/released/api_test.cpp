// A program written against release 1.0.0, which uses every public name of it. It must go on
// compiling and passing as it stands, so add to it only for a new release.
#include <gtest/gtest.h>

#include <gridfate/gridfate.hpp>

namespace {

using namespace gridfate;

TEST(Released, Grid) {
  static_assert(max_side == 65'536 && max_cells == 268'435'456);
  static_assert(Cell{0, 5} < Cell{.row = 1, .col = 0} && Cell{} == Cell{0, 0});
  CellSet set(3, 2);
  set.set({1, 2});
  set.set({0, 0}, false);
  EXPECT_EQ(set.width() * 10 + set.height(), 32);
  EXPECT_TRUE(set.in_bounds({1, 2}) && set.contains({1, 2}) && !set.contains({-1, 0}));
  EXPECT_EQ(set.count(), 1);
  EXPECT_EQ(set.cells(), (std::vector<Cell>{{1, 2}}));
  EXPECT_TRUE(set != CellSet(3, 2));
  EXPECT_THROW(set.set({2, 0}), std::out_of_range);
  EXPECT_THROW(CellSet(0, 1), std::invalid_argument);
}

TEST(Released, Text) {
  const std::string hall = "My hall\nL.#\n";
  MapReader reader(hall);
  EXPECT_EQ(to_string(reader.read_seats()), "L.#\n");
  EXPECT_EQ(reader.skipped_lines(), std::vector<std::int64_t>{1});
  EXPECT_EQ(to_string(MapReader(std::string("#^")).read_patrol()), "#^\n");
  EXPECT_EQ(MapReader("#L").read_either().index(), 0U);
  EXPECT_EQ(MapReader(std::string_view("#^")).read_either().index(), 1U);
  EXPECT_EQ(MapReader({hall.data(), hall.size()}).read_seats(), parse_seats(hall));
  const MapReader::Source source = [done = false]() mutable {
    const std::string_view piece = done ? "" : "^";
    done = true;
    return piece;
  };
  EXPECT_EQ(MapReader(source).read_patrol(), parse_patrol("^"));

  const ParseError error(2, 3, "cause");
  const std::runtime_error& base = error;
  EXPECT_EQ(error.line() * 10 + error.column(), 23);
  EXPECT_STREQ(base.what(), "cause");
  EXPECT_THROW(parse_seats("?"), ParseError);
}

TEST(Released, SeatMapsAndRules) {
  SeatMap map(2, 1);
  map.set({0, 0}, Seat::occupied);
  map.set({0, 1}, Seat::empty);
  EXPECT_EQ(map.at({5, 5}), Seat::floor);
  EXPECT_EQ(map.width() * 10 + map.height(), 21);
  EXPECT_EQ(SeatMap(map.seats(), map.occupied()), parse_seats("#L"));
  EXPECT_EQ(neighbors_of(map, {0, 0}, Neighbors::sight), (std::vector<Cell>{{0, 1}}));

  const Rule life = Rule::parse("B3/S23");
  EXPECT_TRUE(life.fills(3) && life.stays(2) && life != Rule::crowd(4));
  EXPECT_EQ(life.to_string(), "B3/S23");
  const auto [neighbors, rule] = Seating::part(2);
  EXPECT_EQ(to_string(neighbors), "sight");
  EXPECT_EQ(rule, Rule::crowd(5));
  EXPECT_EQ((Seating{.neighbors = Neighbors::adjacent, .rule = Rule::crowd(4)}), Seating{});
  EXPECT_EQ(to_string(next_round(map, {Neighbors::adjacent, life})), "LL\n");
}

TEST(Released, SeatRuns) {
  const SeatMap hall = parse_seats(".LL.\nLLLL\nLLLL\n.LL.\n");
  const auto [fate, rounds, period, cycle_occupied, map, occupied] = run_seats(hall, {});
  EXPECT_EQ(to_string(fate), "oscillates");
  EXPECT_EQ(rounds * 10 + period, 2);
  EXPECT_EQ(cycle_occupied, (std::vector<std::int64_t>{0, 12}));
  EXPECT_EQ(map.occupied().count(), occupied);

  const std::array<SeatsResult, 2> parts = solve_seats(hall);
  EXPECT_TRUE(parts[0].fate == SeatsFate::oscillates && parts[1].fate == SeatsFate::settles);
  EXPECT_TRUE(parts == solve_seats(hall, RoundLimits{}, Execution{}));
  const SeatsResult early = run_seats(hall, {}, {.rounds = 1, .max_rounds = 5}, {.threads = 2});
  EXPECT_EQ(early.fate, SeatsFate::stopped);
  EXPECT_EQ(early.rounds + early.period + std::ssize(early.cycle_occupied), 1);
  EXPECT_EQ(early.map.occupied().count(), early.occupied);
}

TEST(Released, LabsAndRoutes) {
  static_assert(turn_right(Heading::west) == Heading::north);
  constexpr Guard guard{.cell = {1, 0}, .heading = Heading::east};
  static_assert(guard.ahead() == Cell{1, 1} && guard.ahead(2) == Cell{1, 2});
  PatrolMap lab(CellSet(3, 2), Guard{});
  lab.set_guard(guard);
  lab.set_obstacle({1, 2});
  lab.set_obstacle({0, 0}, false);
  EXPECT_EQ(lab.width() * 10 + lab.height() + lab.obstacles().count(), 33);
  EXPECT_EQ(lab.guard(), guard);

  Route route(lab);
  EXPECT_EQ(route.next(), (Leg{.from = guard, .steps = 1, .leaves = false}));
  const auto [from, steps, leaves] = route.next().value();
  EXPECT_TRUE(from.heading == Heading::south && steps == 0 && leaves);
  EXPECT_EQ((Leg{guard, 1}).last(), (Cell{1, 1}));
  EXPECT_FALSE(route.next());
}

TEST(Released, Patrols) {
  const PatrolMap lab = parse_patrol(".#..\n...#\n#^..\n..#.\n");
  const auto [fate, visited, steps, turns, end, loop_steps, loop_turns] = run_patrol(lab);
  EXPECT_TRUE(fate == PatrolFate::loops && to_string(PatrolFate::leaves) == "leaves");
  EXPECT_EQ(visited.count() + steps + turns + loop_steps + loop_turns, 20);
  EXPECT_EQ(to_string(end.heading), "north");

  const PatrolSolution solution = solve_patrol(lab, {.threads = 0});
  const PatrolResult& patrol = solution.patrol;
  EXPECT_TRUE(patrol == (PatrolResult{patrol.fate, patrol.visited, patrol.steps, patrol.turns,
                                      patrol.end, patrol.loop_steps, patrol.loop_turns}));
  const auto [again, obstructions] = solve_patrol(lab);
  EXPECT_TRUE(again == patrol && obstructions == solution.loop_obstructions);
}

TEST(Released, GeneratorsAndExecution) {
  EXPECT_EQ(generate_patrol({}).width(), 130);
  EXPECT_EQ(generate_patrol({9, 8, 2, Style::spiral}, Execution{}).height(), 8);
  const Recipe full{.width = 2, .height = 1, .seed = 5, .style = Style::random, .density = 1};
  EXPECT_EQ(to_string(generate_seats(full)), "LL\n");
  EXPECT_THROW(generate_seats({9, 9, 1, Style::puzzle, 0.5}), std::invalid_argument);

  const Execution cancelling{
      1, [](const Progress& progress) {
        const auto [unit, done, total] = progress;
        throw std::range_error(std::string(unit) + std::to_string(done + total));
      }};
  const SeatMap soup = generate_seats({300, 300, 1, Style::soup});
  EXPECT_THROW(run_seats(soup, {Neighbors::adjacent, Rule::parse("B2/S")}, {}, cancelling),
               std::range_error);
  EXPECT_FALSE(kernel_name().empty());
  EXPECT_TRUE(version().starts_with("1."));
}

}  // namespace
