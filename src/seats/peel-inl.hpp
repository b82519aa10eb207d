// The crowd rule on a small hall that starts empty, such as a puzzle's.
//
// From an empty start all the undecided seats blink together, so two rounds come to this: fix the
// undecided seats that have fewer than `crowd` undecided neighbours, and retire their neighbours.
//
// A row is two words, its even columns and its odd ones, so a step sideways is a swap and a shift.
// The hall is folded in half, so that a 256-bit vector holds two rows, and one pass from the edge
// to the fold and back takes the sight lines both ways:
//
//     vector 0     [ row 0: even, odd | row 5: even, odd ]     edge
//     vector 1     [ row 1: even, odd | row 4: even, odd ]
//     vector 2     [ row 2: even, odd | row 3: even, odd ]     fold
//
// With 128-bit vectors there is no fold. Halls settle from the edge in, so the passes get shorter.
#include <algorithm>
#include <array>

#include "seats/peel.hpp"
#include "support/buffer.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

// A wider vector would need a second fold, which sight lines cannot cross in one pass.
constexpr hn::CappedTag<Word, 4> pair_tag;
using Pair = hn::Vec<hn::CappedTag<Word, 4>>;
constexpr int pair_words = hn::MaxLanes(pair_tag);
constexpr int vector_rows = pair_words / 2;

HWY_INLINE Pair no_cells() {
  return hn::Zero(pair_tag);
}

// The value that continues `bits` on the other side of the fold.
HWY_INLINE Pair across_fold([[maybe_unused]] Pair bits) {
#if HWY_MAX_BYTES >= 32
  return hn::SwapAdjacentBlocks(bits);
#else
  return no_cells();
#endif
}

HWY_INLINE Pair swap_columns(Pair bits) {
  return hn::Shuffle01(bits);
}
HWY_INLINE Pair from_west(Pair bits) {
  return swap_columns(bits) << hn::OddEven(no_cells(), hn::Set(pair_tag, 1));
}
HWY_INLINE Pair from_east(Pair bits) {
#if HWY_ARCH_WASM  // Highway 1.0.3 cannot shift each 64-bit lane right by its own amount here.
  return hn::OddEven(hn::ShiftRight<1>(swap_columns(bits)), swap_columns(bits));
#else
  return swap_columns(bits) >> hn::OddEven(hn::Set(pair_tag, 1), no_cells());
#endif
}

// After five sorting swaps, this puts a row's even bits in one word. It too undoes itself.
HWY_INLINE Pair swap_between_words(Pair bits) {
  const Pair half = (hn::ShiftRight<32>(bits) ^ swap_columns(bits)) & hn::Set(pair_tag, 0xffffffff);
  return bits ^ hn::OddEven(swap_columns(half), hn::ShiftLeft<32>(half));
}

// The ways to combine neighbours: count them, or just ask whether there is one.
struct Counting {
  using Part = Sum<Pair>;
  static HWY_INLINE Part of(Pair a, Pair b) { return add(a, b); }
  static HWY_INLINE Part of(Pair a, Pair b, Pair c) { return add(a, b, c); }
  static HWY_INLINE Total<Pair> all(Part a, Part b, Part c) { return add(a, b, c); }
};

struct Noticing {
  using Part = Pair;
  static HWY_INLINE Pair of(Pair a, Pair b) { return a | b; }
  static HWY_INLINE Pair of(Pair a, Pair b, Pair c) { return hn::Or3(a, b, c); }
  static HWY_INLINE Pair all(Pair a, Pair b, Pair c) { return hn::Or3(a, b, c); }
};

// All that belongs to one vector of the folded hall.
struct Rows {
  Pair undecided, fixed, fixing;
  Pair floor;
  std::array<Pair, 6> clear;  // [k]: pairs of columns followed by 2^k pairs of floor.
  Sum<Pair> counted;          // What is seen towards the edge, on the way to the fold.
  Pair noticed;

  Sum<Pair>& outer(Counting /*way*/) { return counted; }
  Pair& outer(Noticing /*way*/) { return noticed; }
};

// The three sight lines from the rows already passed.
struct PairBeams {
  Pair west, straight, east;

  HWY_INLINE void pass(Pair lit, Pair floor) {
    west = from_west(lit | (floor & west));
    straight = lit | (floor & straight);
    east = from_east(lit | (floor & east));
  }
};

class FoldedHall {
 public:
  explicit FoldedHall(const CellSet& seats)
      : seats_(&seats), size_((seats.height() + vector_rows - 1) / vector_rows), rows_(size_) {
    for (int i = 0; i < size_; ++i) {
      Rows& rows = rows_[i];
      rows.undecided = fold(i, [&](int row, int word) { return words(seats, row)[word]; });
      rows.fixed = no_cells();
      rows.floor = fold(i, [&](int, int word) { return on_map(seats.width(), word); });
      rows.floor = hn::AndNot(rows.undecided, rows.floor);
      Pair clear = hn::ShiftRight<1>(rows.floor & swap_columns(rows.floor));
      for (int k = 0; k < 6; ++k) {
        rows.clear[k] = clear;
        if (any(clear)) doublings_ = std::max(doublings_, k + 1);
        clear = clear & hn::ShiftRightSame(clear, 1 << k);
      }
    }
  }

  // Plays an even round, and returns whether any seat was fixed.
  template <Neighbors Kind>
  bool fix() {
    Pair changed = no_cells();
    look<Kind, Counting>(&Rows::undecided, [&](Rows& rows, const Total<Pair>& count) HWY_ATTR {
      const Pair crowded =
          Kind == Neighbors::adjacent ? at_least_four(count) : at_least_five(count);
      rows.fixing = hn::AndNot(crowded, rows.undecided);
      changed = changed | rows.fixing;
    });
    return any(changed);
  }

  // Plays an odd round, and returns whether any seat was retired.
  template <Neighbors Kind>
  bool retire() {
    Pair changed = no_cells();
    look<Kind, Noticing>(&Rows::fixing, [&](Rows& rows, Pair beside_fixed) HWY_ATTR {
      const Pair others = rows.undecided ^ rows.fixing;
      rows.fixed = rows.fixed | rows.fixing;
      rows.undecided = hn::AndNot(beside_fixed, others);
      changed = changed | (others & beside_fixed);
    });
    while (edge_ + 1 < size_ && !any(rows_[edge_].undecided)) ++edge_;
    return any(changed);
  }

  CellSet occupied(bool odd_round) const {
    CellSet cells = empty_like(*seats_);
    for (int i = 0; i < size_; ++i) {
      Pair bits = odd_round ? rows_[i].fixed | rows_[i].undecided : rows_[i].fixed;
      bits = swap_between_words(bits);
      for (int stage = 4; stage >= 0; --stage) bits = sorting_swap(bits, stage);
      std::array<Word, pair_words> lanes;
      hn::StoreU(bits, pair_tag, lanes.data());
      for_each_lane(i, [&](int lane, int row, int word) { words(cells, row)[word] = lanes[lane]; });
    }
    return cells;
  }

 private:
  // Calls `visit(lane, row, word)` for the lanes of vector `i` that are on the map.
  template <class Visit>
  HWY_INLINE void for_each_lane(int i, Visit visit) const {
    for (int lane = 0; lane < pair_words; ++lane) {
      const int row = lane < 2 ? i : 2 * size_ - 1 - i;
      if (row < seats_->height() && lane % 2 < stride(*seats_)) visit(lane, row, lane % 2);
    }
  }

  template <class WordAt>
  HWY_INLINE Pair fold(int i, WordAt word_at) const {
    std::array<Word, pair_words> lanes{};
    for_each_lane(i, [&](int lane, int row, int word) { lanes[lane] = word_at(row, word); });
    Pair bits = hn::LoadU(pair_tag, lanes.data());
    for (int stage = 0; stage < 5; ++stage) bits = sorting_swap(bits, stage);
    return swap_between_words(bits);
  }

  // Calls `use(rows, neighbours in the plane lit)` for each vector from the edge to the fold.
  template <Neighbors Kind, class Way, class Use>
  HWY_INLINE void look(Pair Rows::* lit, Use use) {
    if constexpr (Kind == Neighbors::adjacent) {
      look_around<Way>(lit, use);
    } else {
      look_afar<Way>(lit, use);
    }
  }

  template <class Way, class Use>
  HWY_INLINE void look_around(Pair Rows::* lit, Use use) {
    const auto three = [](Pair bits)
                           HWY_ATTR { return Way::of(from_west(bits), from_east(bits), bits); };
    Rows* const last = &rows_[size_ - 1];
    Pair here = rows_[edge_].*lit;
    auto outer = three(no_cells());
    for (Rows* rows = &rows_[edge_]; rows <= last; ++rows) {
      const Pair inner = rows < last ? rows[1].*lit : across_fold(here);
      use(*rows, Way::all(outer, Way::of(from_west(here), from_east(here)), three(inner)));
      outer = three(here);
      here = inner;
    }
  }

  template <class Way, class Use>
  HWY_INLINE void look_afar(Pair Rows::* lit, Use use) {
    Rows* const first = &rows_[edge_];
    Rows* const end = rows_.data() + size_;
    const int doublings = doublings_;
    PairBeams beams{no_cells(), no_cells(), no_cells()};
    for (Rows* rows = first; rows != end; ++rows) {
      rows->outer(Way{}) = Way::of(beams.west, beams.straight, beams.east);
      beams.pass(rows->*lit, rows->floor);
    }
    beams = {across_fold(beams.west), across_fold(beams.straight), across_fold(beams.east)};
    for (Rows* rows = end; rows-- != first;) {
      const Pair here = rows->*lit;
      use(*rows, Way::all(rows->outer(Way{}), along_row<Way>(*rows, here, doublings),
                          Way::of(beams.west, beams.straight, beams.east)));
      beams.pass(here, rows->floor);
    }
  }

  // Light leaves a pair of columns eastwards from the odd one and westwards from the even one, and
  // crosses pairs of floor: eastwards as the carry of an addition, westwards by doubling its reach.
  template <class Way>
  static HWY_INLINE typename Way::Part along_row(const Rows& rows, Pair lit, int doublings) {
    const Pair partner = swap_columns(lit);
    const Pair partner_floor = swap_columns(rows.floor);
    const Pair leaving = lit | (rows.floor & partner);
    const Pair open = rows.floor & partner_floor;
    const Pair eastwards = (open + leaving + leaving) ^ open;
    Pair westwards = hn::ShiftRight<1>(leaving);
    for (int k = 0; k < 6 && k < doublings; ++k) {
      westwards = westwards | (rows.clear[k] & hn::ShiftRightSame(westwards, 1 << k));
    }
    const Pair arriving = hn::OddEven(eastwards, westwards);
    return Way::of(swap_columns(arriving), partner | (partner_floor & arriving));
  }

  const CellSet* seats_;
  int size_;
  Buffer<Rows> rows_;
  int edge_ = 0;       // No vector before this one has an undecided seat.
  int doublings_ = 0;  // Enough for the longest stretch of floor in a row.
};

template <Neighbors Kind>
LastRounds peel_with(const CellSet& seats) {
  FoldedHall hall(seats);
  std::int64_t round = 2;
  while (hall.fix<Kind>()) {
    ++round;
    if (!hall.retire<Kind>()) break;
    ++round;
  }
  const bool odd = round % 2 != 0;
  return {round, hall.occupied(!odd), hall.occupied(odd), true};
}

LastRounds peel_part(const CellSet& seats, Neighbors neighbors) {
  return neighbors == Neighbors::adjacent ? peel_with<Neighbors::adjacent>(seats)
                                          : peel_with<Neighbors::sight>(seats);
}

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
