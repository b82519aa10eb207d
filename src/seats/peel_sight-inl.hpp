// Part 2 in a small hall that starts empty. See peel-inl.hpp for the idea.
//
// Sight lines are carried from row to row, so here a vector is a whole row. The hall is folded in
// half, so that 256 bits hold two rows, and one pass from the edge to the fold and back takes the
// sight lines both ways:
//
//     vector 0     [ row 0: even, odd | row 5: even, odd ]     edge
//     vector 1     [ row 1: odd, even | row 4: odd, even ]
//     vector 2     [ row 2: even, odd | row 3: even, odd ]     fold
//
// The even and odd columns change places in each vector, so a diagonal stays in one word.
//
// With 128 bits there is no fold. More than 256 would need a second, which one pass cannot cross.
#include <cstring>

#include "support/buffer.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<Word, 4> fold_tag;
using Fold = hn::Vec<hn::CappedTag<Word, 4>>;
constexpr int fold_rows = hn::MaxLanes(fold_tag) / 2;

HWY_INLINE Fold no_cells() {
  return hn::Zero(fold_tag);
}

HWY_INLINE Fold swap_columns(Fold bits) {
  return hn::Shuffle01(bits);
}

// The value that continues `bits` on the other side of the fold, where the columns keep their
// place.
HWY_INLINE Fold across_fold([[maybe_unused]] Fold bits) {
#if HWY_MAX_BYTES >= 32
  return hn::SwapAdjacentBlocks(swap_columns(bits));
#else
  return no_cells();
#endif
}

// All that belongs to one vector of the folded hall.
struct FoldedRows {
  Fold undecided, fixed, fixing;
  Fold floor;
  Fold partner_floor;  // Whether the other column of the pair is floor.
  Fold odd_gaps,
      even_gaps;         // Whether both are, in one word of each row. The even ones are shifted.
  Fold is_odd, is_even;  // 1 or 0 for each word.
  Sum<Fold> counted;     // What is seen towards the edge, on the way to the fold.
  Fold noticed;
  int longest_gap;  // The most pairs of floor that follow one another.

  // These two move each cell a column, into a word for the other kind of column.
  HWY_INLINE Fold eastwards(Fold bits) const { return bits << is_odd; }
  HWY_INLINE Fold westwards(Fold bits) const {
#if HWY_ARCH_WASM  // Highway 1.0.3 cannot shift each 64-bit lane right by its own amount here.
    return choose(no_cells() - is_even, hn::ShiftRight<1>(bits), bits);
#else
    return bits >> is_even;
#endif
  }
};

// The ways to combine neighbours: count them, or just ask whether there is one.
struct Counting {
  using Part = Sum<Fold>;
  static HWY_INLINE Part& outer(FoldedRows& rows) { return rows.counted; }
  static HWY_INLINE Part of(Fold a, Fold b) { return add(a, b); }
  static HWY_INLINE Part of(Fold a, Fold b, Fold c) { return add(a, b, c); }
  static HWY_INLINE Fold all(Part a, Part b, Part c) { return at_least_five(a, b, c); }
};

struct Noticing {
  using Part = Fold;
  static HWY_INLINE Part& outer(FoldedRows& rows) { return rows.noticed; }
  static HWY_INLINE Fold of(Fold a, Fold b) { return a | b; }
  static HWY_INLINE Fold of(Fold a, Fold b, Fold c) { return hn::Or3(a, b, c); }
  static HWY_INLINE Fold all(Fold a, Fold b, Fold c) { return hn::Or3(a, b, c); }
};

// The three sight lines from the rows already passed.
struct FoldedBeams {
  Fold west, straight, east;

  HWY_INLINE void pass(const FoldedRows& rows, Fold lit) {
    west = rows.eastwards(lit | (rows.floor & west));
    straight = swap_columns(lit | (rows.floor & straight));
    east = rows.westwards(lit | (rows.floor & east));
  }
};

class SightPeeler {
 public:
  SightPeeler(SplitRows& undecided, SplitRows& fixed, const CellSet& seats)
      : undecided_(&undecided),
        fixed_(&fixed),
        size_((seats.height() + fold_rows - 1) / fold_rows),
        rows_(size_) {
    Fold on_the_map = hn::OddEven(hn::Set(fold_tag, on_map(seats.width() / 2, 0)),
                                  hn::Set(fold_tag, on_map((seats.width() + 1) / 2, 0)));
    Fold odd = hn::OddEven(hn::Not(no_cells()), no_cells());
    for (int i = 0; i < size_; ++i) copy<true>(i, undecided, rows_[i].undecided);
    for (int i = 0; i < size_; ++i, on_the_map = swap_columns(on_the_map), odd = hn::Not(odd)) {
      FoldedRows& rows = rows_[i];
      rows.fixed = no_cells();
      rows.floor = hn::AndNot(rows.undecided, on_the_map);
      rows.partner_floor = swap_columns(rows.floor);
      rows.odd_gaps = rows.floor & rows.partner_floor & odd;
      rows.even_gaps = hn::ShiftRight<1>(swap_columns(rows.odd_gaps));
      rows.is_odd = hn::ShiftRight<63>(odd);
      rows.is_even = swap_columns(rows.is_odd);
      rows.longest_gap = 0;
      for (Fold gaps = rows.odd_gaps; any(gaps); gaps = gaps & (gaps + gaps)) {
        ++rows.longest_gap;
      }
    }
  }

  // Plays an even round, and returns whether any seat was fixed.
  HWY_INLINE bool fix() {
    Fold changed = no_cells();
    look<Counting>(&FoldedRows::undecided, [&](FoldedRows& rows, Fold crowded) HWY_ATTR {
      rows.fixing = hn::AndNot(crowded, rows.undecided);
      changed = changed | rows.fixing;
    });
    return any(changed);
  }

  // Plays an odd round, and returns whether any seat was retired.
  HWY_INLINE bool retire() {
    Fold changed = no_cells();
    look<Noticing>(&FoldedRows::fixing, [&](FoldedRows& rows, Fold beside_fixed) HWY_ATTR {
      const Fold others = rows.undecided ^ rows.fixing;
      rows.fixed = rows.fixed | rows.fixing;
      rows.undecided = hn::AndNot(beside_fixed, others);
      changed = hn::OrAnd(changed, others, beside_fixed);
    });
    while (edge_ + 1 < size_ && !any(rows_[edge_].undecided)) ++edge_;
    return any(changed);
  }

  void finish() {
    for (int i = 0; i < size_; ++i) {
      copy<false>(i, *undecided_, rows_[i].undecided);
      copy<false>(i, *fixed_, rows_[i].fixed);
    }
  }

 private:
  // Between vector `i` and its rows.
  template <bool Folding>
  HWY_INLINE void copy(int i, SplitRows& split, Fold& vector) const {
    for (int lane = 0; lane < 2 * fold_rows; ++lane) {
      Word* const word =
          ((lane + i) % 2 == 0 ? split.even() : split.odd()) + (lane < 2 ? i : 2 * size_ - 1 - i);
      void* const part = reinterpret_cast<char*>(&vector) + lane * sizeof(Word);
      std::memcpy(Folding ? part : word, Folding ? word : part, sizeof(Word));
    }
  }

  // Calls `use(rows, neighbours in the plane lit)` for each vector from the fold to the edge.
  template <class Way, class Use>
  HWY_INLINE void look(Fold FoldedRows::* lit, Use use) {
    FoldedRows* const first = &rows_[edge_];
    FoldedRows* const end = rows_.data() + size_;
    FoldedBeams beams{no_cells(), no_cells(), no_cells()};
    for (FoldedRows* rows = first; rows != end; ++rows) {
      Way::outer(*rows) = Way::of(beams.west, beams.straight, beams.east);
      beams.pass(*rows, rows->*lit);
    }
    beams = {across_fold(beams.west), across_fold(beams.straight), across_fold(beams.east)};
    for (FoldedRows* rows = end; rows-- != first;) {
      const Fold here = rows->*lit;
      const auto inner = Way::of(beams.west, beams.straight, beams.east);
      beams.pass(*rows, here);
      use(*rows, Way::all(Way::outer(*rows), along_row<Way>(*rows, here), inner));
    }
  }

  // Light leaves a pair of columns eastwards from the odd one and westwards from the even one. Most
  // rows have no whole pair of floor. It crosses those eastwards as the carry of an addition, and
  // westwards by doubling its reach.
  template <class Way>
  static HWY_INLINE typename Way::Part along_row(const FoldedRows& rows, Fold lit) {
    const Fold partner = swap_columns(lit);
    Fold arriving = rows.westwards(rows.eastwards(lit | (rows.floor & partner)));
    if (rows.longest_gap > 0) {
      Fold clear = rows.even_gaps;
      arriving = (arriving + rows.odd_gaps) ^ rows.odd_gaps;
      arriving = hn::OrAnd(arriving, clear, hn::ShiftRight<1>(arriving));
#pragma GCC unroll 5
      for (int reach = 2; reach < 64; reach *= 2) {
        if (reach > rows.longest_gap) break;
        clear = clear & hn::ShiftRightSame(clear, reach / 2);
        arriving = hn::OrAnd(arriving, clear, hn::ShiftRightSame(arriving, reach));
      }
    }
    return Way::of(swap_columns(arriving), partner | (rows.partner_floor & arriving));
  }

  SplitRows* undecided_;
  SplitRows* fixed_;
  int size_;
  Buffer<FoldedRows> rows_;
  int edge_ = 0;  // No vector before this one has an undecided seat.
};

LastRounds peel_part(const CellSet& seats, Neighbors neighbors) {
  return neighbors == Neighbors::sight ? peel_with<SightPeeler>(seats)
                                       : peel_with<AdjacentPeeler>(seats);
}

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
