#include <algorithm>
#include <stdexcept>

#include "support/arbitrary.hpp"
#include "support/model.hpp"

namespace gridfate::test {
namespace {

// From nearly all floor, where sight lines are long, to no floor.
SeatMap pick_empty_hall() {
  return generate_seats(pick_recipe(Style::random, {1, 5, 30, 75, 90, 97, 100}));
}

SeatMap with_occupants(SeatMap hall, int percentage, int seed) {
  const SeatMap soup =
      generate_seats({hall.width(), hall.height(), static_cast<std::uint64_t>(seed), Style::soup,
                      percentage / 100.0});
  for (const Cell cell : hall.seats().cells()) hall.set(cell, soup.at(cell));
  return hall;
}

SeatMap pick_hall() {
  return with_occupants(pick_empty_hall(), pick_from({0, 1, 10, 50, 100}), pick(0, 999));
}

Neighbors pick_neighbors() {
  return pick(0, 1) == 0 ? Neighbors::adjacent : Neighbors::sight;
}

Rule pick_rule() {
  if (pick(0, 4) == 0) return Rule::parse("B3/S23");
  const auto digits = [] {
    const int counts = pick(0, 511);
    std::string text;
    for (int n = 0; n <= 8; ++n) text += ((counts >> n) & 1) != 0 ? std::to_string(n) : "";
    return text;
  };
  return Rule::parse('B' + digits() + "/S" + digits());
}

std::int64_t occupied_in(const model::Rows& hall) {
  return std::ranges::count(model::text_of(hall), '#');
}

// The result that the model's history implies.
SeatsResult expected(const SeatMap& hall, const Seating& seating, std::int64_t limit,
                     std::optional<std::int64_t> rounds = {}) {
  const auto [maps, first] = model::run_seats(model::rows_of(to_string(hall)), seating,
                                              std::min(limit, rounds.value_or(limit)));
  const std::int64_t last = std::ssize(maps) - 1;
  const std::int64_t period = first < 0 ? 0 : last - first;
  const auto& shown = maps[first < 0 ? last : first + (rounds.value_or(first) - first) % period];
  SeatsResult result{SeatsFate::stopped, last, period, {}, parse_seats(model::text_of(shown)),
                     occupied_in(shown)};
  if (first < 0) return result;
  result.fate = period == 1 ? SeatsFate::settles : SeatsFate::oscillates;
  result.rounds = first;
  for (auto round = first; round < last; ++round) {
    result.cycle_occupied.push_back(occupied_in(maps[round]));
  }
  return result;
}

constexpr std::int64_t no_limit = 1'000'000;

RC_GTEST_PROP(Seats, OneRoundOfAnyRuleMatchesTheModel, ()) {
  const SeatMap hall = pick_hall();
  const Seating seating{pick_neighbors(), pick_rule()};
  RC_ASSERT(to_string(next_round(hall, seating)) ==
            model::text_of(model::next_round(model::rows_of(to_string(hall)), seating)));
}

RC_GTEST_PROP(Seats, BothPartsFromAnEmptyStartMatchTheModel, ()) {
  const SeatMap hall = pick_empty_hall();
  const auto results = solve_seats(hall);
  RC_ASSERT(results[0] == expected(hall, Seating::part(1), no_limit));
  RC_ASSERT(results[1] == expected(hall, Seating::part(2), no_limit));
}

RC_GTEST_PROP(Seats, AnyCrowdFromAnyStartMatchesTheModel, ()) {
  const SeatMap hall = pick_hall();
  const Seating seating{pick_neighbors(), Rule::crowd(pick(1, 9))};
  RC_ASSERT(run_seats(hall, seating) == expected(hall, seating, no_limit));
}

// The change lists take over only once a hall is mostly calm, so these halls have a busy part and a
// larger one of floor, and a start in which both phases of blinking meet.
RC_GTEST_PROP(Seats, ChangeListsMatchTheModelInEveryRound, ()) {
  const SeatMap busy = with_occupants(
      generate_seats({pick(4, 24), pick(4, 24), static_cast<std::uint64_t>(pick(0, 999)),
                      Style::random, pick_from({70, 90, 100}) / 100.0}),
      pick_from({0, 2, 20, 60}), pick(0, 999));
  SeatMap hall(pick(80, 90), 64);
  for (const Cell cell : busy.seats().cells()) hall.set({cell.row, cell.col + 56}, busy.at(cell));
  for (int i = 0; i < 8; ++i) hall.set({pick(0, 63), pick(0, 79)}, Seat::empty);

  const Seating seating{pick_neighbors(), Rule::crowd(pick(2, 6))};
  const auto rounds = pick(0, 2) == 0 ? std::nullopt : std::optional<std::int64_t>(pick(0, 16));
  RC_ASSERT(run_seats(hall, seating, {rounds}) == expected(hall, seating, no_limit, rounds));
}

RC_GTEST_PROP(Seats, AnyRuleFindsItsFateOrStopsAtTheLimit, ()) {
  const SeatMap hall = pick_hall();
  const Seating seating{pick_neighbors(), pick_rule()};
  RC_PRE(!seating.rule.fills(0) || seating.rule.to_string().find('/') > 2);  // No crowd rule.
  const int limit = pick(0, 30);
  const std::array<std::optional<std::int64_t>, 3> wishes{std::nullopt, pick(0, 30),
                                                          1'000'000'000'000'000'001};
  const auto rounds = wishes[pick(0, 2)];
  RC_ASSERT(run_seats(hall, seating, {rounds, limit}) == expected(hall, seating, limit, rounds));
}

TEST(Seats, AGeneratedHallTooWideToPeelMatchesTheModel) {
  const SeatMap hall = generate_seats({200, 60});
  for (const int part : {1, 2}) {
    EXPECT_TRUE(run_seats(hall, Seating::part(part)) ==
                expected(hall, Seating::part(part), no_limit));
  }
}

TEST(Seats, AHugeRoundNumberGivesItsPhaseOfTheCycle) {
  const SeatMap hall = parse_seats(".LL.\nLLLL\nLLLL\n.LL.\n");
  EXPECT_EQ(run_seats(hall, {}, {1'000'000'000'000'000'000}).occupied, 0);
  EXPECT_EQ(run_seats(hall, {}, {1'000'000'000'000'000'001}).occupied, 12);
}

TEST(Seats, NeighborsAreFoundAcrossFloorOnlyBySight) {
  const SeatMap hall = parse_seats("L.L#\n....\n#.L.\n");
  EXPECT_EQ(neighbors_of(hall, {0, 2}, Neighbors::adjacent), (std::vector<Cell>{{0, 3}}));
  EXPECT_EQ(neighbors_of(hall, {0, 2}, Neighbors::sight),
            (std::vector<Cell>{{0, 0}, {0, 3}, {2, 0}, {2, 2}}));
}

TEST(Seats, RulesAreReadAndWritten) {
  EXPECT_EQ(Rule::parse("b63/s32").to_string(), "B36/S23");
  EXPECT_EQ(Rule::parse("B/S").to_string(), "B/S");
  EXPECT_EQ(Rule::crowd(5).to_string(), "B0/S01234");
  for (const char* bad : {"", "B9/S", "B3/S23/"}) {
    EXPECT_THROW(Rule::parse(bad), std::invalid_argument) << bad;
  }
}

TEST(Seats, BadArgumentsThrow) {
  EXPECT_THROW(SeatMap(0, 1), std::invalid_argument);
  EXPECT_THROW(SeatMap(max_side, max_side), std::invalid_argument);
  EXPECT_THROW(SeatMap(2, 2).set({2, 0}, Seat::empty), std::out_of_range);
  EXPECT_THROW(SeatMap(CellSet(1, 1), parse_seats("#").occupied()), std::invalid_argument);
  EXPECT_THROW(run_seats(SeatMap(1, 1), {}, {-1}), std::invalid_argument);
}

TEST(Threads, SeatsResultsAreTheSameOnAnyNumber) {
  const SeatMap hall = generate_seats({600, 500, 1, Style::random, 0.8});
  EXPECT_TRUE(solve_seats(hall, {}, {.threads = 1}) == solve_seats(hall, {}, {.threads = 2}));
}

TEST(Threads, ThrowingFromProgressCancelsSeats) {
  const Execution cancelling{2, [](const Progress&) { throw std::domain_error("enough"); }};
  EXPECT_THROW(solve_seats(generate_seats({600, 500, 1, Style::random}), {}, cancelling),
               std::domain_error);
}

}  // namespace
}  // namespace gridfate::test
