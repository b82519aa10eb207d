// What `gridfate check` makes of real Python solvers.
#include "diagnose/check_fixture.hpp"
#include "mistakes/catalogue.hpp"

namespace gridfate {
namespace {

TEST_F(Check, CatchesShrinksAndNamesEachMistake) {
  for (const auto puzzle : {diagnose::Puzzle::seats, diagnose::Puzzle::patrol}) {
    for (const diagnose::Mistake& mistake : catalogue(puzzle)) {
      const std::string name(to_string(puzzle));
      const std::string id(mistake.id);
      const Json found = check(name, ("-- python3 -S " + name).append(".py ").append(id));
      EXPECT_NE(found["verdict"], "passed") << id;
      EXPECT_EQ(found["mistakes"], Json::array({id})) << found;
      EXPECT_LE(found["map"].size(), 7) << found;
      EXPECT_EQ(found["verdict"] == "crash", has(found, "IndexError")) << found;
    }
  }
}

TEST_F(Check, GivesAnUnknownMistakeNoName) {
  const Json found =
      check_script("a, b = solve(sys.stdin.read())\nprint(a + 2, b)", "--save small.txt");
  EXPECT_EQ(found["verdict"], "wrong-answer");
  EXPECT_EQ(found["mistakes"], Json::array());
  EXPECT_EQ(found["expected"], 1);
  EXPECT_EQ(found["got"], 3);
  EXPECT_EQ(found["results"], (Json{{"1", "wrong-answer"}, {"2", "passed"}}));
  EXPECT_EQ(read("small.txt"), "^\n");
}

TEST_F(Check, NamesThreeMistakes) {
  const Json three =
      check("patrol", "-- python3 -S patrol.py late-obstruction counts-twice skips-start");
  EXPECT_EQ(three["mistakes"], Json::array({"skips-start", "late-obstruction", "counts-twice"}));
}

TEST_F(Check, AFailureOnUsualMapsComesBeforeOneOnUnusualMaps) {
  EXPECT_EQ(check("patrol", "-- python3 -S patrol.py swaps-size")["shape"], "oblong-lab");
  const Json found = check("patrol", "-- python3 -S patrol.py swaps-size late-obstruction");
  EXPECT_EQ(found["shape"], "usual");
  EXPECT_EQ(found["mistakes"], Json::array({"late-obstruction"}));
}

TEST_F(Check, PassesRightSolversAndRemarksOnWhatTheyAssume) {
  EXPECT_EQ(check("seats", "-- python3 -S seats.py")["verdict"], "passed");
  const Json found = check_script(R"(
a, b = solve(open(sys.argv[1]).read())
sys.stdout.buffer.write(b"\xff\0 noise\n" * 50000)
sys.stdout.buffer.write(b"%d candidates\nPart B: %d\ntook 12 ms\n" % (a - 1, b)))",
                                  "", "{}");
  EXPECT_EQ(found["verdict"], "passed") << found;
  EXPECT_EQ(found["parts"], Json::array({2}));
  EXPECT_TRUE(has(found["notes"], "facing up")) << found;
}

TEST_F(Check, PassesASolverThatAssertsItsAcceptedAnswer) {
  for (const char* ending : {"print(a)\nprint(b)\nassert a == 5162",
                             "assert a == 5162\nprint(a, b)", "print(a, b)\nsys.exit(b % 5 + 1)"}) {
    const Json found = check_script(std::string("a, b = solve(sys.stdin.read())\n") + ending);
    EXPECT_EQ(found["results"], (Json{{"1", "passed"}, {"2", "passed"}})) << found;
  }
}

TEST_F(Check, BlamesACrashOnThePartThatHasIt) {
  const Json found = check_script("print('Part 1:', solve(sys.stdin.read())[0])\nprint(part2)");
  EXPECT_EQ(found["results"], (Json{{"1", "passed"}, {"2", "crash"}})) << found;
  EXPECT_TRUE(has(found["output"], "NameError"));
}

TEST_F(Check, DoesNotForgiveAMissingZero) {
  const Json found = check_script("a, b = solve(sys.stdin.read())\nif b: print('loops', b)");
  EXPECT_EQ(found["verdict"], "wrong-answer");
  EXPECT_EQ(found["expected"], 0);
  EXPECT_EQ(found["got"], nullptr);
}

TEST_F(Check, FindsTheFileThatTheSolverReads) {
  for (const std::string path : {"input/day06.txt", "../inputs/6.txt"}) {
    write("sub/" + path, gridfate("generate patrol --size 40").out);
    write("sub/example.txt", lab);
    write("sub/day.py",
          "import sys\nsys.path.append('..')\nfrom patrol import solve\n"
          "assert solve(open('example.txt').read())[0] == 5\n"
          "print(solve(open('" +
              path + "').read()))\n");
    const Json found =
        json_of(shell("cd sub; gridfate check patrol --json -- python3 -S day.py counts-twice"));
    EXPECT_EQ(found["mistakes"], Json::array({"counts-twice"})) << found;
    EXPECT_TRUE(has(found["notes"], "reads " + path)) << found;
  }
}

TEST_F(Check, ReplacesAMapThatIsPastedIntoTheSource) {
  write("block.py",
        std::string("from patrol import solve\nprint(solve(\"\"\"\n") + lab + "\"\"\"))\n");
  EXPECT_EQ(check("patrol", "--embedded block.py -- python3 -S block.py")["verdict"], "passed");
  const Json untold = check("patrol", "-- python3 -S block.py");
  EXPECT_EQ(untold["verdict"], "unusable");
  EXPECT_TRUE(has(untold["notes"], "--embedded"));

  shell(R"({ echo 'from patrol import solve'; echo 'print(solve(" ".join(['
             gridfate generate patrol --size 40 | sed 's/.*/  "&",/'; echo '])))'; } > rows.py)");
  EXPECT_EQ(check("patrol", "-- python3 -S rows.py skips-exit")["mistakes"],
            Json::array({"skips-exit"}));
}

TEST_F(Check, GivesTheCauseForASolverThatCannotBeTested) {
  EXPECT_TRUE(has(check_script("open('absent.txt')")["notes"], "--file absent.txt"));
  EXPECT_TRUE(has(check("patrol", "-- ./absent")["notes"], "Cannot start"));
  shell("echo 'echo 1' > plain.sh; chmod +x plain.sh");
  EXPECT_TRUE(has(check("patrol", "-- ./plain.sh")["notes"], "-- sh ./plain.sh"));
  EXPECT_EQ(check("patrol", "-- sh -c 'echo bad; exit 3'")["output"], "bad\n");
  for (const Json& found : {check_script("open(sys.argv[1])"), check_script("print(41, 6)"),
                            check_script("def broken(:"), check("seats", "-- false")}) {
    EXPECT_EQ(found["verdict"], "unusable") << found;
    EXPECT_EQ(found["mistakes"], Json::array());
  }
}

TEST_F(Check, PassesArgumentsOnAsTheyAre) {
  EXPECT_EQ(check_script("print(sys.argv[1:])", "", "'[a,b]' --json d={}")["output"],
            "['[a,b]', '--json', 'd={}']\n");
}

TEST_F(Check, APatternOverridesWhatIsLearnt) {
  const Json found = check_script("a, b = solve(sys.stdin.read())\nprint(a, 'x=%d' % (a + 1))",
                                  R"(--part 1 --pattern 'x=(\d+)')");
  EXPECT_EQ(found["expected"], 1);
  EXPECT_EQ(found["got"], 2);
}

TEST_F(Check, SlownessOnTheLargeMapIsNoFailure) {
  write("day.py", R"(import sys, time
from patrol import solve
text = sys.stdin.read()
time.sleep(100 * (len(text) > 10000))
print(solve(text))
)");
  const auto run = gridfate("check patrol --timeout 2 -- python3 -S day.py");
  EXPECT_EQ(run.status, 0);
  EXPECT_NE(run.out.find("Slow: the puzzle-size map"), std::string::npos) << run.out;
  EXPECT_EQ(gridfate("check patrol --strict --timeout 2 -- python3 -S day.py").status, 1);
}

}  // namespace
}  // namespace gridfate
