// The keys and the screen of --watch, as a user meets them.
#include <gmock/gmock.h>

#include "show/pseudo_terminal.hpp"

namespace gridfate::test {
namespace {

using testing::HasSubstr;

constexpr const char* half_block = "\u2580";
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
  EXPECT_TRUE(terminal.shows("round 2: 7 occupied | end x16 | Part 1: settles after 2 rounds"));
}

TEST_F(Player, StepsJumpsAndChangesSpeed) {
  PseudoTerminal terminal(folder, "patrol lab.txt --watch");
  ASSERT_TRUE(terminal.prints("q quit"));
  for (const auto& [keys, status] : {
           std::pair{"g", "step 0: 3,1 north | paused x1"},
           {"...", "step 3: 1,2 east | paused"},
           {",", "step 2: 1,1 north | paused"},
           {"\x1bOC\x1bOC", "step 4: 1,3 east | paused"},  // The right arrow.
           {"G", "step 8: 2,0 west | end"},
           {"+", "end x2"},
           {"-------", "end x1/64"},
           {" ", "step 0: 3,1 north | playing"},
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

TEST_F(Player, FollowsAResizeEvenWithLinesAndColumnsSet) {
  PseudoTerminal terminal(folder, "patrol wide.txt --watch", "NO_COLOR=1 LINES=24 COLUMNS=80");
  ASSERT_TRUE(terminal.prints("q quit"));
  terminal.resize(1, 1);
  terminal.resize(120, 30);
  EXPECT_TRUE(terminal.shows(guard_and_floor(95) + "#.##"));
}

TEST_F(Player, ShowsTheTrueRoundWhenPaused) {
  PseudoTerminal terminal(folder, "seats hall.txt --watch", plain);
  ASSERT_TRUE(terminal.prints("q quit"));
  terminal.press("g.");
  ASSERT_TRUE(terminal.shows("round 1: 12 occupied | paused"));
  terminal.press("");
  EXPECT_TRUE(terminal.shows("###.#"));
  EXPECT_THAT(terminal.output(), testing::Not(HasSubstr("??")));
}

TEST_F(Player, TakesKeysWhenTheMapCameThroughAPipe) {
  PseudoTerminal terminal(folder, "seats --watch < <(cat hall.txt)");
  ASSERT_TRUE(terminal.prints("q quit"));
  terminal.press("g");
  EXPECT_TRUE(terminal.shows("round 0: 0 occupied | paused"));
  terminal.press("q");
  EXPECT_EQ(terminal.status(), 0);
}

}  // namespace
}  // namespace gridfate::test
