// A rule as numbers. rule.cpp has it as text.
#include <bit>
#include <stdexcept>

#include "gridfate/seats.hpp"

namespace gridfate {

Rule Rule::from_counts(const std::vector<int>& fills, const std::vector<int>& stays) {
  const auto to_bits = [](const std::vector<int>& counts) {
    int bits = 0;
    for (const int count : counts) {
      if (count < 0 || count > 8) throw std::invalid_argument("a seat has 0 to 8 neighbors");
      bits |= 1 << count;
    }
    return bits;
  };
  return {to_bits(fills), to_bits(stays)};
}

std::optional<int> Rule::as_crowd() const {
  const int size = std::countr_one(static_cast<unsigned>(stays_));
  return size > 0 && *this == crowd(size) ? std::optional(size) : std::nullopt;
}

}  // namespace gridfate
