// --watch, as a user meets it.
#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>

#include "show/pseudo_terminal.hpp"

namespace gridfate::test {
namespace {

using testing::HasSubstr;

constexpr const char* half_block = "\u2580";
constexpr const char* normal_screen = "\x1b[?1049l";
constexpr const char* plain = "NO_COLOR=1";

std::string guard_and_floor(std::size_t cells) {
  return std::string(1, '^').append(cells, '.');
}

class Player : public testing::Test {
 protected:
  Player() {
    folder.write("hall.txt", "LLL.L\nLLL.L\nLLL.L\n");
    folder.write("lab.txt", ".#...\n....#\n.....\n.^.#.\n.....\n");
    folder.write("wide.txt", guard_and_floor(95) + "#.##\n");
  }

  Scratch folder;
};

TEST_F(Player, PlaysToTheEndInHalfBlocks) {
  PseudoTerminal terminal(folder, "seats hall.txt --watch");
  ASSERT_TRUE(terminal.prints("q quit"));
  EXPECT_THAT(terminal.output(), HasSubstr(half_block));
  terminal.press("++++");
  EXPECT_TRUE(terminal.shows("round 2 | end x16 | Part 1: settles, 7 occupied"));
}

TEST_F(Player, StepsJumpsAndChangesSpeed) {
  PseudoTerminal terminal(folder, "patrol lab.txt --watch");
  ASSERT_TRUE(terminal.prints("q quit"));
  for (const auto& [keys, status] : {
           std::pair{"g", "step 0, north | paused x1"},
           {"...", "step 3, east | paused"},
           {",", "step 2, north | paused"},
           {"\x1bOC\x1bOC", "step 4, east | paused"},  // The right arrow.
           {"G", "step 8, west | end"},
           {"+", "end x2"},
           {"-------", "end x1/64"},
           {" ", "step 0, north | playing"},
           {" ", "| paused"},
       }) {
    terminal.press(keys);
    ASSERT_TRUE(terminal.shows(status)) << status;
  }
}

TEST_F(Player, GoesThroughTheLoopObstructions) {
  PseudoTerminal terminal(folder, "patrol lab.txt --watch", plain);
  ASSERT_TRUE(terminal.prints("np loops"));
  terminal.press("nG");
  EXPECT_TRUE(terminal.shows("obstruction 1 of 1 at 2,0"));
  EXPECT_TRUE(terminal.shows(".***#"));
  terminal.press("pG");
  EXPECT_TRUE(terminal.shows("leaves, 8 visited, 1 loop obstruction"));
}

TEST_F(Player, ShowsAWholePuzzleSizeMap) {
  // In opposite corners, the guard and the added obstacle.
  std::string map;
  for (int row = 0; row < 130; ++row) map += std::string(130, '.') + '\n';
  map.front() = '>';
  folder.write("big.txt", map);
  PseudoTerminal terminal(folder, "patrol big.txt --obstruct 129,129 --watch", plain);
  ASSERT_TRUE(terminal.prints("q quit"));
  terminal.press("g");
  EXPECT_TRUE(terminal.shows(">....."));
  EXPECT_TRUE(terminal.shows(".....@"));
}

TEST_F(Player, ZoomsAndPans) {
  PseudoTerminal terminal(folder, "patrol wide.txt --watch", plain);
  ASSERT_TRUE(terminal.prints("q quit"));
  terminal.press("zdd");
  EXPECT_TRUE(terminal.shows("..#.##"));
  terminal.press("aa");
  EXPECT_TRUE(terminal.shows(guard_and_floor(79)));
  terminal.press("x");
  EXPECT_TRUE(terminal.shows(guard_and_floor(47) + "##"));
}

TEST_F(Player, FollowsAResize) {
  PseudoTerminal terminal(folder, "patrol wide.txt --watch", plain);
  ASSERT_TRUE(terminal.prints("q quit"));
  terminal.resize(1, 1);
  terminal.resize(120, 30);
  EXPECT_TRUE(terminal.shows(guard_and_floor(95) + "#.##"));
}

TEST_F(Player, DrawsLettersWithoutColourOrUtf8) {
  for (const char* environment : {plain, "LC_ALL=C", "TERM=vt100"}) {
    PseudoTerminal terminal(folder, "seats hall.txt --watch", environment);
    ASSERT_TRUE(terminal.prints("q quit")) << environment;
    terminal.press("G");
    EXPECT_TRUE(terminal.shows("#L#.#")) << environment;
    EXPECT_TRUE(std::ranges::all_of(terminal.output(), isascii)) << environment;
    EXPECT_THAT(terminal.output(), testing::Not(HasSubstr("38;5;"))) << environment;
  }
}

TEST_F(Player, TakesKeysWhenTheMapCameThroughAPipe) {
  PseudoTerminal terminal(folder, "seats --watch < <(cat hall.txt)");
  ASSERT_TRUE(terminal.prints("q quit"));
  terminal.press("g");
  EXPECT_TRUE(terminal.shows("round 0 | paused"));
  terminal.press("q");
  EXPECT_EQ(terminal.status(), 0);
}

TEST_F(Player, RestoresTheTerminalOnQuitAndOnControlC) {
  for (const auto& [key, status] : {std::pair{"q", 0}, {"\x03", 128 + SIGINT}}) {
    PseudoTerminal terminal(folder, "seats hall.txt --watch");
    ASSERT_TRUE(terminal.prints("q quit"));
    EXPECT_FALSE(terminal.is_cooked());
    terminal.press(key);
    EXPECT_EQ(terminal.status(), status);
    EXPECT_THAT(terminal.output(), HasSubstr(normal_screen));
    EXPECT_TRUE(terminal.is_cooked());
  }
}

TEST_F(Player, RefusesATerminalThatCannotDraw) {
  PseudoTerminal terminal(folder, "seats hall.txt --watch", "TERM=dumb");
  EXPECT_EQ(terminal.status(), 2);
  EXPECT_THAT(terminal.output(), HasSubstr("cannot draw on this kind of terminal"));
}

TEST_F(Player, SaysThatItNeedsATerminal) {
  const Outcome outcome = folder.shell("gridfate seats hall.txt --watch");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("--watch needs a terminal"));
}

}  // namespace
}  // namespace gridfate::test
