// A folder with a few small maps, and what a line of bash must do there.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "support/program.hpp"

namespace gridfate::test {

class Program : public testing::Test {
 protected:
  Program() {
    write("hall", "LLL\n.LL\n");
    write("blinks", ".LL.\nLLLL\nLLLL\n.LL.\n");
    write("blinker", "LLL\n###\nLLL\n");
    write("lab", ".#..\n...#\n.^..\n..#.\n");
    write("walled", ".#.\n#^#\n.#.\n");
  }

  const Scratch& folder() const { return scratch_; }
  void write(const std::string& name, const std::string& text) const { scratch_.write(name, text); }
  Outcome shell(const std::string& line) const { return scratch_.shell(line); }

  void expect_output(const std::string& line, const std::string& out) const {
    const Outcome outcome = shell(line);
    EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome.err;
    EXPECT_EQ(outcome.out, out) << line;
  }

  void expect_failure(const std::string& line, int status, const std::string& message) const {
    const Outcome outcome = shell(line);
    EXPECT_EQ(outcome.status, status) << line;
    EXPECT_EQ(outcome.out, "") << line;
    EXPECT_THAT(outcome.err, testing::HasSubstr(message)) << line;
  }

 private:
  Scratch scratch_;
};

}  // namespace gridfate::test
