// CellSet::count() is a kernel because baseline x86-64 has no instruction for counting bits.
#include <bit>

#include "grid/words.hpp"
#include "simd/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/count.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

std::int64_t count_bits(const Word* first, std::ptrdiff_t size) {
  std::int64_t count = 0;
  for (std::ptrdiff_t i = 0; i < size; ++i) count += std::popcount(first[i]);
  return count;
}

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
std::int64_t gridfate::CellSet::count() const {
  return GRIDFATE_DISPATCH(count_bits)(words(*this), word_count(*this));
}
#endif
