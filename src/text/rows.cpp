#include "text/rows.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "text/characters.hpp"
#include "text/pack_row.hpp"

namespace gridfate {
namespace {

std::size_t checked_row_width(const Line& first) {
  if (first.text.size() > max_side) {
    fail(first.place.right(max_side), "the map is too wide: " + size_limit());
  }
  return first.text.size();
}

}  // namespace

Rows::Rows(const Line& first)
    : width_(checked_row_width(first)),
      stride_(static_cast<std::size_t>(stride_for(static_cast<int>(width_)))),
      most_rows_(std::min<std::size_t>(max_side, max_cells / width_)),
      hashes_(static_cast<int>(width_), 1),
      ells_(static_cast<int>(width_), 1),
      start_(first.place) {}

void Rows::add_plain(Lines& lines) {
  lines.take_while_even(width_, [this](const Line& line) {
    if (height_ == most_rows_) return false;
    const std::size_t first = make_room();
    if (!pack_row(line.text, words(hashes_) + first, words(ells_) + first)) return false;
    end_row(line, first);
    return true;
  });
}

void Rows::add(const Line& line) {
  if (height_ == most_rows_) fail(line.place, "the map is too large: " + size_limit());
  const std::size_t first = make_room();
  if (!pack_row(line.text, words(hashes_) + first, words(ells_) + first)) {
    take_rare_symbols(line, first);
  }
  if (line.text.front() == '>') ++marked_rows_;
  end_row(line, first);
}

Scan Rows::take_scan() {
  for (CellSet* const set : {&hashes_, &ells_}) {
    detail::Words::set_height(*set, static_cast<int>(height_));
    std::vector<Word>& all = detail::Words::all(*set);
    if (all.capacity() > 8 * all.size()) all.shrink_to_fit();
  }
  Scan scan{std::move(hashes_), std::move(ells_), start_, first_ell_, guards_};
  scan.tightly_quoted = height_ > 1 && marked_rows_ == height_;
  return scan;
}

// The index of the next row's first word.
inline std::size_t Rows::make_room() {
  if (height_ == static_cast<std::size_t>(hashes_.height())) grow();
  return height_ * stride_;
}

// Fresh memory costs more to touch than the rows do to read. Most maps are about square, so there
// is room for that from the start, but it is touched only as the rows come.
void Rows::grow() {
  constexpr std::size_t rows_at_once = 160;
  const std::size_t likely_rows = std::min(width_ + 2 * rows_at_once, most_rows_ + 2);
  for (CellSet* const set : {&hashes_, &ells_}) {
    detail::Words::all(*set).reserve(likely_rows * stride_ + 2 * margin_words);
    detail::Words::set_height(*set, static_cast<int>(std::min(height_ + rows_at_once, most_rows_)));
  }
}

void Rows::take_rare_symbols(const Line& line, std::size_t first) {
  for (std::size_t col = 0; col < width_; ++col) {
    const char symbol = line.text[col];
    if (symbol == '.' || symbol == '#' || symbol == 'L') continue;
    if (symbol == 'l') {
      words(ells_)[first + col / 64] |= Word{1} << (col % 64);
    } else if (guards_.size() < 2) {
      const auto heading = static_cast<Heading>(guard_symbols.find(symbol == 'V' ? 'v' : symbol));
      const Cell cell{static_cast<int>(height_), static_cast<int>(col)};
      guards_.push_back({{cell, heading}, symbol, line.place.right(col)});
    }
  }
}

inline void Rows::end_row(const Line& line, std::size_t first) {
  for (std::size_t i = 0; i < stride_ && !first_ell_; ++i) {
    const Word word = words(ells_)[first + i];
    if (word != 0) first_ell_ = line.place.right(i * 64 + std::countr_zero(word));
  }
  ++height_;
}

}  // namespace gridfate
