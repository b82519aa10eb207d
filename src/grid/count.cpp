// Baseline x86-64 has no instruction for counting bits, so there the loop is built twice.
#include <bit>

#include "grid/words.hpp"

namespace gridfate {
namespace {

[[gnu::always_inline]] inline std::int64_t count_bits(const CellSet& set) {
  const Word* const first = words(set);
  std::int64_t count = 0;
  for (std::ptrdiff_t i = 0, end = word_count(set); i < end; ++i) count += std::popcount(first[i]);
  return count;
}

#ifdef __x86_64__
[[gnu::target("popcnt")]] std::int64_t count_bits_quickly(const CellSet& set) {
  return count_bits(set);
}
#endif

}  // namespace

std::int64_t CellSet::count() const {
#ifdef __x86_64__
  if (__builtin_cpu_supports("popcnt")) return count_bits_quickly(*this);
#endif
  return count_bits(*this);
}

}  // namespace gridfate
