// From sets of cells to a hall's bytes, and back.
#include <algorithm>
#include <bit>
#include <cstring>
#include <string>

#include "seats/hall.hpp"

namespace gridfate::crowd {
namespace {

// The rule by which a seat is occupied next if its neighbour count has the binary digit `digit`.
Rule digit_rule(int digit) {
  std::string counts;
  for (int count = 0; count <= 8; ++count) {
    if ((count & digit) != 0) counts += static_cast<char>('0' + count);
  }
  return Rule::parse('B' + counts + "/S" + counts);
}

// Eight bits as eight bytes of 0 or 1.
constexpr Word low_bits = 0x0101010101010101;
constexpr Word to_bytes(Word bits) {
  return ((((bits * low_bits) & 0x8040201008040201) + 0x7f * low_bits) >> 7) & low_bits;
}
static_assert(std::endian::native == std::endian::little);

}  // namespace

// Calls `visit(row, word in the row, bits)` for the nonzero words that `word_at` gives.
template <class WordAt, class Visit>
void Hall::for_each_word(WordAt word_at, Visit visit) const {
  const std::ptrdiff_t size = stride_for(width_);
  for (int row = 0; row < height_; ++row) {
    for (std::ptrdiff_t i = 0; i < size; ++i) {
      const Word word = word_at(row * size + i) & on_map(width_, i);
      if (word != 0) visit(row, i, word);
    }
  }
}

template <class WordAt>
void Hall::list(std::vector<Index>& seats, WordAt word_at) const {
  for_each_word(word_at, [&](int row, std::ptrdiff_t i, Word word) {
    for_each_bit(word, i, [&](int col) { seats.push_back(index_of({row, col})); });
  });
}

template <class WordAt>
void Hall::add(int amount, WordAt word_at) {
  std::array<Word, 256> amounts;
  for (unsigned bits = 0; bits < 256; ++bits) amounts[bits] = to_bytes(bits) * amount;
  for_each_word(word_at, [&](int row, std::ptrdiff_t i, Word word) {
    State* const states = &states_[index_of({row, 0}) + i * 64];
    for (int shift = 0; shift < 64; shift += 8) {
      Word eight = 0;
      std::memcpy(&eight, states + shift, 8);
      eight += amounts[(word >> shift) & 0xff];
      std::memcpy(states + shift, &eight, 8);
    }
  });
}

void Hall::build_walls() {
  std::fill_n(states_.data(), index_of({0, 0}), empty_for_good);
  for (int row = 0; row < height_; ++row) states_[index_of({row, width_})] = empty_for_good;
  for (int row = 1; row <= height_; ++row) states_[index_of({row, -1})] = empty_for_good;
  std::fill_n(&states_[index_of({height_, 0})], pitch_, empty_for_good);
}

Hall::Hall(const CellSet& seats, Neighbors neighbors, int crowd, RoundPlayer& player,
           const LastRounds& last, CellSet next)
    : width_(seats.width()),
      height_(seats.height()),
      pitch_(width_ / 8 * 8 + 8),
      sight_(neighbors == Neighbors::sight),
      crowd_(crowd),
      effects_{Effects(0, crowd), Effects(1, crowd)},
      states_(index_of({height_ + 1, 64})) {
  std::fill_n(states_.data(), index_of({height_ + 1, 64}), 0);
  const Word* const seat = words(seats);
  const Word* const before = words(last.before);
  const Word* const now = words(last.now);
  Word* const spare = words(next);
  list(next_.fixing, [&](auto i) { return ~before[i] & now[i] & spare[i]; });
  list(next_.leaving, [&](auto i) { return before[i] & ~now[i] & ~spare[i]; });
  list(next_.waking, [&](auto i) { return ~before[i] & ~now[i] & spare[i]; });

  const int parity = static_cast<int>(last.round % 2);
  for (const auto& [occupied, when] : {std::pair{&last.now, parity}, {&last.before, 1 - parity}}) {
    for (int digit = 1; digit <= 8; digit *= 2) {
      player.play(digit_rule(digit), *occupied, next);
      add(digit * one_neighbor(when), [&](auto i) { return spare[i] & ~(before[i] & now[i]); });
    }
  }
  add(blinking(parity), [&](auto i) { return now[i] & ~before[i]; });
  add(blinking(1 - parity), [&](auto i) { return before[i] & ~now[i]; });
  add(occupied_for_good, [&](auto i) { return before[i] & now[i]; });
  add(floor, [&](auto i) { return ~seat[i]; });
  build_walls();
  for (const Index seat_index : next_.fixing) states_[seat_index] = occupied_for_good;
  for (const Index seat_index : next_.leaving) states_[seat_index] = empty_for_good;
}

void Hall::write_occupied(int parity, CellSet& cells) const {
  for (int row = 0; row < height_; ++row) {
    const State* const states = &states_[index_of({row, 0})];
    for (int col = 0; col < width_; col += 64) {
      std::array<std::uint8_t, 64> flags;
      for (int i = 0; i < 64; ++i) {
        const auto above_blinking = static_cast<State>(states[col + i] - blinking(parity));
        flags[i] = above_blinking < 81 || states[col + i] == occupied_for_good ? 1 : 0;
      }
      Word word = 0;
      for (int i = 0; i < 64; i += 8) {
        Word eight = 0;
        std::memcpy(&eight, &flags[i], 8);
        word |= (eight * 0x0102040810204080) >> 56 << i;
      }
      words(cells, row)[col / 64] = word & on_map(width_, col / 64);
    }
  }
}

}  // namespace gridfate::crowd
