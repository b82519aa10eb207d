// Learns where a solver prints its answers, from its output on maps whose answers are known.
//
// A place is "the nth number, from the start or the end, among those on lines like this one" (or
// after this word, or anywhere). A place that holds the right answer on every map is taken at
// once. A wrong solver has no such place, so the others are scored: by their labels, and by how
// well they follow the right answers or those of a known mistake.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridfate::diagnose {

/// A solver's output on a map that has both answers.
struct Sample {
  Map map;
  std::string output;
};

struct Place {
  std::string group;
  bool from_end = false;
  std::size_t nth = 0;
};

class AnswerFinder {
 public:
  /// `likely_part` decides where a number could be either part's.
  AnswerFinder(const std::vector<Sample>& samples, std::optional<int> likely_part);

  bool knows(int part) const { return !places_[part].empty(); }

  /// The answer to `part` in `output`. Where the output can be read in several ways, the solver
  /// has the benefit of the doubt: if one of them gives `right`, so does this.
  std::optional<std::int64_t> read(std::string_view output, int part, std::int64_t right) const;

 private:
  ByPart<std::vector<Place>> places_;
};

}  // namespace gridfate::diagnose
