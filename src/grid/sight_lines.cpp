#include "grid/sight_lines.hpp"

#include <algorithm>

namespace gridfate {
namespace {

using Square = std::array<Word, 64>;

// Swaps the top right and bottom left quarters of every square of side `2 * Half`, and so on down.
template <int Half = 32>
void transpose(Square& square) {
  constexpr Word left_halves = ~Word{0} / ((Word{1} << Half) + 1);
  for (int first = 0; first < 64; first += 2 * Half) {
    for (int i = first; i < first + Half; ++i) {
      const Word moved = ((square[i] >> Half) ^ square[i + Half]) & left_halves;
      square[i] ^= moved << Half;
      square[i + Half] ^= moved;
    }
  }
  if constexpr (Half > 1) transpose<Half / 2>(square);
}

}  // namespace

SightLines::SightLines(const CellSet& cells, Cell step)
    : step_(step),
      slant_(step.row * step.col),
      length_(step.row == 0 ? cells.width() : cells.height()),
      margin_(slant_ == 0 ? 0 : 64),
      pitch_((step.row == 0 ? cells.height() : cells.width()) + 2 * margin_),
      line_mask_(static_cast<int>(~0U >> std::countl_zero(static_cast<unsigned>(pitch_)))),
      summary_size_(length_ / 4096 + 1),
      words_(std::size_t{1} * pitch_ * (length_ / 64 + 1)),
      summaries_(std::size_t{1} * summary_size_ * (line_mask_ + 1)) {
  std::fill_n(words_.data(), std::size_t{1} * pitch_ * (length_ / 64 + 1), 0);
  for (int word = 0; word * 64 < length_; ++word) {
    if (step.row == 0) {
      for (int row = 0; row < cells.height(); ++row) put(row, word, words(cells, row)[word]);
      continue;
    }
    const int end = cells.width() + (slant_ < 0 ? 63 : 0);
    for (int left = slant_ > 0 ? -64 : 0; left < end; left += 64) put_square(cells, word, left);
  }
}

inline void SightLines::put(int line, int word, Word bits) {
  if (bits == 0) return;
  words_[index_of(line, word)] = bits;
  summaries_[summary_of(line) + word / 64] |= Word{1} << (word % 64);
}

// For the 64 lines that enter that word's rows at the columns from `left` on.
void SightLines::put_square(const CellSet& cells, int word, int left) {
  const int top = word * 64;
  Square square{};
  Word any = 0;
  for (int i = 0, end = std::min(64, cells.height() - top); i < end; ++i) {
    any |= square[i] = bits_from(cells, {top + i, left + slant_ * i});
  }
  if (any == 0) return;
  transpose(square);
  for (int i = 0; i < 64; ++i) put(line_of(left + i, top), word, square[i]);
}

// 0 where the line is off the map.
Word SightLines::word_of(int line, int word) const {
  const int place = line - line_of(-margin_, word * 64);
  return place >= 0 && place < pitch_ ? words_[index_of(line, word)] : 0;
}

int SightLines::search_ahead(int line, int along) const {
  const Word* const summary = &summaries_[summary_of(line)];
  int index = along / 4096;
  Word later = summary[index] & (~Word{1} << (along / 64 % 64));
  while (later == 0 && index + 1 < summary_size_) later = summary[++index];
  if (later == 0) return 0;
  const int word = index * 64 + std::countr_zero(later);
  const Word bits = word_of(line, word);
  return bits == 0 ? 0 : word * 64 + std::countr_zero(bits) - along;
}

int SightLines::search_behind(int line, int along) const {
  const Word* const summary = &summaries_[summary_of(line)];
  int index = along / 4096;
  Word earlier = summary[index] & ~(~Word{0} << (along / 64 % 64));
  while (earlier == 0 && index > 0) earlier = summary[--index];
  if (earlier == 0) return 0;
  const int word = index * 64 + 63 - std::countl_zero(earlier);
  const Word bits = word_of(line, word);
  return bits == 0 ? 0 : along - (word * 64 + 63 - std::countl_zero(bits));
}

}  // namespace gridfate
