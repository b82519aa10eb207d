// In a `console` block of these pages, each `$ command` must print just the lines below it.
#include <sstream>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "program/fixture.hpp"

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
  for (const char* page :
       {"README.md", "docs/command-line.md", "docs/compare.md", "docs/life.md"}) {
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

// Whether `now` says all that `then` did. What is found of mistakes grows with the catalogue, and
// a failure has many minimal maps.
bool still_holds(const nlohmann::json& then, const nlohmann::json& now) {
  if (!then.is_structured()) return then == now;
  if (then.type() != now.type() || (then.is_array() && then.size() != now.size())) return false;
  std::size_t index = 0;
  for (const auto& [key, value] : then.items()) {
    if (then.is_object() && !now.contains(key)) return false;
    const nlohmann::json& other = then.is_object() ? now[key] : now[index++];
    const bool may_change = key == "mistakes" || key == "matches" || key == "notes" ||
                            (key == "map" && then.contains("minimal"));
    if (may_change ? !other.is_array() : !still_holds(value, other)) return false;
  }
  return true;
}

TEST_F(Program, ReleasedCommandsPrintWhatTheyDid) {
  const auto examples = examples_in("tests/released/commands.md");
  EXPECT_GT(examples.size(), 30U);
  for (const auto& [command, then] : examples) {
    const std::string now = shell(command).out;
    // JSON is the first line, if it comes at all.
    const auto json_length = [](const std::string& out) {
      return out.starts_with('{') ? out.find('\n') : 0;
    };
    EXPECT_EQ(now.substr(json_length(now)), then.substr(json_length(then))) << command;
    if (json_length(then) == 0) continue;
    EXPECT_TRUE(still_holds(nlohmann::json::parse(then.substr(0, json_length(then))),
                            nlohmann::json::parse(now.substr(0, json_length(now)))))
        << command << '\n'
        << then << now;
  }
}

TEST(Docs, TheLibraryExampleIsTheConsumerProject) {
  EXPECT_NE(read_file(GRIDFATE_SOURCE "/docs/library.md")
                .find(read_file(GRIDFATE_SOURCE "/tests/consumer/main.cpp")),
            std::string::npos);
}

}  // namespace
}  // namespace gridfate::test
