// Films and their pictures, held against the engines.
#include <gtest/gtest.h>

#include "gridfate/generate.hpp"
#include "gridfate/text.hpp"
#include "render/pace.hpp"
#include "render/paint.hpp"

namespace gridfate::render {
namespace {

// One letter for each kind of tone. On the ramps, 'L' is an empty seat and '+' a blend.
char letter_of(Tone tone) {
  if (tone >= Tone::shades) return "L+++#"[level_of(tone)];
  return " .L?!%=a*O@S^"[static_cast<int>(tone)];
}

std::string letters(const Frame& frame, Zoom zoom = {}) {
  const Picture picture =
      paint(frame, {zoom.pixels_for(frame.width()), zoom.pixels_for(frame.height()), zoom});
  std::string text;
  for (int y = 0; y < picture.height; ++y, text += '\n') {
    for (const Tone tone : picture.line(y)) text += letter_of(tone);
  }
  return text;
}

// The maps of a run, from round 0 to `last`.
std::vector<SeatMap> history(const SeatMap& start, const Seating& seating, std::int64_t last) {
  std::vector<SeatMap> maps{start};
  while (std::ssize(maps) <= last) maps.push_back(next_round(maps.back(), seating));
  return maps;
}

// The tone that a seat should have, found the slow way.
Tone settling_tone(const std::vector<SeatMap>& maps, const SeatMap& beyond, Cell cell,
                   std::int64_t round) {
  const std::int64_t last = std::ssize(maps) - 1;
  const Seat ending = maps.back().at(cell);
  if (round == 0 && last > 0) return maps[0].at(cell) == Seat::occupied ? Tone::early : Tone::empty;
  if (beyond.at(cell) != ending) {
    if (round < last) return Tone::undecided;
    return ending == Seat::occupied ? Tone::restless_occupied : Tone::restless_empty;
  }
  std::int64_t settled = last;
  while (settled > 0 && maps[settled - 1].at(cell) == ending) --settled;
  if (round < settled) return Tone::undecided;
  return ramp(settled, last, ending == Seat::occupied ? full_shade : 0);
}

void expect_settling(const SeatMap& start, const Seating& seating, const RoundLimits& limits) {
  const SeatsResult result = run_seats(start, seating, limits);
  const auto film = film_of(start, seating, limits, result);
  const auto maps = history(start, seating, film->last());
  ASSERT_EQ(maps.back(), result.map);
  const SeatMap beyond =
      result.fate == SeatsFate::oscillates ? next_round(result.map, seating) : result.map;
  for (std::int64_t round = film->last(); round >= 0; --round) {
    const Frame& frame = film->seek(round);
    for (const Cell cell : start.seats().cells()) {
      ASSERT_EQ(frame[cell].tone, settling_tone(maps, beyond, cell, round)) << "round " << round;
    }
  }
}

TEST(SeatsFilm, ColoursEachSeatByTheRoundInWhichItSettles) {
  for (const Style style : {Style::puzzle, Style::random, Style::soup}) {
    const SeatMap start = generate_seats({.width = 70, .height = 14, .style = style});
    for (const Seating& seating : {Seating::part(1), Seating::part(2), {.rule = Rule::crowd(2)}}) {
      for (const RoundLimits& limits : {RoundLimits{}, {.rounds = 3}, {.rounds = 1001}}) {
        expect_settling(start, seating, limits);
      }
    }
  }
}

TEST(SeatsFilm, MarksTheSeatsThatNeverSettle) {
  const SeatMap start = parse_seats(".LL..L\nLLLL..\nLLLL..\n.LL...\n");
  const auto film = film_of(start, {}, {}, run_seats(start, {}));
  EXPECT_EQ(letters(film->seek(film->last())),
            ".%%..#\n"
            "%%%%..\n"
            "%%%%..\n"
            ".%%...\n");
}

TEST(SeatsFilm, ShowsTheTrueRoundsOfOtherRulesInAnyOrder) {
  const SeatMap start = generate_seats({.width = 30, .height = 20, .style = Style::soup});
  const Seating seating{.rule = Rule::parse("B1357/S02")};
  const RoundLimits limits{.rounds = 600};
  const auto film = film_of(start, seating, limits, run_seats(start, seating, limits));
  const auto maps = history(start, seating, 600);
  for (const int round : {0, 1, 599, 2, 600, 301, 300, 302}) {
    EXPECT_EQ(letters(film->seek(round)), to_string(maps[round])) << "round " << round;
  }
}

TEST(PatrolFilm, SetsTheLoopApartFromTheWayIn) {
  const PatrolMap map = parse_patrol(".#...\n....#\n#....\n...#.\n.....\n.^...\n");
  const auto film = film_of(map, run_patrol(map), {.added = Cell{2, 0}});
  EXPECT_EQ(letters(film->seek(film->last())),
            ".=...\n"
            ".***=\n"
            "@^**.\n"
            ".a.=.\n"
            ".a...\n"
            ".S...\n");
}

TEST(PatrolFilm, DrawsTheVisitedCellsAndSeeksBack) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const PatrolMap map = generate_patrol({24, 24, seed, Style::random, 0.2});
    const PatrolResult result = run_patrol(map);
    const auto film = film_of(map, result);
    const Frame middle = film->seek(film->last() / 2);
    const Frame& end = film->seek(film->last());
    CellSet drawn(24, 24);
    for (int i = 0; i < 24 * 24; ++i) {
      const Cell cell{i / 24, i % 24};
      drawn.set(cell, end[cell].links != 0 || end[cell].tone == Tone::start);
    }
    EXPECT_EQ(drawn, result.visited);
    EXPECT_EQ(end.guard, result.end);
    EXPECT_EQ(film->seek(film->last() / 2), middle);
  }
}

TEST(Paint, BlendsSeatsFromAfar) {
  const SeatMap start = parse_seats("###LLL..\n##LLLL..\n");
  const Seating still{.rule = Rule::parse("B/S012345678")};
  const auto film = film_of(start, still, {}, run_seats(start, still));
  EXPECT_EQ(letters(film->seek(0), {.cells = 2}), "#+L.\n");
}

TEST(Paint, KeepsAThinRouteInSightFromAfar) {
  const PatrolMap map = parse_patrol("......\n......\n......\n......\n......\n....^.\n");
  const auto film = film_of(map, run_patrol(map));
  EXPECT_EQ(letters(film->seek(film->last()), {.cells = 2}), "..^\n..#\n..S\n");
}

TEST(Paint, KeepsTheGuardLargeWhereCellsAreSmall) {
  const PatrolMap map(CellSet(800, 800), {{400, 400}, Heading::west});
  const auto film = film_of(map, run_patrol(map));
  const Picture picture = paint(film->seek(film->last()), {800, 800});
  EXPECT_GT(std::ranges::count(picture.pixels, Tone::guard), 150);
  EXPECT_EQ(picture.at(1, 400), Tone::guard);
}

TEST(Pace, MakesARunLastAboutTenSeconds) {
  for (const int steps : {20, 130, 6000}) {
    const PatrolMap map(CellSet(steps, 1), {{0, 0}, Heading::east});
    const auto film = film_of(map, run_patrol(map));
    const Pace pace(*film);
    EXPECT_GT(pace.last_beat() * pace.beat_ms(), 9500);
    EXPECT_LE(pace.last_beat() * pace.beat_ms(), 10'000);
    EXPECT_EQ(pace.frame_at(pace.last_beat()), film->last());
  }
}

}  // namespace
}  // namespace gridfate::render
