// In a `console` block of these pages, each `$ command` must print just the lines below it.
#include <gtest/gtest.h>

#include <sstream>
#include <utility>
#include <vector>

#include "support/program.hpp"

namespace gridfate::test {
namespace {

// Pairs of a command and its output.
std::vector<std::pair<std::string, std::string>> examples_in(const std::string& page) {
  std::vector<std::pair<std::string, std::string>> examples;
  std::istringstream lines(read_file(std::filesystem::path(GRIDFATE_SOURCE) / page));
  bool in_block = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.emplace_back(line.substr(2), "");
    } else if (in_block) {
      examples.back().second += line + '\n';
    }
  }
  return examples;
}

TEST(Docs, ExamplesPrintWhatTheyShow) {
  for (const char* page : {"README.md", "docs/command-line.md"}) {
    const Scratch scratch;
    scratch.shell(R"(ln -s "$SOURCE/examples" .)");
    const auto examples = examples_in(page);
    EXPECT_FALSE(examples.empty()) << page;
    for (auto [command, output] : examples) {
      if (command.starts_with("./dev run ")) command.replace(0, 9, "gridfate");
      EXPECT_EQ(scratch.shell(command).out, output) << page << ": " << command;
    }
  }
}

TEST(Docs, TheLibraryExampleIsTheConsumerProject) {
  EXPECT_NE(read_file(GRIDFATE_SOURCE "/docs/library.md")
                .find(read_file(GRIDFATE_SOURCE "/tests/consumer/main.cpp")),
            std::string::npos);
}

}  // namespace
}  // namespace gridfate::test
