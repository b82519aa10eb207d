// The models, `why`, the answer finder and the shrinker, with no process involved.
#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>

#include "check/answer_finder.hpp"
#include "check/evidence.hpp"
#include "check/samples.hpp"
#include "check/shrink.hpp"
#include "gridfate/generate.hpp"
#include "report/wording.hpp"
#include "support/program.hpp"

namespace gridfate::diagnose {
namespace {

using Ids = std::vector<std::string>;

Suspect making(Puzzle puzzle, const Ids& ids) {
  Suspect suspect;
  for (const Mistake& mistake : catalogue(puzzle)) {
    if (std::ranges::count(ids, mistake.id) > 0) suspect.mistakes.push_back(&mistake);
  }
  const auto all = suspects(puzzle, suspect.mistakes.front()->witness_part);
  return *std::ranges::find(all, suspect.mistakes, &Suspect::mistakes);
}

std::int64_t answer_of(const Suspect& suspect, const Map& map, int part) {
  return std::ssize(model_of(map)->run(suspect.choices, part).value().cells);
}

std::string words_of(const Diagnosis& diagnosis) {
  std::string words;
  for (const Paragraph& paragraph : describe(diagnosis)) words += paragraph.text + '\n';
  return words;
}

TEST(Catalogue, ModelWithNoMistakeAgreesWithTheEngines) {
  for (const Puzzle puzzle : {Puzzle::seats, Puzzle::patrol}) {
    Sampler sampler(puzzle, 7);
    for (int i = 0; i < 60; ++i) {
      const Map map = sampler.draw(Shape::usual, 3 + i % 12);
      for (const int part : {1, 2}) {
        EXPECT_EQ(answer_of({}, map, part), right_answers(map)[part]) << text_of(map);
      }
    }
  }
}

// The page's figures are the expected values here, so a model that drifts fails too.
TEST(Catalogue, DocsListEachMistakeWithAWitnessThatShowsIt) {
  const std::string page = test::read_file(GRIDFATE_SOURCE "/docs/rejected.md");
  for (const Puzzle puzzle : {Puzzle::seats, Puzzle::patrol}) {
    std::ostringstream table;
    table << "|---|\n";
    for (const Mistake& mistake : catalogue(puzzle)) {
      const Map witness = parse_map(puzzle, mistake.witness);
      const int part = mistake.witness_part;
      const std::int64_t right = right_answers(witness)[part].value();
      const Outcome outcome = model_of(witness)->run(mistake.forms.front(), part).value();
      EXPECT_NE(outcome.answer(), right) << mistake.id;
      const ByPart<std::string> endings{{"crashes", "hangs"}};
      table << "| `" << mistake.id << "` | " << mistake.explanation << " | `" << mistake.witness
            << "` | " << part << " | " << right << " | "
            << (outcome.ending == Ending::answers ? std::to_string(outcome.cells.size())
                                                  : endings[static_cast<int>(outcome.ending)])
            << " |\n";
    }
    EXPECT_NE(page.find(table.str() + '\n'), std::string::npos) << table.str();
  }
}

TEST(Catalogue, EveryPairEndsOnEveryShape) {
  for (const auto& [puzzle, shape] : {std::pair{Puzzle::seats, Shape::occupied_start},
                                      {Puzzle::patrol, Shape::oblong_lab},
                                      {Puzzle::patrol, Shape::looping_guard}}) {
    Sampler sampler(puzzle, 3);
    for (const Suspect& pair : suspects(puzzle, 2, 2)) {
      const Map map = sampler.draw(shape, 4);
      EXPECT_TRUE(model_of(map)->run(pair.choices, 2)) << text_of(map);
    }
  }
}

TEST(Why, NamesTheMistakeAndTheCell) {
  const Diagnosis diagnosis = why(parse_map(Puzzle::patrol, "###/..#/^##"), {2, 1});
  EXPECT_EQ(diagnosis.verdict, Verdict::too_high);
  ASSERT_FALSE(diagnosis.matches.empty());
  EXPECT_EQ(ids_of(diagnosis.matches[0].mistakes), Ids{"late-obstruction"});
  EXPECT_EQ(diagnosis.matches[0].added, (std::vector<Cell>{{1, 0}}));
  EXPECT_TRUE(diagnosis.matches[0].missed.empty());
}

TEST(Why, FindsAPairAtPuzzleSizeAndKeepsTheAnswerToItself) {
  const Map map = generate_patrol({});
  const Ids pair{"late-obstruction", "counts-twice"};
  const Diagnosis diagnosis = why(map, {2, answer_of(making(Puzzle::patrol, pair), map, 2)});
  ASSERT_FALSE(diagnosis.matches.empty());
  EXPECT_EQ(ids_of(diagnosis.matches.back().mistakes), pair);
  EXPECT_EQ(diagnosis.matches.back().added.size(), few_cells);
  EXPECT_TRUE(diagnosis.left_out.empty());
  EXPECT_FALSE(diagnosis.right_answer);
  EXPECT_EQ(words_of(diagnosis).find(std::to_string(*right_answers(map)[2])), std::string::npos);
}

TEST(Why, GivesEachVerdict) {
  const Map map = parse_map(Puzzle::seats, "LLL/.LL");
  EXPECT_EQ(words_of(why(map, {1, 3})), "3 is correct for part 1.\n");
  EXPECT_TRUE(why(map, {1, 5}).is_other_part);
  EXPECT_EQ(why(map, {2, 4}).verdict, Verdict::too_low);
  EXPECT_EQ(why(map, {2, 4, true}).right_answer, 5);
  EXPECT_NE(words_of(why(map, {2, 99})).find("gridfate check seats"), std::string::npos);
  EXPECT_EQ(why(parse_map(Puzzle::seats, ".LL./LLLL/LLLL/.LL."), {1, 4}).verdict,
            Verdict::no_answer);
}

TEST(Why, SaysWhatALargeMapLeavesOut) {
  const Diagnosis diagnosis = why(PatrolMap(CellSet(300, 300), {{9, 9}}), {1, 9});
  EXPECT_EQ(diagnosis.verdict, Verdict::too_low);
  EXPECT_EQ(diagnosis.left_out.size(), patrol_mistakes().size());
  EXPECT_NE(words_of(diagnosis).find("too large"), std::string::npos);
}

// What is read from a solver that prints `style`, in which A and B are its answers, C is a count
// of candidates, T a timing, and N a line for each step. It is `error` too high in both parts.
Answers read_back(const std::string& style, int error = 0) {
  const auto output = [&](std::int64_t a, std::int64_t b) {
    std::string text;
    for (const char c : style) {
      if (c == 'A' || c == 'B') {
        text += std::to_string((c == 'A' ? a : b) + error);
      } else if (c == 'C' || c == 'T') {
        text += std::to_string(c == 'C' ? a - 1 : a * 7 % 11);
      } else if (c == 'N') {
        for (int step = 1; step < a; ++step) text += std::to_string(step) + '\n';
      } else {
        text += c;
      }
    }
    return text;
  };
  std::vector<Sample> samples;
  for (const Map& map : Sampler(Puzzle::patrol, 1).telling_maps()) {
    samples.push_back({map, output(*right_answers(map)[1], *right_answers(map)[2])});
  }
  const AnswerFinder finder(samples, std::nullopt);
  return {{finder.read(output(41, 6), 1, 999), finder.read(output(41, 6), 2, 999)}};
}

TEST(AnswerFinder, ReadsEachHabitOfRightAndWrongSolvers) {
  for (const std::string style :
       {"A\nB\n", "Part 1: A\nPart 2: B\n", "part a: A\r\npart b: B", "answer 2: B\nanswer 1: A",
        "(A, B)\n", "== Day 6, 2024 ==\nvisited A (T ms)\nloops B (0.T s)\n", "Nvisited A\nloops B",
        "\x1b[32mA\x1b[0m\n\xff\xfe\nB.0\n"}) {
    EXPECT_EQ(read_back(style).values, (Answers{{41, 6}}.values)) << style;
    EXPECT_EQ(read_back(style, 1).values, (Answers{{42, 7}}.values)) << style;
  }
}

TEST(AnswerFinder, TakesNoChatterForTheOtherPart) {
  for (const std::string style : {"B", "trying C positions\nB", "NB\n", "{(T, C)}\nB\ntime: T"}) {
    EXPECT_EQ(read_back(style).values, (Answers{{std::nullopt, 6}}.values)) << style;
  }
  EXPECT_EQ(read_back("Part 1: 5132\nPart 2: 1854\ntook T").values, Answers{}.values);
}

TEST(Evidence, OneOddMapAddsNoSecondName) {
  const auto seen = [](std::string_view text, std::int64_t part1, std::int64_t part2) {
    const Map map = parse_map(Puzzle::patrol, text);
    return Observation{map, right_answers(map), Ending::answers, {{part1, part2}}};
  };
  const Observation failure = seen("#./^#", 2, 0);
  const std::vector others{failure, seen("##.#/...#/#^#./####", 4, 2), seen(".../..#/.^.", 3, 1)};
  EXPECT_EQ(ids_of(name_mistakes(failure, others, {1, 2})), Ids{"turn-and-step"});
}

TEST(Shrink, KeepsTheShapeAndStopsAtAMinimalMap) {
  const Suspect solver = making(Puzzle::patrol, {"turn-and-step"});
  const auto fails = [&](const Map& map) {
    EXPECT_EQ(shape_of(map), Shape::usual);
    return answer_of(solver, map, 1) != right_answers(map)[1];
  };
  const Map start = parse_map(Puzzle::patrol, "#..../..#../...#./#..../..^.#");
  const Shrunk shrunk = shrink(start, fails, [] { return false; });
  EXPECT_EQ(text_of(shrunk.map), ".#.\n..#\n.^.\n");
  EXPECT_TRUE(shrunk.minimal);

  const Shrunk hurried = shrink(start, fails, [] { return true; });
  EXPECT_EQ(text_of(hurried.map), text_of(start));
  EXPECT_FALSE(hurried.minimal);
}

}  // namespace
}  // namespace gridfate::diagnose
