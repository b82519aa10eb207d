// Passes beams through the rows of a hall. See beam_hall.hpp for the idea.
#include <array>
#include <vector>

#include "seats/beam_hall.hpp"
#include "support/mix.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

// The three beams that enter one row from the rows already passed.
class Beams {
 public:
  HWY_INLINE Beams(const BeamPass& pass, int row)
      : pitch_(pass.length + widest_vector_words),
        in_(pass.beams + widest_vector_words + 3 * pitch_ * (row & 1)),
        out_(pass.beams + widest_vector_words + 3 * pitch_ * (~row & 1)) {}

  // Counts what the cells at word `i` see, and passes the beams through them.
  HWY_INLINE Sum<> pass(std::ptrdiff_t i, Bits seats, Bits occupied) const {
    const Word* const from_west = in_ + i;
    const Word* const from_east = in_ + 2 * pitch_ + i;
    const Bits west = hn::ShiftLeft<1>(load(from_west)) | hn::ShiftRight<63>(load(from_west - 1));
    const Bits east = hn::ShiftRight<1>(load(from_east)) | hn::ShiftLeft<63>(load(from_east + 1));
    const Bits straight = load(in_ + pitch_ + i);
    store(occupied | hn::AndNot(seats, west), out_ + i);
    store(occupied | hn::AndNot(seats, straight), out_ + pitch_ + i);
    store(occupied | hn::AndNot(seats, east), out_ + 2 * pitch_ + i);
    return add(west, straight, east);
  }

 private:
  std::ptrdiff_t pitch_;
  const Word* in_;
  Word* out_;
};

// The two beams along a row.
class RowBeams {
 public:
  explicit RowBeams(std::ptrdiff_t length) : west_(length), east_(length) {}

  // Finds what each word's first and last cells see outside it.
  HWY_INLINE void look_across_words(const Word* seats, const Word* occupied, std::ptrdiff_t size) {
    Word west = 0;
    Word east = 0;
    for (std::ptrdiff_t i = 0, j = size - 1; i < size; ++i, --j) {
      west_[i] = west;
      east_[j] = east << 63;
      if (seats[i] != 0) west = occupied[i] > (seats[i] ^ occupied[i]) ? 1 : 0;  // The last seat.
      if (seats[j] != 0) east = (occupied[j] & (0 - seats[j]) & seats[j]) != 0 ? 1 : 0;  // First.
    }
  }

  HWY_INLINE Sum<> count(std::ptrdiff_t i, Bits seats, Bits occupied) const {
    // An addition carries eastwards across floor. Westwards, the reach doubles six times.
    const Bits floor = hn::Not(seats);
    const Bits west = (floor + (hn::ShiftLeft<1>(occupied) | load(&west_[i]))) ^ floor;
    Bits east = hn::ShiftRight<1>(occupied) | load(&east_[i]);
    Bits clear = hn::ShiftRight<1>(floor);
    for (int reach = 1; reach < 64; reach *= 2) {
      east = hn::OrAnd(east, clear, hn::ShiftRightSame(east, reach));
      clear = clear & hn::ShiftRightSame(clear, reach);
    }
    return add(west, east);
  }

 private:
  std::vector<Word> west_;
  std::vector<Word> east_;
};

void note_rows(const BeamPass& pass) {
  const std::ptrdiff_t length = pass.length;
  for (int row = pass.first; row != pass.end; row += pass.step) {
    const Beams beams(pass, row);
    const Word* const seats = pass.seats + row * length;
    const Word* const now = pass.now + row * length;
    Word* const notes = pass.notes + 2 * length * row;
    for (std::ptrdiff_t i = 0; i < length; i += vector_words) {
      const Sum<> sum = beams.pass(i, load(seats + i), load(now + i));
      store(sum.ones, notes + i);
      store(sum.twos, notes + length + i);
    }
  }
}

bool decide_rows(const BeamPass& pass, const Formula& formula, Word* next_plane) {
  const std::ptrdiff_t length = pass.length;
  FactorValues values;
  AnyRule rule(formula, values);
  RowBeams along(length);
  Bits changes = each_word(0);
  for (int row = pass.first; row != pass.end; row += pass.step) {
    const Beams beams(pass, row);
    const Word* const seats = pass.seats + row * length;
    const Word* const now = pass.now + row * length;
    const Word* const notes = pass.notes + 2 * length * row;
    Word* const next = next_plane + row * length;
    along.look_across_words(seats, now, length);
    for (std::ptrdiff_t i = 0; i < length; i += vector_words) {
      const Bits here = load(seats + i);
      const Bits occupied = load(now + i);
      const Sum<> noted{load(notes + i), load(notes + length + i)};
      const Bits bits = here & rule(occupied, beams.pass(i, here, occupied),
                                    along.count(i, here, occupied), noted);
      changes = changes | (bits ^ load(next + i));
      store(bits, next + i);
    }
  }
  return any(changes);
}

// The key of word i is `golden * (i + 1)`.
Word hash_words(const Word* first, std::ptrdiff_t size) {
  std::array<Word, vector_words> first_keys;
  for (int i = 0; i < vector_words; ++i) first_keys[i] = golden * (i + 1);
  Bits keys = load(first_keys.data());
  Bits sum = each_word(0);
  for (std::ptrdiff_t i = 0; i < size; i += vector_words) {
    sum = sum + multiply_halves(load(first + i) ^ keys);
    keys = keys + each_word(golden * vector_words);
  }
  return sum_of_words(sum);
}

constexpr BeamKernels beam_table{vector_words, note_rows, decide_rows, hash_words};

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
