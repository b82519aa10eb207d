// The puzzle's parts in a small hall that starts empty: what both share, and part 1.
//
// From an empty start all the undecided seats blink together, so two rounds come to this: *fix* the
// undecided seats that have less than a crowd of undecided neighbours, and *retire* the neighbours
// of those. Halls settle from the edge in, so the passes get shorter.
//
// A row is two words, its even columns and its odd ones, so only one of a cell's two sideways
// neighbours needs a shift.
#include <array>

#include "seats/peel.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

// Some cells of a small hall, with a vector of empty rows above and below.
class SplitRows {
 public:
  HWY_INLINE Word* even() { return &words_[vector_words]; }
  HWY_INLINE Word* odd() { return &words_[size + vector_words]; }

  void read(const CellSet& cells) {
    const Word has_right_half = stride(cells) > 1 ? ~Word{0} : 0;
    const std::ptrdiff_t pitch = stride(cells);
    const Word* const from = words(cells);
    for (int row = 0, height = cells.height(); row < height; ++row) {
      even()[row] = from[row * pitch];
      odd()[row] = from[row * pitch + 1] & has_right_half;
    }
    sort_columns<false>(even(), odd(), cells.height());
  }

  bool is_empty() const {
    Bits all = each_word(0);
    for (std::size_t i = 0; i < words_.size(); i += vector_words) all = all | load(&words_[i]);
    return !any(all);
  }

  // This uses them up.
  CellSet to_set(const CellSet& like) {
    sort_columns<true>(even(), odd(), like.height());
    CellSet cells = empty_like(like);
    const std::ptrdiff_t pitch = stride(cells);
    Word* const to = words(cells);
    for (int row = 0, height = cells.height(); row < height; ++row) {
      to[row * pitch + 1] = odd()[row];  // In a narrow hall, the next row overwrites this 0.
      to[row * pitch] = even()[row];
    }
    return cells;
  }

 private:
  static constexpr std::size_t size = peel_height + 2 * vector_words;
  alignas(64) std::array<Word, 2 * size> words_{};
};

// Part 1. A vector is one half of a few rows, so the rows above and below are a load away.
class AdjacentPeeler {
 public:
  AdjacentPeeler(SplitRows& undecided, SplitRows& fixed, const CellSet& seats)
      : undecided_(&undecided),
        fixed_(&fixed),
        bottom_((seats.height() + vector_words - 1) / vector_words * vector_words) {}

  // Plays an even round, and returns whether any seat was fixed.
  HWY_INLINE bool fix() {
    const Word* const evens = undecided_->even();
    const Word* const odds = undecided_->odd();
    Bits changed = each_word(0);
    for (int row = top_, end = bottom_; row < end; row += vector_words) {
      const Bits even = load(evens + row);
      const Bits odd = load(odds + row);
      const Sum<> e = add(load(evens + row - 1), load(evens + row + 1), even);
      const Sum<> o = add(load(odds + row - 1), load(odds + row + 1), odd);
      const Sum<> west{o.ones + o.ones, o.twos + o.twos};
      const Sum<> east{hn::ShiftRight<1>(e.ones), hn::ShiftRight<1>(e.twos)};
      // These totals include the seat itself.
      const Bits fixing_even = hn::AndNot(at_least_five(e, o, west), even);
      const Bits fixing_odd = hn::AndNot(at_least_five(e, o, east), odd);
      store(fixing_even, fixing_.even() + row);
      store(fixing_odd, fixing_.odd() + row);
      changed = hn::Or3(changed, fixing_even, fixing_odd);
    }
    return any(changed);
  }

  // Plays an odd round, and returns whether any seat was retired.
  HWY_INLINE bool retire() {
    Bits changed = each_word(0);
    const auto settle = [&](Word* undecided, Word* fixed, Bits fixing, Bits near) HWY_ATTR {
      const Bits before = load(undecided);
      changed = hn::OrAnd(changed, before ^ fixing, near);
      store(hn::AndNot(near, before), undecided);
      store(load(fixed) | fixing, fixed);
    };
    SplitRows& undecided = *undecided_;
    SplitRows& fixed = *fixed_;
    for (int row = top_, end = bottom_; row < end; row += vector_words) {
      const Word* const even = fixing_.even() + row;
      const Word* const odd = fixing_.odd() + row;
      const Bits e = hn::Or3(load(even - 1), load(even), load(even + 1));
      const Bits o = hn::Or3(load(odd - 1), load(odd), load(odd + 1));
      settle(undecided.even() + row, fixed.even() + row, load(even), hn::Or3(e, o, o + o));
      settle(undecided.odd() + row, fixed.odd() + row, load(odd),
             hn::Or3(e, o, hn::ShiftRight<1>(e)));
    }
    // What `fixing_` keeps outside these rows has no undecided neighbour left.
    if (top_ < bottom_ && is_decided(top_)) top_ += vector_words;
    if (top_ < bottom_ && is_decided(bottom_ - vector_words)) bottom_ -= vector_words;
    return any(changed);
  }

  void finish() {}

 private:
  HWY_INLINE bool is_decided(int row) const {
    return !any(load(undecided_->even() + row) | load(undecided_->odd() + row));
  }

  SplitRows fixing_;
  SplitRows* undecided_;
  SplitRows* fixed_;
  int top_ = 0;  // The undecided seats are from this row up to `bottom_`.
  int bottom_;
};

template <class Peeler>
LastRounds peel_with(const CellSet& seats) {
  SplitRows undecided;
  SplitRows fixed;
  undecided.read(seats);
  Peeler peeler(undecided, fixed, seats);
  std::int64_t round = 2;
  while (peeler.fix()) {
    ++round;
    if (!peeler.retire()) break;
    ++round;
  }
  peeler.finish();

  CellSet in_even_rounds = fixed.to_set(seats);
  if (undecided.is_empty()) return {round, in_even_rounds, in_even_rounds, true};
  CellSet in_odd_rounds = undecided.to_set(seats);
  Word* const all = words(in_odd_rounds);
  const Word* const some = words(in_even_rounds);
  for (std::ptrdiff_t i = 0, end = word_count(seats); i < end; ++i) all[i] |= some[i];
  if (round % 2 == 0) return {round, std::move(in_odd_rounds), std::move(in_even_rounds), true};
  return {round, std::move(in_even_rounds), std::move(in_odd_rounds), true};
}

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
