// A row of lane numbers, read a vector at a time. Vectors hold them as signed, since AVX2 compares
// only those.
#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <type_traits>

#include "grid/words.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A view of a number for each column, with a vector of room on both sides. Sums wrap around.
template <class Number>
class Row {
 public:
  using Signed = std::make_signed_t<Number>;
  using Tag = hn::ScalableTag<Signed>;
  using Vector = hn::Vec<Tag>;
  static constexpr int length = hn::MaxLanes(Tag{});  ///< Of a vector.

  static constexpr std::size_t room_for(int width) {
    return std::size_t{length} * (width / length + 3);
  }

  Row() = default;
  explicit Row(Number* room) : first_(room + length) {}

  static HWY_INLINE Vector splat(std::uint32_t value) {
    return hn::Set(Tag{}, static_cast<Signed>(value));
  }

  /// The same numbers, each read from `cols` further on.
  Row shifted(int cols) const { return Row(first_ - length + cols); }

  HWY_INLINE std::uint32_t operator[](std::ptrdiff_t col) const { return first_[col]; }
  HWY_INLINE void set(std::ptrdiff_t col, std::uint32_t value) const {
    first_[col] = static_cast<Number>(value);
  }
  HWY_INLINE Vector at(std::ptrdiff_t col) const { return load(first_ + col); }

  // A row of zeros can also collect the steps of another, in any order. A step is added only as far
  // as the end of its vector, whose last number so tells what to add to all the later ones.

  /// The numbers are `rise` higher from `col` on.
  HWY_INLINE void step(std::size_t col, std::uint32_t rise) const {
    const std::ptrdiff_t first = col / length * length;
    put(first, at(first) + (splat(rise) & load(&zeros_then_ones[length - col % length])));
  }

  /// Writes one vector of `row`, and goes back to zeros. `carry` starts as the row's first number.
  HWY_INLINE void sum_steps(std::ptrdiff_t col, Vector& carry, Row row) const {
    const Vector steps = at(col);
    const Vector all = splat(first_[col + length - 1]);
    row.put(col, carry + steps);
    put(col, splat(0));
    carry = carry + all;
  }

 private:
  static constexpr auto zeros_then_ones = [] {
    std::array<Number, std::size_t{2} * length> numbers{};
    for (int i = length; i < 2 * length; ++i) numbers[i] = static_cast<Number>(-1);
    return numbers;
  }();

  static HWY_INLINE Vector load(const Number* from) {
    return hn::LoadU(Tag{}, reinterpret_cast<const Signed*>(from));
  }
  HWY_INLINE void put(std::ptrdiff_t col, Vector vector) const {
    hn::Store(vector, Tag{}, reinterpret_cast<Signed*>(first_ + col));
  }

  Number* first_ = nullptr;
};

}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
