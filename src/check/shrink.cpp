// Delta debugging in two dimensions. Each run of the solver is slow, so the big edits come first:
// bands of half the map are cut out, then bands of a quarter, down to single rows and columns.
// Then blocks are cleared to floor in the same way. That is repeated until nothing changes.
#include "check/shrink.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace gridfate::diagnose {
namespace {

constexpr std::string_view guards = "^>v<";

}  // namespace

Shrinker::Shrinker(Map failing, int least_side)
    : best_(std::move(failing)),
      rows_(rows_of(best_)),
      shape_(shape_of(best_)),
      least_side_(static_cast<std::size_t>(least_side)),
      tried_{std::hash<std::string>{}(text_of(best_))} {
  find_candidate();
}

// Bands of `count` that cover `length`: the two edges first, as they go most easily.
std::vector<Shrinker::Band> Shrinker::bands(std::size_t length, std::size_t count) {
  if (count >= length) return {{0, count}};
  std::vector<Band> all{{length - count, count}};
  for (std::size_t first = 0; first + count < length; first += count) all.push_back({first, count});
  return all;
}

// A square map stays square only if rows and columns go together, so cuts come in pairs too. Where
// there are many bands, only the edges are paired with all the others.
void Shrinker::list_edits() {
  constexpr std::size_t most_pairs = 100;
  std::vector<Band> row_bands = bands(rows_.size(), band_size_);
  std::vector<Band> col_bands = bands(rows_[0].size(), band_size_);
  const bool all_pairs = !cutting_ || row_bands.size() * col_bands.size() <= most_pairs;
  if (cutting_) {
    row_bands.emplace_back();
    col_bands.emplace_back();
  }
  edits_.clear();
  for (std::size_t i = row_bands.size(); i-- > 0;) {
    for (std::size_t j = col_bands.size(); j-- > 0;) {
      const Edit edit{row_bands[i], col_bands[j]};
      if (all_pairs || i < 2 || j < 2 || edit.rows.count == 0 || edit.cols.count == 0) {
        edits_.push_back(edit);
      }
    }
  }
}

// Returns false if there is none.
bool Shrinker::next_pass() {
  band_size_ /= 2;
  if (band_size_ == 0) {
    if (!cutting_ && !std::exchange(changed_, false)) return false;
    cutting_ = !cutting_;
    band_size_ = (std::max(rows_.size(), rows_[0].size()) + 1) / 2;
  }
  list_edits();
  return true;
}

// The text of the best map after `edit`; nothing if that is not allowed, or changes nothing.
std::optional<std::string> Shrinker::edited(const Edit& edit) const {
  const auto too_much = [&](Band band, std::size_t length) {
    return band.count > 0 && band.count + least_side_ > length;
  };
  if (cutting_ && (too_much(edit.rows, rows_.size()) || too_much(edit.cols, rows_[0].size()))) {
    return std::nullopt;
  }
  bool changes = cutting_;
  for (std::size_t row = edit.rows.first; row < rows_.size() && edit.rows.has(row); ++row) {
    changes = changes || edit.cols.has(rows_[row].find_first_of("L#", edit.cols.first));
  }
  if (!changes) return std::nullopt;

  std::string text;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (cutting_ && edit.rows.has(row)) continue;
    std::string line = rows_[row];
    if (cutting_) line.erase(edit.cols.first, edit.cols.count);
    for (std::size_t col = 0; !cutting_ && edit.rows.has(row) && col < line.size(); ++col) {
      if (edit.cols.has(col) && guards.find(line[col]) == std::string_view::npos) line[col] = '.';
    }
    text += line + '\n';
  }
  return text;
}

void Shrinker::find_candidate() {
  candidate_.reset();
  const Puzzle puzzle = puzzle_of(best_);
  while (patience_ > 0 && (!edits_.empty() || next_pass())) {
    const std::optional<std::string> text = edited(edits_.back());
    edits_.pop_back();
    if (!text) continue;
    patience_ -= std::ssize(*text);
    // A hall keeps a seat, as a map of nothing but floor would show nothing.
    if (text->find_first_of(puzzle == Puzzle::seats ? "L#" : guards) == std::string::npos) continue;
    if (!tried_.insert(std::hash<std::string>{}(*text)).second) continue;
    Map map = parse_map(puzzle, *text);
    const std::optional<Shape> shape = shape_of(map);
    if (!shape || (shape != shape_ && shape != Shape::usual)) continue;
    candidate_ = std::move(map);
    return;
  }
}

void Shrinker::tell(bool still_fails) {
  if (still_fails) {
    best_ = std::move(candidate_).value();
    rows_ = rows_of(best_);
    shape_ = shape_of(best_);
    changed_ = true;
    if (cutting_) list_edits();
  }
  find_candidate();
}

}  // namespace gridfate::diagnose
