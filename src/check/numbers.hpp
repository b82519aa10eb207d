// The whole numbers in a solver's output, each with the words around it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridfate::diagnose {

/// For the 41 in "Part 1: 41 cells", `before` is "part 1: " and `line` is "part #: # cells".
struct Number {
  std::int64_t value = 0;
  std::string before;
  std::string line;
};

/// Whether "5,132" is one number.
enum class Commas : std::uint8_t { separate, group };

/// Fractions, durations and colour codes are not numbers. `output` may be any bytes.
std::vector<Number> numbers_in(std::string_view output, Commas commas);

}  // namespace gridfate::diagnose
