// Finding answers in a solver's output, and reading those that a person types.
#include <gtest/gtest.h>

#include "check/answer_finder.hpp"
#include "check/numbers.hpp"
#include "check/samples.hpp"
#include "runner/pattern.hpp"

namespace gridfate::diagnose {
namespace {

// In `style`, A and B are the answers, C is a count of candidates, T a timing, W the map's width,
// and N a line for each step.
std::string printed(const std::string& style, std::int64_t a, std::int64_t b, int width,
                    int error) {
  std::string text;
  for (const char c : style) {
    if (c == 'A' || c == 'B') {
      text += std::to_string((c == 'A' ? a : b) + error);
    } else if (c == 'C' || c == 'T') {
      text += std::to_string(c == 'C' ? a - 1 : a * 7 % 11);
    } else if (c == 'W') {
      text += std::to_string(width);
    } else if (c == 'N') {
      for (int step = 1; step < a; ++step) text += std::to_string(step) + '\n';
    } else {
      text += c;
    }
  }
  return text;
}

// For a solver that is `error` too high in both parts.
AnswerFinder learnt(const std::string& style, int error = 0) {
  std::vector<Sample> samples;
  for (const Map& map : Sampler(Puzzle::patrol, 1).telling_maps()) {
    const Answers right = right_answers(map);
    samples.push_back({map, printed(style, *right[1], *right[2], size_of(map).width, error)});
  }
  return {samples, std::nullopt};
}

using Pair = std::array<std::optional<std::int64_t>, 2>;

Pair read(const AnswerFinder& finder, const std::string& output) {
  return finder.read(output).values;
}

Pair read_back(const std::string& style, int error = 0) {
  return read(learnt(style, error), printed(style, 41, 6, 10, error));
}

TEST(AnswerFinder, ReadsEachHabitOfRightAndWrongSolvers) {
  for (const std::string style :
       {"A\nB\n", "Part 1: A\nPart 2: B\n", "part a: A\r\npart b: B", "answer 2: B\nanswer 1: A",
        "(A, B)\n", "== Day 6, 2024 ==\nvisited A (T ms)\nloops B (0.T s)\n", "Nvisited A\nloops B",
        "\x1b[32mA\x1b[0m\n\xff\xfe\nB.0\n", "Size: WxW\np1 A\np2 B"}) {
    EXPECT_EQ(read_back(style), (Pair{41, 6})) << style;
    EXPECT_EQ(read_back(style, 1), (Pair{42, 7})) << style;
  }
}

TEST(AnswerFinder, TakesNoChatterForTheOtherPart) {
  for (const std::string style :
       {"B", "trying C positions\nB", "NB\n", "{(T, C)}\nB\ntime: T", "Size: WxW\nB",
        "WxW\nloops B", "W\nB", "n = W\nB", "C positions\nB"}) {
    EXPECT_EQ(read_back(style), (Pair{std::nullopt, 6})) << style;
  }
  EXPECT_EQ(read_back("Part 1: 5132\nPart 2: 1854\ntook T"), Pair{});
}

TEST(AnswerFinder, TakesAMissingNumberForZeroOnlyWhereTheOutputSaysSo) {
  EXPECT_EQ(read(learnt("Part 1: A\nPart 2: B\n"), "Part 1: 3\n"), (Pair{3, std::nullopt}));
  EXPECT_EQ(read(learnt("visited A\nB loops\n"), "visited 3\nNo loops\n"), (Pair{3, 0}));
  EXPECT_EQ(read(learnt("visited A\nB loops\n"), "visited 3\n1 loop\n"), (Pair{3, 1}));
}

TEST(AnswerFinder, ReadsTheOutputAsATerminalShowsIt) {
  const AnswerFinder finder = learnt("Part 1: A\nPart 2: B\n");
  for (const char* output :
       {"Part 1: \x1b[1m41\x1b(B\x1b[m\nPart 2: 6\n", "\x1b]0;day 6\aPart 1: 41\nPart 2: 6\n",
        "Part 1：４１\nPart 2：６\n"}) {
    EXPECT_EQ(read(finder, output), (Pair{41, 6})) << output;
  }
}

TEST(AnswerFinder, TellsThousandsFromPairs) {
  EXPECT_EQ(read(learnt("A\nB\n"), "5,132\n854\n"), (Pair{5132, 854}));
  EXPECT_EQ(read(learnt("(A,B)"), "(513,854)"), (Pair{513, 854}));
  EXPECT_EQ(read(learnt("Part 1: A\nPart 2: B"), "Part 1: 5,132\nPart 2: 1,854"),
            (Pair{5132, 1854}));
}

TEST(AnswerFinder, ReadsThousandsAsAnyLocaleGroupsThem) {
  for (const std::string style :
       {"A\nB\n", "A B", "(A, B)", "Part 1: A\nPart 2: B\n", "p1 A (0.123 s)\np2 B (12.5 ms)",
        "A cells visited, B loops", "Size: WxW\nvisited A\nloops B"}) {
    const AnswerFinder finder = learnt(style);
    for (const std::string mark : {",", "_", "'", "’", ".", " ", "\u00a0", "\u202f"}) {
      std::string output = printed(style, 5132, 1854, 130, 0);
      for (const char* answer : {"5132", "1854"}) output.insert(output.find(answer) + 1, mark);
      EXPECT_EQ(read(finder, output), (Pair{5132, 1854})) << output;
    }
  }
}

TEST(AnswerFinder, TakesNoNeighbourOrFractionForThousands) {
  EXPECT_EQ(read(learnt("A B"), "513 854"), (Pair{513, 854}));
  EXPECT_EQ(read(learnt("A,B"), "5132,854"), (Pair{5132, 854}));
  EXPECT_EQ(read(learnt("Part 1 A\nPart 2 B"), "Part 1 513\nPart 2 854"), (Pair{513, 854}));
  EXPECT_EQ(read(learnt("A\nB\n0.5"), "513\n854\n1.250"), (Pair{513, 854}));
  EXPECT_EQ(read(learnt("A\nB\n0.5"), "513\n0.012"), Pair{});
}

TEST(Pattern, ReadsPerlAndPosix) {
  const std::string output = "Part 1 of 2 took 7 s\nPart 1: 41\nPart 2: 1,600\n";
  for (const char* expression :
       {R"(Part 1:.*?(\d+))", R"(Part 1: ([\d]+))", R"((?i)PART 1: (\d+))", R"((?<=1: )(\d+))",
        R"(Part 1:\D+(\d+))", R"(Part 1:.*(\d+))", "^Part 1: ([[:digit:]]+)$", R"(\<1: ([0-9]+)\>)",
        "(4|41)$", R"(1\)?: ([0-9?]+))"}) {
    EXPECT_EQ(cli::Pattern(expression, 1).read(output)[1], 41) << expression;
  }
  EXPECT_EQ(cli::Pattern(R"(1: (\d+)|2: ([\d,]+))", {}).read(output).values, (Pair{41, 1600}));
  EXPECT_EQ(cli::Pattern(R"(is (\S+))", 1).read("it is 5_132")[1], 5132);
  EXPECT_THROW(cli::Pattern("(?<", 1), std::invalid_argument);
  EXPECT_THROW(cli::Pattern(R"((\d+))", {}), std::invalid_argument);
}

TEST(TypedAnswer, IsReadAsPeopleWriteItOrRefused) {
  for (const char* text : {"1641", " 1641\r", "1,641", "1 641", "1\u202f641", "1'641", "1641.0"}) {
    EXPECT_EQ(parse_answer(text), 1641) << text;
  }
  EXPECT_EQ(parse_answer("1234567890123456"), 1'234'567'890'123'456);
  for (const char* text : {"", "41 6", "5132 854", "1.641", "-1", "12a", "99999999999999999999"}) {
    EXPECT_THROW(parse_answer(text), std::invalid_argument) << text;
  }
  EXPECT_EQ(parse_reply("Crash", 1).ending, Ending::crashes);
  EXPECT_EQ(parse_reply("hang\r", 1).ending, Ending::hangs);
  EXPECT_EQ(parse_reply("-1", 2).got[2], -1);
}

}  // namespace
}  // namespace gridfate::diagnose
