// The real program's output and exit status.
#include <sstream>

#include <fmt/format.h>

#include "program/fixture.hpp"

namespace gridfate::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Program, GivesTheKnownAnswers) {
  std::istringstream answers(read_file(GRIDFATE_SOURCE "/tests/maps/answers.tsv"));
  int maps = 0;
  for (std::string name, part; answers >> name && std::getline(answers >> std::ws, part); ++maps) {
    const std::string command = name.substr(0, name.find('-'));
    EXPECT_THAT(
        shell(fmt::format(R"(gridfate {} "$SOURCE"/tests/maps/{} --json)", command, name)).out,
        HasSubstr(part));
  }
  EXPECT_GT(maps, 20);
}

TEST_F(Program, SeatsSpeaksPlainlyOrGivesBareData) {
  expect_output("gridfate seats hall",
                "Part 1: 3 occupied seats (the hall settles after 2 rounds)\n"
                "Part 2: 5 occupied seats (the hall settles after 1 round)\n");
  expect_output("gridfate seats hall --part 2", "5\n");
  expect_output("gridfate seats hall --part 2 --crowd 4", "3\n");
  expect_output("gridfate seats hall --part 1 --map", "#L#\n.L#\n");
  expect_output("gridfate seats hall --part 1 --rounds 1 --map | gridfate seats --part 1", "3\n");
  expect_output("gridfate seats hall --neighbors sight",
                "B0/S0123, sight: 3 occupied seats (the hall settles after 2 rounds)\n");
}

TEST_F(Program, AHallThatNeverSettlesHasNoAnswer) {
  EXPECT_THAT(shell("gridfate seats blinks").out,
              HasSubstr("Part 1: no answer, as the hall never settles: from round 0 it alternates "
                        "between 0 and 12 occupied seats\n"));
  expect_failure("gridfate seats blinks --part 1", 1, "never settles");
  expect_output("gridfate seats blinks --part 1 --rounds 1000000000000000001", "12\n");
}

TEST_F(Program, OtherRulesStopAtTheCap) {
  const std::string life = "gridfate generate seats --style soup | gridfate seats --rule B3/S23 ";
  EXPECT_THAT(shell(life + "--max-rounds 5 --json").out,
              HasSubstr(R"("fate":"stopped","rounds":5,"period":0)"));
  expect_failure(life + "--max-rounds 5 --rounds 6 --map", 1, "--max-rounds");
}

TEST_F(Program, RoundsThatAreNotReachedGiveStatus1InEveryForm) {
  for (const std::string form : {"", "--json", "--map", "--part 1", "--trace counts"}) {
    const std::string line = "gridfate seats blinker --rule B3/S23 --rounds 5 " + form;
    EXPECT_EQ(shell(line + " --max-rounds 1").status, 1) << form;
    EXPECT_EQ(shell(line).status, 0) << form;
  }
}

TEST_F(Program, AnotherRuleHasAPeriodAndNoAnswerToLack) {
  expect_output("gridfate seats blinker --rule 23/3",
                "B3/S23, adjacent: the hall oscillates: from round 0 it has period 2, with 3 "
                "occupied seats\n");
  EXPECT_THAT(shell("gridfate seats blinks --crowd 3").out,
              HasSubstr("oscillates: from round 0 it has period 2, with 0 to 12 occupied seats"));
  EXPECT_THAT(shell("gridfate seats blinker --rule B3S23 --max-rounds 1").out,
              Not(HasSubstr("answer")));
}

TEST_F(Program, LifeOnFloorGetsANote) {
  EXPECT_THAT(shell("tr L . <blinker | gridfate seats --rule B3/S23").err,
              HasSubstr("no empty seat (L)"));
  EXPECT_EQ(shell("tr L . <blinker | gridfate seats").err, "");
  EXPECT_EQ(shell("gridfate seats blinker --rule B3/S23").err, "");
}

TEST_F(Program, ACellIsReadAsProgramsPrintIt) {
  for (const char* cell : {"2,0", "2, 0", "(2,0)", "(2, 0)", "[2, 0]", "{2 0}", " 2 0 "}) {
    expect_output(fmt::format("gridfate patrol lab --part 1 --obstruct '{}'", cell), "4\n");
  }
  for (const char* cell : {"", "2", "2,", ",0", "()", "2,0,1", "2,-1"}) {
    expect_failure(fmt::format("gridfate patrol lab --obstruct '{}'", cell), 2, "--obstruct");
  }
}

TEST_F(Program, PatrolSpeaksPlainlyOrGivesBareData) {
  expect_output("gridfate patrol lab",
                "Part 1: 5 visited cells (the guard leaves west at 2,0 after 5 steps and 3 turns)\n"
                "Part 2: 1 loop obstruction\n");
  expect_output("gridfate patrol lab --part 1", "5\n");
  expect_output("gridfate patrol lab --part 2", "1\n");
  expect_output("gridfate patrol lab --list", "2,0\n");
  expect_output("gridfate patrol lab --part 1 --map", ".#..\n.XX#\nXXX.\n..#.\n");
  expect_output("gridfate patrol lab --part 2 --map", ".#..\n.XX#\nOXX.\n..#.\n");
  expect_output("gridfate patrol lab --list --json",
                R"({"width":4,"height":4,"fate":"leaves","visited":5,"loop_obstructions":1,)"
                R"("steps":5,"turns":3,"cells":[[2,0]]})"
                "\n");
}

TEST_F(Program, ALoopingGuardIsNamedAsSuch) {
  EXPECT_THAT(shell("gridfate patrol lab --obstruct 2,0").out,
              HasSubstr("never leaves: from 2,1 she loops, in laps of 4 steps and 4 turns"));
  expect_output("gridfate patrol walled",
                "Part 1: 1 visited cell (the guard is walled in, and turns on the spot for ever)\n"
                "Part 2: 4 loop obstructions (she loops already, so all the floor off her route "
                "counts too)\n");
}

TEST_F(Program, FindsItsInput) {
  expect_output("gridfate seats - --part 2 <hall", "5\n");
  expect_output("cat hall | gridfate seats --part 2", "5\n");
  expect_failure("gridfate seats", 2, "cannot read input.txt");
  expect_output("cp hall input.txt; gridfate seats --part 2", "5\n");
  EXPECT_THAT(shell("(echo My hall; cat hall) | gridfate seats").err,
              HasSubstr("<stdin>:1: note: skipped"));
  EXPECT_EQ(
      shell("(echo My hall; echo ===-; cat hall; echo Bye bye) | gridfate seats").err,
      "gridfate: <stdin>:1: note: skipped lines 1, 2 and 5, as they are not part of the map\n");
}

TEST_F(Program, BadInputAndUsageGiveStatus2) {
  expect_failure("gridfate patrol hall", 2, "hall:1:1: 'L' is a seat");
  expect_failure("gridfate seats .", 2, "cannot read .: Is a directory");
  expect_failure("yes L | gridfate seats", 2, "<stdin>:65537:1: the map is too large");
  expect_failure("gridfate seats /dev/zero", 2, "this is a binary file");
  expect_failure("gridfate", 2, "name a command");
  expect_failure("gridfate seats hall --prat 2 b", 2, "not expected: --prat 2 b (see");
  expect_failure("gridfate seats hall --part 3", 2, "'3' is not a whole number from 1 to 2");
  expect_failure("gridfate seats hall --rounds=-1", 2, "--rounds");
  expect_failure("gridfate seats hall --rule life", 2, "B3/S23");
  expect_failure("gridfate seats hall --rule B3/S23 --crowd 3", 2, "excludes");
  expect_failure("gridfate patrol lab --obstruct 2,1", 2, "where the guard starts");
  expect_failure("gridfate patrol lab --obstruct 9,9", 2, "off the map");
  expect_failure("gridfate generate seats --size 65536x65536", 2, "at most 268435456");
  expect_failure("GRIDFATE_KERNEL=fast gridfate seats hall", 2, "GRIDFATE_KERNEL");
}

TEST_F(Program, ControlCharactersNeverReachTheTerminal) {
  for (const char* line : {R"(printf 'L\033[2J' | gridfate seats)", R"(gridfate seats $'\e[2J')",
                           R"(gridfate seats --part $'\e[2J')", R"(gridfate $'\e[2J')"}) {
    const Outcome outcome = shell(line);
    EXPECT_THAT(outcome.err, HasSubstr("x1b")) << line;
    EXPECT_THAT(outcome.err, Not(HasSubstr("\x1b"))) << line;
  }
}

TEST_F(Program, AFailedWriteIsAnErrorAndAClosedPipeIsQuiet) {
  expect_failure("gridfate seats hall >/dev/full", 2, "cannot write the output");
  const Outcome outcome =
      shell("trap '' PIPE; gridfate generate seats --size 999 --style soup | head -c 1");
  EXPECT_EQ(outcome.out.size(), 1U);
  EXPECT_EQ(outcome.err, "");
}

#ifndef __SANITIZE_ADDRESS__  // Which needs terabytes of address space.
TEST_F(Program, LackOfMemoryIsAMessage) {
  expect_failure("ulimit -v 100000; gridfate generate seats --size 16384 --style soup", 2,
                 "not enough memory");
}
#endif

TEST_F(Program, TimesItself) {
  EXPECT_THAT(shell("gridfate patrol lab --time 3 --json").out, HasSubstr("\"median_us\":"));
  EXPECT_THAT(shell("gridfate seats hall --time 3").out, HasSubstr("Median of 3 runs: "));
  expect_output("gridfate seats hall --part 2 --time 3", "5\n");
}

TEST_F(Program, HasHelpAndAVersion) {
  EXPECT_THAT(shell("gridfate patrol --help").out, HasSubstr("Examples:\n  gridfate patrol"));
  EXPECT_THAT(shell("GRIDFATE_KERNEL=portable gridfate --version").out,
              testing::MatchesRegex("gridfate [0-9.]+ \\(portable kernels\\)\n"));
}

}  // namespace
}  // namespace gridfate::test
