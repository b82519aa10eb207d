// The progress line, and Ctrl-C during long work.
#include <csignal>

#include "program/fixture.hpp"
#include "show/pseudo_terminal.hpp"

namespace gridfate::test {
namespace {

using testing::EndsWith;

constexpr const char* erase_line = "\r\x1b[K";

class Progress : public Program {
 protected:
  Progress() { shell("gridfate generate seats --style soup --size 300 >soup"); }

  // Under Seeds a soup never repeats.
  const std::string endless = "soup --rule B2/S --max-rounds 1000000000";
};

TEST_F(Progress, ShowsOnATerminalAndIsErasedByCtrlC) {
  for (const auto& [arguments, words] : {std::pair{"seats " + endless, " rounds"},
                                         {"life --size 300 " + endless, " rounds"},
                                         {"seats soup --time 10000000", " of 10000000 runs"}}) {
    PseudoTerminal terminal(folder(), arguments);
    ASSERT_TRUE(terminal.prints(words)) << arguments;
    terminal.signal(SIGINT);
    EXPECT_EQ(terminal.status(), 128 + SIGINT) << arguments;
    EXPECT_THAT(terminal.output(), EndsWith(erase_line)) << arguments;
  }
}

TEST_F(Progress, StaysOutOfAPipe) {
  const Outcome outcome = shell("timeout 0.7 gridfate seats " + endless);
  EXPECT_EQ(outcome.status, 124);
  EXPECT_EQ(outcome.out + outcome.err, "");
}

}  // namespace
}  // namespace gridfate::test
