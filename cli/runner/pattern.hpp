// The --pattern option: a regular expression whose groups are the answers.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridfate::cli {

class Pattern {
 public:
  /// A POSIX extended expression, in which `\d` is a digit; or, if it uses what only Perl has, one
  /// of Perl's. Two groups are parts 1 and 2, and one group is `part`. Throws
  /// std::invalid_argument for anything else.
  Pattern(const std::string& expression, std::optional<int> part);

  /// For each part, the last number that its group matches.
  diagnose::Answers read(std::string output) const;

  /// Where a group is in the text.
  struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
  };
  struct Matcher {
    std::size_t groups = 0;
    /// The first match from an offset on, and then its groups, empty if unused; none if none.
    std::function<std::vector<Span>(const std::string& text, std::size_t from)> find;
  };

 private:
  Matcher matcher_;
  std::vector<int> parts_;  // The part of each group.
};

}  // namespace gridfate::cli
