// A row of lane numbers, read a vector at a time. Numbers wrap around, and vectors hold them as
// signed, since AVX2 compares only those.
#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "grid/words.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The lowest signed number.
template <class Number>
constexpr std::uint32_t lowest = std::uint32_t{1} << (8 * sizeof(Number) - 1);

template <class Number>
HWY_INLINE auto splat(std::uint32_t value) {
  using Signed = std::make_signed_t<Number>;
  return hn::Set(hn::ScalableTag<Signed>{}, static_cast<Signed>(value));
}

/// A bit for each negative lane.
template <class Vector>
HWY_INLINE Word negative_lanes(Vector vector) {
  const hn::DFromV<Vector> tag;
  Word bits = 0;
  hn::StoreMaskBits(tag, vector < hn::Zero(tag), reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

// In AVX-512 a mask is part of an instruction. Elsewhere, blending by one is slow.

/// Lowers `least`, which is 0 or less, to `value` in the lanes of `mask`.
template <class Mask, class Vector>
HWY_INLINE Vector min_where(Mask mask, Vector value, Vector least) {
  if constexpr (sizeof(Vector) == 64) return hn::IfThenElse(mask, hn::Min(value, least), least);
  return hn::Min(hn::IfThenElseZero(mask, value), least);
}

/// Picks by one bit of each lane of `which`.
template <int Bit, class Vector>
HWY_INLINE Vector by_bit(Vector which, Vector if_clear, Vector if_set) {
  const hn::DFromV<Vector> tag;
  if constexpr (sizeof(Vector) == 64) {
    return hn::IfThenElse(hn::TestBit(which, hn::Set(tag, 1 << Bit)), if_set, if_clear);
  }
  constexpr int to_sign = 8 * sizeof(hn::TFromV<Vector>) - 1 - Bit;
  return if_clear ^ (hn::BroadcastSignBit(hn::ShiftLeft<to_sign>(which)) & (if_clear ^ if_set));
}

/// A number for each column, and some room on both sides.
template <class Number>
class Row {
 public:
  using Signed = std::make_signed_t<Number>;
  using Tag = hn::ScalableTag<Signed>;
  using Vector = hn::Vec<Tag>;
  static constexpr int lanes = hn::MaxLanes(Tag{});

  explicit Row(int width) : blocks_(width / lanes + 3) {}

  static HWY_INLINE Vector load(const Number* from) {
    return hn::LoadU(Tag{}, reinterpret_cast<const Signed*>(from));
  }

  HWY_INLINE Number& operator[](int col) { return reinterpret_cast<Number*>(&blocks_[1])[col]; }
  HWY_INLINE Vector at(int col) const {
    return load(reinterpret_cast<const Number*>(&blocks_[1]) + col);
  }

  // A row of zeros can also collect the steps of another, in any order. A step is added to one
  // vector's length of columns, so that summing is just adding each vector to the next.

  /// The numbers are `rise` higher from `col` on.
  HWY_INLINE void step(unsigned col, std::uint32_t rise) {
    const Vector all = splat<Number>(rise);
    const Vector before = all & load(&ones_then_zeros[lanes - col % lanes]);
    Block* const block = &blocks_[1 + col / lanes];
    block[0].set(block[0].get() + (all ^ before));
    block[1].set(block[1].get() + before);
  }

  /// Writes to `row` the numbers that start at `first`, and goes back to zeros.
  HWY_INLINE void sum_steps(std::uint32_t first, Row& row) {
    Vector sum = splat<Number>(first);
    Block* out = &row.blocks_[1];
    for (Block *steps = &blocks_[1], *last = &blocks_.back(); steps != last; ++steps, ++out) {
      out->set(sum = sum + steps->get());
      steps->set(splat<Number>(0));  // The last block is past the row, and is never read.
    }
  }

 private:
  static constexpr auto ones_then_zeros = [] {
    std::array<Number, std::size_t{2} * lanes> numbers{};
    for (int i = 0; i < lanes; ++i) numbers[i] = static_cast<Number>(-1);
    return numbers;
  }();

  struct alignas(sizeof(Vector)) Block {
    std::array<Signed, lanes> numbers;

    HWY_INLINE Vector get() const { return hn::Load(Tag{}, numbers.data()); }
    HWY_INLINE void set(Vector vector) { hn::Store(vector, Tag{}, numbers.data()); }
  };

  std::vector<Block> blocks_;
};

}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
