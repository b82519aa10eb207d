// `gridfate check` must lose nothing of the user's, and leave nothing of the solver's.
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "diagnose/check_fixture.hpp"

namespace gridfate {
namespace {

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
       {"--file /x", "--file .", "--save patrol.txt", "--embedded common.py"}) {
    const auto run = gridfate("check patrol " + option + " -- python3 patrol.py skips-start");
    EXPECT_EQ(run.status, 2) << option;
    EXPECT_NE(run.err.find(option.substr(0, 6)), std::string::npos) << run.err;
  }
  EXPECT_EQ(read("patrol.txt"), lab);
}

TEST_F(Check, NeverWritesThroughALinkThatTheSolverMakes) {
  write("real/day06.txt", lab);
  write("day.sh", "python3 -S patrol.py < input/day06.txt\nrm -rf input\nln -s " +
                      (folder() / "real").string() + " input\n");
  EXPECT_EQ(check("patrol", "--file input/day06.txt -- sh day.sh")["verdict"], "passed");
  EXPECT_EQ(read("real/day06.txt"), lab);
}

TEST_F(Check, RedirectsAPathInAnOption) {
  write("log.txt", "mine");
  const std::string here = folder();
  const Json found = check_script(R"(
for option in sys.argv[1:]:
    open(option.partition("=")[2], "w").write("spoilt")
print(solve(sys.stdin.read())))",
                                  "", "--out=" + here + "/log.txt --also=" + here + "/new.txt");
  EXPECT_EQ(found["verdict"], "passed") << found;
  EXPECT_EQ(read("log.txt"), "mine");
  EXPECT_FALSE(fs::exists(folder() / "new.txt"));
}

TEST_F(Check, WorksWithSigchldIgnored) {
  const auto run =
      shell("trap '' CHLD; exec gridfate check patrol -- python3 -S patrol.py skips-exit");
  EXPECT_NE(run.out.find("skips-exit"), std::string::npos) << run.err;
}

TEST_F(Check, ATimeOutEndsTheSolversChildrenToo) {
  const std::string note = " &\necho $! >> " + (folder() / "pids").string() + "\n";
  write("day.sh",
        "sleep 100" + note + "timeout 100 sleep 100" + note + "setsid sleep 100" + note + "yes\n");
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

}  // namespace
}  // namespace gridfate
