// Bit-sliced counting: a number is spread over several vectors, one for each of its binary digits,
// so that one bitwise operation works on the numbers of 256 cells.

// Highway's guard, which lets the header in once for each kernel build.
#if defined(GRIDFATE_ADDERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFATE_ADDERS_INL
#undef GRIDFATE_ADDERS_INL
#else
#define GRIDFATE_ADDERS_INL
#endif

#include <hwy/highway.h>

#include "grid/words.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<Word> word_tag;
using Bits = hn::Vec<hn::ScalableTag<Word>>;
constexpr std::ptrdiff_t vector_words = hn::MaxLanes(word_tag);

HWY_INLINE Bits load(const Word* from) {
  return hn::LoadU(word_tag, from);
}
HWY_INLINE void store(Bits bits, Word* to) {
  hn::StoreU(bits, word_tag, to);
}
HWY_INLINE Bits no_bits() {
  return hn::Zero(word_tag);
}
HWY_INLINE bool any(Bits bits) {
  return !hn::AllTrue(word_tag, bits == no_bits());
}

/// 0 to 3.
struct Sum {
  Bits ones, twos;
};

/// 0 to 8.
struct Count {
  Bits ones, twos, fours, eights;
};

HWY_INLINE Sum add(Bits a, Bits b) {
  return {a ^ b, a & b};
}

HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
  const Sum half = add(a, b);
  return {half.ones ^ c, half.twos | (half.ones & c)};
}

/// Three neighbours above, two beside and three below.
HWY_INLINE Count add(Sum above, Sum beside, Sum below) {
  const Sum ones = add(above.ones, beside.ones, below.ones);
  const Sum twos = add(above.twos, beside.twos, below.twos);
  const Sum carried = add(ones.twos, twos.ones);
  const Sum fours = add(carried.twos, twos.twos);
  return {ones.ones, carried.ones, fours.ones, fours.twos};
}

}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
