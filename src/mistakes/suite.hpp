// A test suite for solvers: puzzle-size traps, and the witness of each known mistake.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mistakes/catalogue.hpp"

namespace gridfate::diagnose {

struct SuiteMap {
  std::string file;
  Map map;
  Answers right;
  /// The mistakes that, in their commonest form, go wrong on it in either part.
  Mistakes catches;
};

inline constexpr int most_suite_inputs = 200;

/// No two of the `inputs` have the same answer in either part.
std::vector<SuiteMap> make_suite(Puzzle puzzle, int inputs, std::uint64_t seed,
                                 const Execution& execution = {});

}  // namespace gridfate::diagnose
