// Rules as circuits: from a vector of seats and the counts of their neighbours to the next round.
#include <array>

#include "seats/formula.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

// Room for the value of each Formula::Factor.
using FactorValues = std::array<Bits, 4>;

// Any rule, as its Formula. The factors are picked by loads, which leave the vector units free.
class AnyRule {
 public:
  HWY_INLINE AnyRule(const Formula& formula, FactorValues& values)
      : values_(values.data()), has_ones_(formula.has_pair(0)), has_eights_(formula.has_pair(8)) {
    for (int term = 0; term < 10; ++term) factors_[term] = &values_[formula.factors[term]];
    values_[Formula::never] = each_word(0);
    values_[Formula::always] = each_word(~Word{0});
  }

  HWY_INLINE Bits operator()(Bits occupied, Total<> total) {
    values_[Formula::if_occupied] = occupied;
    values_[Formula::if_empty] = hn::Not(occupied);
    const Count<> n = to_count(total);
    const Bits high = xor_and(pair(4, n), n.twos, pair(6, n));
    const Bits low = has_ones_ ? xor_and(pair(0, n), n.twos, pair(2, n)) : n.twos & pair(2, n);
    const Bits below_eight = xor_and(low, n.fours, high);
    return has_eights_ ? xor_and(below_eight, n.eights, pair(8, n)) : below_eight;
  }

 private:
  HWY_INLINE Bits pair(int term, const Count<>& n) const {
    return xor_and(*factors_[term], n.ones, *factors_[term + 1]);
  }

  Bits* values_;
  bool has_ones_;    // Most rules leave a seat empty at counts of 0 and 1,
  bool has_eights_;  // and make the same of 8 and 9.
  std::array<const Bits*, 10> factors_;
};

// Conway's rule is the one that people run longest. With the seat itself in the total, it asks for
// a total of 3, or of 4 if the seat is occupied.
struct LifeRule {
  LifeRule(const Formula& /*formula*/, FactorValues& /*values*/) {}

  HWY_INLINE Bits operator()(Bits occupied, Total<> n) const {
    const Bits two_to_five = n.fours ^ (n.twos | n.more_twos);
    const Bits two_or_five = hn::Xor3(n.ones, n.twos, n.more_twos);  // Given that.
    return two_to_five & hn::AndNot(two_or_five, n.ones | occupied);
  }
};

// The puzzle's part 1. With the seat itself in the total, it asks for a total of 0, or of less than
// 5 if the seat is occupied.
struct PartOneRule {
  PartOneRule(const Formula& /*formula*/, FactorValues& /*values*/) {}

  HWY_INLINE Bits operator()(Bits occupied, Total<> n) const {
    const Bits some = hn::Or3(n.ones, n.twos, n.more_twos) | n.fours;
    return hn::Not(choose(occupied, at_least_five(n), some));
  }
};

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
