// One round of any rule, on a vector of cells at a time.
//
// A cell's eight neighbours are eight bit planes. Adders turn them into a count, and the rule turns
// that into the next map. Adjacent neighbours are the map itself, shifted. Neighbours in sight come
// from carrying what was last seen across the floor:
//
//     cells            # . . L . # . L
//     occupied         1 0 0 0 0 1 0 0
//     seen to the west 0 1 1 1 0 0 1 1     = the cell before is a seat ? its bit : what it saw
#include "seats/round.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "simd/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "seats/round.cpp"
#include <hwy/foreach_target.h>

#include "simd/adders-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

// Any Boolean function is an exclusive-or of products of its inputs. A rule is held in that form,
// with a mask for each product that is all ones if the rule has it.
class AnyRule {
 public:
  explicit AnyRule(const Rule& rule) {
    for (int count = 0; count <= 8; ++count) {
      fills_[count] = hn::Set(word_tag, rule.fills(count) ? ~Word{0} : 0);
      differs_[count] = hn::Set(word_tag, rule.fills(count) != rule.stays(count) ? ~Word{0} : 0);
    }
    for (int digit = 1; digit <= 8; digit *= 2) {  // From truth table to products.
      for (int count = digit; count <= 8; count = (count + 1) | digit) {
        fills_[count] = fills_[count] ^ fills_[count - digit];
        differs_[count] = differs_[count] ^ differs_[count - digit];
      }
    }
  }

  HWY_INLINE Bits operator()(Bits occupied, const Count& count) const {
    return evaluate(fills_, count) ^ (occupied & evaluate(differs_, count));
  }

 private:
  using Products = std::array<Bits, 9>;

  static HWY_INLINE Bits evaluate(const Products& has, const Count& n) {
    const Bits threes = n.ones & n.twos;
    const Bits low = has[0] ^ (has[1] & n.ones) ^ (has[2] & n.twos) ^ (has[3] & threes);
    const Bits high = has[4] ^ (has[5] & n.ones) ^ (has[6] & n.twos) ^ (has[7] & threes);
    return low ^ (high & n.fours) ^ (has[8] & n.eights);
  }

  Products fills_;
  Products differs_;  // Where an occupied seat does not do what an empty one does.
};

// Conway's rule is the one that people run longest, and it takes a tenth of the operations.
struct Life {
  HWY_INLINE Bits operator()(Bits occupied, const Count& n) const {
    return hn::AndNot(n.fours, n.twos) & (n.ones | occupied);
  }
};

// For each cell at `words`, the bit of the cell to its west or east.
HWY_INLINE Bits from_west(const Word* words) {
  return hn::ShiftLeft<1>(load(words)) | hn::ShiftRight<63>(load(words - 1));
}
HWY_INLINE Bits from_east(const Word* words) {
  return hn::ShiftRight<1>(load(words)) | hn::ShiftLeft<63>(load(words + 1));
}

// Goes down strips one vector wide, so that each row's sums serve three rows, and in bands, so that
// a strip finds the last one's cache lines. A vector that runs into the next row does no harm: it
// is right for those cells too.
template <class Decide>
void play_adjacent(const CellSet& seat_set, const CellSet& now_set, CellSet& next_set,
                   bool no_floor, const Decide& decide) {
  const Word* const now = words(now_set);
  Word* const next = words(next_set);
  const std::ptrdiff_t pitch = stride(seat_set);
  const std::ptrdiff_t size = word_count(seat_set);
  const std::ptrdiff_t band = 16 * pitch;

  for (std::ptrdiff_t top = 0; top < size; top += band) {
    const std::ptrdiff_t bottom = std::min(top + band, size);
    // With no floor, the first band's seats serve for all but the last, and spare the cache.
    const Word* const seats = words(seat_set) + (no_floor && bottom + band < size ? 0 : top);
    std::ptrdiff_t soon = bottom + band < size ? bottom : top;
    for (std::ptrdiff_t strip = top; strip < top + pitch; strip += vector_words) {
      const Word* const first = now + strip;
      Sum above = add(from_west(first - pitch), from_east(first - pitch), load(first - pitch));
      Sum beside = add(from_west(first), from_east(first));
      for (std::ptrdiff_t i = strip; i < bottom; i += pitch) {
        __builtin_prefetch(now + soon);  // The hardware cannot foresee the next band's strips.
        __builtin_prefetch(next + soon);
        soon += std::min(pitch, vector_words);
        const Bits here = load(now + i);
        const Bits west = from_west(now + i + pitch);
        const Bits east = from_east(now + i + pitch);
        const Sum below = add(west, east, load(now + i + pitch));
        store(load(seats + i - top) & decide(here, add(above, beside, below)), next + i);
        above = {beside.ones ^ here, beside.twos | (beside.ones & here)};
        beside = add(west, east);
      }
    }
  }
}

// The three sight lines that come from the rows already passed, whether going up or down.
class Beams {
 public:
  explicit Beams(std::ptrdiff_t length) : pitch_(length + 1), words_(6 * pitch_ + 1) {}

  // Counts what the cells at word `i` of this row see, and passes the beams through them.
  HWY_INLINE Sum pass(std::ptrdiff_t i, Bits seats, Bits occupied) {
    const Word* const in = &words_[in_ + i];
    Word* const out = &words_[out_ + i];
    const Bits west = from_west(in);
    const Bits straight = load(in + pitch_);
    const Bits east = from_east(in + 2 * pitch_);
    store(occupied | hn::AndNot(seats, west), out);
    store(occupied | hn::AndNot(seats, straight), out + pitch_);
    store(occupied | hn::AndNot(seats, east), out + 2 * pitch_);
    return add(west, straight, east);
  }

  void next_row() { std::swap(in_, out_); }

 private:
  std::ptrdiff_t pitch_;     // Each beam's row has a word of 0 on both sides.
  std::vector<Word> words_;  // Three rows to read and three to write.
  std::ptrdiff_t in_ = 1;
  std::ptrdiff_t out_ = 1 + 3 * pitch_;
};

// The two sight lines along a row.
class RowSight {
 public:
  explicit RowSight(std::ptrdiff_t length) : west_(length), east_(length) {}

  // Finds what each word's first and last cells see outside it.
  void look_across_words(const Word* seats, const Word* occupied, std::ptrdiff_t size) {
    Word west = 0;
    Word east = 0;
    for (std::ptrdiff_t i = 0, j = size - 1; i < size; ++i, --j) {
      west_[i] = west;
      east_[j] = east << 63;
      if (seats[i] != 0) west = occupied[i] > (seats[i] ^ occupied[i]) ? 1 : 0;  // The last seat.
      if (seats[j] != 0) east = (occupied[j] & (0 - seats[j]) & seats[j]) != 0 ? 1 : 0;  // First.
    }
  }

  HWY_INLINE Sum count(std::ptrdiff_t i, Bits seats, Bits occupied) const {
    // An addition carries eastwards across floor. Westwards, the reach doubles six times.
    const Bits floor = hn::Not(seats);
    const Bits west = (floor + (hn::ShiftLeft<1>(occupied) | load(&west_[i]))) ^ floor;
    Bits east = hn::ShiftRight<1>(occupied) | load(&east_[i]);
    Bits clear = hn::ShiftRight<1>(floor);
    for (int reach = 1; reach < 64; reach *= 2) {
      east = east | (clear & hn::ShiftRightSame(east, reach));
      clear = clear & hn::ShiftRightSame(clear, reach);
    }
    return add(west, east);
  }

 private:
  std::vector<Word> west_;
  std::vector<Word> east_;
};

// Goes up the map, keeping what each cell sees below it, and then down.
void play_sight(const CellSet& seat_set, const CellSet& now_set, CellSet& next_set,
                const AnyRule& decide, std::vector<Word>& below) {
  const std::ptrdiff_t size = stride(seat_set);
  const std::ptrdiff_t length = (size + vector_words - 1) / vector_words * vector_words;
  std::vector<Word> in_row(length);  // Keeps the next row out of a row's last vector.
  std::fill_n(in_row.begin(), size, ~Word{0});
  below.resize(2 * length * seat_set.height());

  Beams rising(length);
  for (int row = seat_set.height() - 1; row >= 0; --row, rising.next_row()) {
    const Word* const seats = words(seat_set, row);
    const Word* const now = words(now_set, row);
    Word* const sums = &below[2 * length * row];
    for (std::ptrdiff_t i = 0; i < length; i += vector_words) {
      const Sum sum = rising.pass(i, load(seats + i), load(now + i) & load(&in_row[i]));
      store(sum.ones, sums + i);
      store(sum.twos, sums + length + i);
    }
  }

  Beams falling(length);
  RowSight along(length);
  for (int row = 0; row < seat_set.height(); ++row, falling.next_row()) {
    const Word* const seats = words(seat_set, row);
    const Word* const now = words(now_set, row);
    const Word* const sums = &below[2 * length * row];
    Word* const next = words(next_set, row);
    along.look_across_words(seats, now, size);
    for (std::ptrdiff_t i = 0; i < length; i += vector_words) {
      const Bits here = load(seats + i);
      const Bits occupied = load(now + i) & load(&in_row[i]);
      const Count count = add(falling.pass(i, here, occupied), along.count(i, here, occupied),
                              Sum{load(sums + i), load(sums + length + i)});
      store(here & decide(occupied, count), next + i);
    }
  }
}

void play_round(const CellSet& seats, bool no_floor, Neighbors neighbors, const Rule& rule,
                const CellSet& now, CellSet& next, std::vector<Word>& scratch) {
  if (neighbors == Neighbors::sight) {
    play_sight(seats, now, next, AnyRule(rule), scratch);
  } else if (rule == Rule::parse("B3/S23")) {
    play_adjacent(seats, now, next, no_floor, Life{});
  } else {
    play_adjacent(seats, now, next, no_floor, AnyRule(rule));
  }
}

// The sum, over the words, of the product of each word's halves, with keys added that depend on the
// word's place: the NH hash of UMAC (RFC 4418), with a cheaper key.
std::uint64_t hash_words(const Word* first, std::ptrdiff_t size) {
  constexpr Word golden = 0x9e3779b97f4a7c15;
  constexpr std::array<Word, 4> first_keys{golden, 2 * golden, 3 * golden, 4 * golden};
  const hn::Repartition<std::uint32_t, hn::ScalableTag<Word>> halves;
  Bits key = load(first_keys.data());
  Bits sum = no_bits();
  for (std::ptrdiff_t i = 0; i < size; i += vector_words) {
    const Bits keyed = load(first + i) ^ key;
    sum = sum +
          hn::MulEven(hn::BitCast(halves, keyed), hn::BitCast(halves, hn::ShiftRight<32>(keyed)));
    key = key + hn::Set(word_tag, vector_words * golden);
  }
  return hn::GetLane(hn::SumOfLanes(word_tag, sum));
}

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfate {

RoundPlayer::RoundPlayer(const CellSet& seats, Neighbors neighbors)
    : seats_(&seats),
      neighbors_(neighbors),
      no_floor_(seats.count() == std::int64_t{seats.width()} * seats.height()) {}

void RoundPlayer::play(const Rule& rule, const CellSet& now, CellSet& next) {
  if (neighbors_ == Neighbors::torus) {
    const SeatMap map(*seats_, now);
    for_each_cell(*seats_, [&](Cell cell) {
      int count = 0;
      for (const Cell other : neighbors_of(map, cell, neighbors_)) count += now.contains(other);
      next.set(cell, now.contains(cell) ? rule.stays(count) : rule.fills(count));
    });
    return;
  }
  GRIDFATE_DISPATCH(play_round)(*seats_, no_floor_, neighbors_, rule, now, next, scratch_);
}

std::uint64_t fingerprint(const CellSet& cells) {
  return GRIDFATE_DISPATCH(hash_words)(words(cells), word_count(cells));
}

}  // namespace gridfate
#endif
