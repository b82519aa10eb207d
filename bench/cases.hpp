// The work that is timed: parsing a map's text, and solving it on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace gridfate::bench {

using Answers = std::vector<std::int64_t>;

struct Case {
  std::string name;
  std::function<std::string()> make_text;
  std::function<Answers(const std::string& text)> solve;
  /// Whether the answers stand up to a slower, simpler way of finding them.
  std::function<bool(const std::string& text, const Answers& answers)> confirm;
};

std::vector<Case> all_cases();

}  // namespace gridfate::bench
