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

#include "grid/words.hpp"
#include "seats/crowd.hpp"
#include "simd/dispatch.hpp"
#include "support/buffer.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "seats/peel.cpp"
#include <hwy/foreach_target.h>

#include "simd/adders-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

constexpr int vector_rows = vector_words / 2;

// The value that continues `bits` on the other side of the fold.
HWY_INLINE Bits across_fold([[maybe_unused]] Bits bits) {
#if HWY_MAX_BYTES == 32
  return hn::SwapAdjacentBlocks(bits);
#else
  return no_bits();
#endif
}

HWY_INLINE Bits swap_columns(Bits bits) {
  return hn::Shuffle01(bits);
}
HWY_INLINE Bits from_west(Bits bits) {
  return swap_columns(bits) << hn::OddEven(no_bits(), hn::Set(word_tag, 1));
}
HWY_INLINE Bits from_east(Bits bits) {
#if HWY_ARCH_WASM  // Highway 1.0.3 cannot shift each 64-bit lane right by its own amount here.
  return hn::OddEven(hn::ShiftRight<1>(swap_columns(bits)), swap_columns(bits));
#else
  return swap_columns(bits) >> hn::OddEven(hn::Set(word_tag, 1), no_bits());
#endif
}

// One of the six swaps that together sort a row's bits into even and odd. Each undoes itself.
HWY_INLINE Bits sorting_swap(Bits bits, int stage) {
  constexpr std::array<Word, 5> masks{0x2222222222222222, 0x0c0c0c0c0c0c0c0c, 0x00f000f000f000f0,
                                      0x0000ff000000ff00, 0x00000000ffff0000};
  if (stage == 5) {
    const Bits moved = hn::ShiftRight<32>(bits) ^ swap_columns(bits);
    const Bits half = moved & hn::Set(word_tag, 0xffffffff);
    return bits ^ hn::OddEven(swap_columns(half), hn::ShiftLeft<32>(half));
  }
  const int distance = 1 << stage;
  const Bits moved = (bits ^ hn::ShiftRightSame(bits, distance)) & hn::Set(word_tag, masks[stage]);
  return bits ^ moved ^ hn::ShiftLeftSame(moved, distance);
}

// The ways to combine neighbours: count them, or just ask whether there is one.
struct Counting {
  using Part = Sum;
  static HWY_INLINE Sum of(Bits a, Bits b) { return add(a, b); }
  static HWY_INLINE Sum of(Bits a, Bits b, Bits c) { return add(a, b, c); }
  static HWY_INLINE Count all(Sum a, Sum b, Sum c) { return add(a, b, c); }
};

struct Noticing {
  using Part = Bits;
  static HWY_INLINE Bits of(Bits a, Bits b) { return a | b; }
  static HWY_INLINE Bits of(Bits a, Bits b, Bits c) { return a | b | c; }
  static HWY_INLINE Bits all(Bits a, Bits b, Bits c) { return a | b | c; }
};

// All that belongs to one vector of the folded hall.
struct Rows {
  Bits undecided, fixed, fixing;
  Bits floor;
  std::array<Bits, 6> clear;  // [k]: pairs of columns followed by 2^k pairs of floor.
  Sum counted;                // What is seen towards the edge, on the way to the fold.
  Bits noticed;

  Sum& outer(Counting /*way*/) { return counted; }
  Bits& outer(Noticing /*way*/) { return noticed; }
};

// The three sight lines from the rows already passed.
struct Beams {
  Bits west, straight, east;

  HWY_INLINE void pass(Bits lit, Bits floor) {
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
      rows.fixed = no_bits();
      rows.floor = fold(i, [&](int, int word) { return on_map(seats.width(), word); });
      rows.floor = hn::AndNot(rows.undecided, rows.floor);
      Bits clear = hn::ShiftRight<1>(rows.floor & swap_columns(rows.floor));
      for (int k = 0; k < 6; ++k) {
        rows.clear[k] = clear;
        if (any(clear)) doublings_ = std::max(doublings_, k + 1);
        clear = clear & hn::ShiftRightSame(clear, 1 << k);
      }
    }
  }

  // Plays an even round, and returns whether any seat was fixed.
  template <Neighbors Kind, int Crowd>
  bool fix() {
    Bits changed = no_bits();
    look<Kind, Counting>(&Rows::undecided, [&](Rows& rows, const Count& count) HWY_ATTR {
      rows.fixing = hn::AndNot(at_least<Crowd>(count), rows.undecided);
      changed = changed | rows.fixing;
    });
    return any(changed);
  }

  // Plays an odd round, and returns whether any seat was retired.
  template <Neighbors Kind>
  bool retire() {
    Bits changed = no_bits();
    look<Kind, Noticing>(&Rows::fixing, [&](Rows& rows, Bits beside_fixed) HWY_ATTR {
      const Bits others = rows.undecided ^ rows.fixing;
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
      Bits bits = odd_round ? rows_[i].fixed | rows_[i].undecided : rows_[i].fixed;
      for (int stage = 5; stage >= 0; --stage) bits = sorting_swap(bits, stage);
      std::array<Word, vector_words> lanes;
      store(bits, lanes.data());
      for_each_lane(i, [&](int lane, int row, int word) { words(cells, row)[word] = lanes[lane]; });
    }
    return cells;
  }

 private:
  // Calls `visit(lane, row, word)` for the lanes of vector `i` that are on the map.
  template <class Visit>
  HWY_INLINE void for_each_lane(int i, Visit visit) const {
    for (int lane = 0; lane < vector_words; ++lane) {
      const int row = lane < 2 ? i : 2 * size_ - 1 - i;
      if (row < seats_->height() && lane % 2 < stride(*seats_)) visit(lane, row, lane % 2);
    }
  }

  template <class WordAt>
  HWY_INLINE Bits fold(int i, WordAt word_at) const {
    std::array<Word, vector_words> lanes{};
    for_each_lane(i, [&](int lane, int row, int word) { lanes[lane] = word_at(row, word); });
    Bits bits = load(lanes.data());
    for (int stage = 0; stage <= 5; ++stage) bits = sorting_swap(bits, stage);
    return bits;
  }

  template <int Crowd>
  static HWY_INLINE Bits at_least(const Count& n) {
    return n.eights | (Crowd == 4 ? n.fours : n.fours & (n.twos | n.ones));
  }

  // Calls `use(rows, neighbours in the plane lit)` for each vector from the edge to the fold.
  template <Neighbors Kind, class Way, class Use>
  HWY_INLINE void look(Bits Rows::* lit, Use use) {
    if constexpr (Kind == Neighbors::adjacent) {
      look_around<Way>(lit, use);
    } else {
      look_afar<Way>(lit, use);
    }
  }

  template <class Way, class Use>
  HWY_INLINE void look_around(Bits Rows::* lit, Use use) {
    const auto three = [](Bits bits)
                           HWY_ATTR { return Way::of(from_west(bits), from_east(bits), bits); };
    Rows* const last = &rows_[size_ - 1];
    Bits here = rows_[edge_].*lit;
    auto outer = three(no_bits());
    for (Rows* rows = &rows_[edge_]; rows <= last; ++rows) {
      const Bits inner = rows < last ? rows[1].*lit : across_fold(here);
      use(*rows, Way::all(outer, Way::of(from_west(here), from_east(here)), three(inner)));
      outer = three(here);
      here = inner;
    }
  }

  template <class Way, class Use>
  HWY_INLINE void look_afar(Bits Rows::* lit, Use use) {
    Rows* const first = &rows_[edge_];
    Rows* const end = rows_.data() + size_;
    const int doublings = doublings_;
    Beams beams{no_bits(), no_bits(), no_bits()};
    for (Rows* rows = first; rows != end; ++rows) {
      rows->outer(Way{}) = Way::of(beams.west, beams.straight, beams.east);
      beams.pass(rows->*lit, rows->floor);
    }
    beams = {across_fold(beams.west), across_fold(beams.straight), across_fold(beams.east)};
    for (Rows* rows = end; rows-- != first;) {
      const Bits here = rows->*lit;
      use(*rows, Way::all(rows->outer(Way{}), along_row<Way>(*rows, here, doublings),
                          Way::of(beams.west, beams.straight, beams.east)));
      beams.pass(here, rows->floor);
    }
  }

  // Light leaves a pair of columns eastwards from the odd one and westwards from the even one, and
  // crosses pairs of floor: eastwards as the carry of an addition, westwards by doubling its reach.
  template <class Way>
  static HWY_INLINE typename Way::Part along_row(const Rows& rows, Bits lit, int doublings) {
    const Bits partner = swap_columns(lit);
    const Bits partner_floor = swap_columns(rows.floor);
    const Bits leaving = lit | (rows.floor & partner);
    const Bits open = rows.floor & partner_floor;
    const Bits eastwards = (open + leaving + leaving) ^ open;
    Bits westwards = hn::ShiftRight<1>(leaving);
    for (int k = 0; k < 6 && k < doublings; ++k) {
      westwards = westwards | (rows.clear[k] & hn::ShiftRightSame(westwards, 1 << k));
    }
    const Bits arriving = hn::OddEven(eastwards, westwards);
    return Way::of(swap_columns(arriving), partner | (partner_floor & arriving));
  }

  const CellSet* seats_;
  int size_;
  Buffer<Rows> rows_;
  int edge_ = 0;       // No vector before this one has an undecided seat.
  int doublings_ = 0;  // Enough for the longest stretch of floor in a row.
};

template <Neighbors Kind, int Crowd>
LastRounds peel_with(const CellSet& seats) {
  FoldedHall hall(seats);
  std::int64_t round = 2;
  while (hall.fix<Kind, Crowd>()) {
    ++round;
    if (!hall.retire<Kind>()) break;
    ++round;
  }
  const bool odd = round % 2 != 0;
  return {round, hall.occupied(!odd), hall.occupied(odd), true};
}

LastRounds peel_part(const CellSet& seats, Neighbors neighbors) {
  return neighbors == Neighbors::adjacent ? peel_with<Neighbors::adjacent, 4>(seats)
                                          : peel_with<Neighbors::sight, 5>(seats);
}

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfate {

bool can_peel(const SeatMap& start, const Seating& seating) {
  return (seating == Seating::part(1) || seating == Seating::part(2)) && start.width() <= 128 &&
         start.height() <= 256 && start.occupied().count() == 0;
}

LastRounds peel(const SeatMap& start, const Seating& seating) {
  return GRIDFATE_DISPATCH(peel_part)(start.seats(), seating.neighbors);
}

}  // namespace gridfate
#endif
