// `gridfate why` and `gridfate check` as users run them, with real Python solvers.
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "mistakes/catalogue.hpp"
#include "support/program.hpp"

namespace gridfate {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

// Each test has a folder with both test solvers, and a small map that stands in for a real input.
class Check : public testing::Test {
 protected:
  static constexpr const char* lab = ".#..\n...#\n.^..\n..#.\n";

  Check() {
    fs::copy(GRIDFATE_SOURCE "/tests/diagnose/solvers", folder());
    write("patrol.txt", lab);
    write("seats.txt", "LLL\n.LL\n");
  }

  const fs::path& folder() const { return folder_.path(); }
  void write(const std::string& name, const std::string& text) const {
    fs::create_directories((folder() / name).parent_path());
    folder_.write(name, text);
  }
  std::string read(const std::string& name) const { return test::read_file(folder() / name); }

  // The system's Python comes first, as a version manager's shim is many times slower to start.
  test::Outcome gridfate(const std::string& arguments) const {
    return folder_.shell("PATH=/usr/bin:$PATH " GRIDFATE_PROGRAM " " + arguments);
  }

  Json check(const std::string& puzzle, const std::string& rest) const {
    const auto run = gridfate("check " + puzzle + " --json --input " + puzzle + ".txt " + rest);
    EXPECT_EQ(run.err.find("Sanitizer"), std::string::npos) << run.err;
    return Json::parse(run.out);
  }

  // Runs `body` as a script that can call solve(text).
  Json check_script(const std::string& body, const std::string& options = "",
                    const std::string& arguments = "") const {
    write("day.py", "import os, sys\nfrom patrol import solve\n" + body + "\n");
    return check("patrol", options + " -- python3 -S day.py " + arguments);
  }

 private:
  test::Scratch folder_;
};

bool has(const Json& json, const std::string& text) {
  return json.dump().find(text) != std::string::npos;
}

bool is_running(const std::string& pid) {
  std::string status;
  std::getline(std::ifstream("/proc/" + pid + "/stat"), status);
  return !status.empty() && status.find(") Z") == std::string::npos;
}

// A signal takes a moment to arrive.
bool ends(const std::string& pid) {
  for (int tries = 0; tries < 3000 && is_running(pid); ++tries) usleep(10'000);
  return !is_running(pid);
}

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
  const Json found = check("patrol", "--save small.txt -- python3 -S patrol.py skips-exit");
  EXPECT_EQ(found["verdict"], "wrong-answer");
  EXPECT_EQ(found["mistakes"], Json::array());
  EXPECT_EQ(found["expected"], 1);
  EXPECT_EQ(found["got"], 0);
  EXPECT_EQ(read("small.txt"), "^\n");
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

TEST_F(Check, LeavesTheUsersFilesAlone) {
  write("real.txt", lab);
  write("log.txt", "mine");
  fs::create_directory(folder() / "input");
  fs::create_symlink(folder() / "real.txt", folder() / "input/day06.txt");
  fs::create_directory_symlink(folder(), folder() / "input/up");
  write("src/day.py", R"(import os, sys
here = os.path.dirname(os.path.realpath(__file__))
sys.path.append(here + "/..")
from patrol import solve
solve(open("patrol.txt").read())
print(solve(open(here + "/../input/day06.txt").read()))
for name in ("log.txt", here + "/new.txt", "input/day06.txt", os.environ["PWD"] + "/real.txt"):
    open(name, "w").write("spoilt")
)");
  const std::string script = folder() / "src/day.py";
  EXPECT_EQ(check("patrol", "--file input/day06.txt -- python3 -S " + script)["verdict"], "passed");
  EXPECT_EQ(read("real.txt"), lab);
  EXPECT_EQ(read("log.txt"), "mine");
  EXPECT_FALSE(fs::exists(folder() / "src/new.txt"));
  EXPECT_FALSE(fs::exists(folder() / "__pycache__"));
}

TEST_F(Check, RefusesOptionsThatCouldHarmAFile) {
  for (const std::string option :
       {"--file ../x", "--file a/../../x", "--file /x", "--file .", "--save patrol.txt"}) {
    const auto run = gridfate("check patrol " + option + " -- python3 patrol.py skips-start");
    EXPECT_EQ(run.status, 2) << option;
    EXPECT_NE(run.err.find(option.substr(0, 6)), std::string::npos) << run.err;
  }
  EXPECT_EQ(read("patrol.txt"), lab);
}

TEST_F(Check, AdvisesASolverThatGetsNoMap) {
  const Json ignores = check_script("print(solve(open('patrol.txt').read()))");
  EXPECT_EQ(ignores["verdict"], "unusable");
  EXPECT_TRUE(has(ignores["notes"], "--file patrol.txt")) << ignores;
  EXPECT_EQ(check_script("open('absent.txt')")["verdict"], "unusable");
  EXPECT_EQ(check_script("open(sys.argv[1])")["verdict"], "unusable");
  EXPECT_TRUE(has(check("patrol", "-- ./absent")["notes"], "Cannot start"));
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
}

TEST_F(Check, ATimeOutEndsTheSolversChildrenToo) {
  write("day.sh", "sleep 100 &\necho $! >> " + (folder() / "pids").string() + "\nyes\n");
  EXPECT_EQ(check("patrol", "--timeout 0.5 -- sh day.sh")["verdict"], "timeout");
  std::istringstream pids(read("pids"));
  int count = 0;
  for (std::string pid; pids >> pid; ++count) EXPECT_TRUE(ends(pid));
  EXPECT_GT(count, 0);
}

TEST_F(Check, ASignalEndsTheSolverAndRemovesTheScratchFolder) {
  write("day.sh",
        "echo $$ $PWD > " + (folder() / "where").string() + "\nkill -TERM $PPID\nexec sleep 100\n");
  EXPECT_EQ(gridfate("check patrol --file patrol.txt -- sh day.sh").status, 128 + SIGTERM);
  std::string pid;
  std::string scratch;
  std::istringstream(read("where")) >> pid >> scratch;
  EXPECT_TRUE(ends(pid));
  EXPECT_NE(scratch.find("gridfate-"), std::string::npos);
  EXPECT_FALSE(fs::exists(scratch));
  EXPECT_EQ(read("patrol.txt"), lab);
}

TEST_F(Check, WhyRevealsTheAnswerOnlyWhenAsked) {
  const std::string question = "why seats seats.txt --part 2 --json --answer ";
  const auto wrong = gridfate(question + "3");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_EQ(Json::parse(wrong.out)["verdict"], "too-low");
  EXPECT_TRUE(has(Json::parse(wrong.out)["mistakes"], "crowd-stays-four"));
  EXPECT_EQ(wrong.out.find('5'), std::string::npos);
  EXPECT_EQ(Json::parse(gridfate(question + "3 --reveal").out)["expected"], 5);
  EXPECT_EQ(gridfate(question + "5").status, 0);
}

}  // namespace
}  // namespace gridfate
