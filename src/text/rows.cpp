#include "text/rows.hpp"

#include <algorithm>
#include <string>

#include "text/characters.hpp"
#include "text/pack_row.hpp"

namespace gridfate {

Rows::Rows(const Line& first)
    : width_(first.text.size()),
      stride_(static_cast<std::size_t>(stride_for(static_cast<int>(width_)))),
      most_rows_(std::min<std::size_t>(max_side, max_cells / width_)),
      start_(first.place) {
  if (width_ > max_side) fail(first.place.right(max_side), "the map is too wide: " + size_limit());
}

void Rows::add_plain(Lines& lines) {
  lines.take_while_even(width_, [this](const Line& line) {
    if (height_ == most_rows_) return false;
    const std::size_t first = make_room();
    if (!pack_row(line.text, &hashes_[first], &ells_[first])) return false;
    end_row(line, first);
    return true;
  });
}

void Rows::add(const Line& line) {
  if (height_ == most_rows_) fail(line.place, "the map is too large: " + size_limit());
  const std::size_t first = make_room();
  if (!pack_row(line.text, &hashes_[first], &ells_[first])) take_rare_symbols(line, first);
  if (line.text.front() == '>') ++marked_rows_;
  end_row(line, first);
}

Scan Rows::to_scan() const {
  Scan scan{to_set(hashes_), to_set(ells_), start_, first_ell_, guards_};
  scan.tightly_quoted = height_ > 1 && marked_rows_ == height_;
  return scan;
}

// The index of the next row's first word.
inline std::size_t Rows::make_room() {
  const std::size_t first = height_ * stride_;
  if (first == hashes_.size()) {
    const std::size_t rows = std::min(std::max<std::size_t>(2 * height_, 256), most_rows_);
    hashes_.resize(rows * stride_);
    ells_.resize(rows * stride_);
  }
  return first;
}

void Rows::take_rare_symbols(const Line& line, std::size_t first) {
  for (std::size_t col = 0; col < width_; ++col) {
    const char symbol = line.text[col];
    if (symbol == '.' || symbol == '#' || symbol == 'L') continue;
    if (symbol == 'l') {
      ells_[first + col / 64] |= Word{1} << (col % 64);
    } else if (guards_.size() < 2) {
      const auto heading = static_cast<Heading>(guard_symbols.find(symbol == 'V' ? 'v' : symbol));
      const Cell cell{static_cast<int>(height_), static_cast<int>(col)};
      guards_.push_back({{cell, heading}, symbol, line.place.right(col)});
    }
  }
}

inline void Rows::end_row(const Line& line, std::size_t first) {
  for (std::size_t i = 0; i < stride_ && !first_ell_; ++i) {
    const Word word = ells_[first + i];
    if (word != 0) first_ell_ = line.place.right(i * 64 + std::countr_zero(word));
  }
  ++height_;
}

CellSet Rows::to_set(const std::vector<Word>& rows) const {
  CellSet set(static_cast<int>(width_), static_cast<int>(height_));
  std::copy_n(rows.begin(), word_count(set), words(set));
  return set;
}

}  // namespace gridfate
