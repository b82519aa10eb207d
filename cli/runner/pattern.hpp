// The --pattern option: a regular expression whose groups are the answers.
//
// It uses POSIX's matcher, as std::regex overflows the stack on long output.
#pragma once

#include <regex.h>

#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridfate::cli {

class Pattern {
 public:
  /// An extended regular expression, in which `\d` is a digit. Two groups are parts 1 and 2, and
  /// one group is `part`. Throws std::invalid_argument for anything else.
  Pattern(const std::string& expression, std::optional<int> part);
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;
  ~Pattern() { regfree(&regex_); }

  /// For each part, the last number that its group matches.
  diagnose::Answers read(std::string output) const;

 private:
  regex_t regex_{};
  std::vector<int> parts_;  // The part of each group.
};

}  // namespace gridfate::cli
