// Delta debugging in two dimensions. Each run of the solver is slow, so the big edits come first:
// bands of half the map are cut out, then bands of a quarter, down to single rows and columns.
// Then blocks are cleared to floor in the same way. That is repeated until nothing changes.
#include "check/shrink.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "check/samples.hpp"

namespace gridfate::diagnose {
namespace {

using Rows = std::vector<std::string>;

constexpr std::string_view guards = "^>v<";

// Rows or columns from `first` on. It may reach past the map.
struct Band {
  std::size_t first = 0;
  std::size_t count = 0;

  bool has(std::size_t index) const { return index >= first && index - first < count; }
};

// Where bands of `count` begin, to cover `length`: the two edges first, as they go most easily.
std::vector<Band> bands(std::size_t length, std::size_t count) {
  if (count >= length) return {{0, count}};
  std::vector<Band> all{{length - count, count}};
  for (std::size_t first = 0; first + count < length; first += count) all.push_back({first, count});
  return all;
}

std::string without(const Rows& rows, Band cut_rows, Band cut_cols) {
  std::string text;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (cut_rows.has(row)) continue;
    text += std::string(rows[row]).erase(cut_cols.first, cut_cols.count) + '\n';
  }
  return text;
}

std::string cleared(const Rows& rows, Band in_rows, Band in_cols) {
  std::string text;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t col = 0; col < rows[row].size(); ++col) {
      const char cell = rows[row][col];
      const bool is_guard = guards.find(cell) != std::string_view::npos;
      text += in_rows.has(row) && in_cols.has(col) && !is_guard ? '.' : cell;
    }
    text += '\n';
  }
  return text;
}

class Shrinker {
 public:
  Shrinker(const Map& map, std::function<bool(const Map&)> still_fails,
           std::function<bool()> out_of_time)
      : best_{map, true},
        rows_(rows_of(map)),
        shape_(shape_of(map)),
        tried_{text_of(map)},
        still_fails_(std::move(still_fails)),
        out_of_time_(std::move(out_of_time)) {}

  Shrunk run() {
    for (Rows before; before != rows_;) {
      before = rows_;
      for (std::size_t count = half_side(); count > 0; count /= 2) {
        while (cut_band(count)) {
        }
      }
      for (std::size_t count = half_side(); count > 0; count /= 2) clear_blocks(count);
    }
    return best_;
  }

 private:
  std::size_t half_side() const { return (std::max(rows_.size(), rows_[0].size()) + 1) / 2; }

  // A square map stays square only if rows and columns go together, so that is tried too.
  bool cut_band(std::size_t count) {
    std::vector<Band> row_bands = bands(rows_.size(), count);
    std::vector<Band> col_bands = bands(rows_[0].size(), count);
    row_bands.emplace_back();
    col_bands.emplace_back();
    for (const Band rows : row_bands) {
      for (const Band cols : col_bands) {
        if (!in_time()) return false;
        if (accept(without(rows_, rows, cols))) return true;
      }
    }
    return false;
  }

  void clear_blocks(std::size_t count) {
    for (const Band rows : bands(rows_.size(), count)) {
      for (const Band cols : bands(rows_[0].size(), count)) {
        if (!in_time()) return;
        accept(cleared(rows_, rows, cols));
      }
    }
  }

  bool in_time() {
    if (out_of_time_()) best_.minimal = false;
    return best_.minimal;
  }

  bool accept(const std::string& text) {
    // A hall keeps a seat, as a map of nothing but floor would show nothing.
    const Puzzle puzzle = puzzle_of(best_.map);
    if (text.find_first_of(puzzle == Puzzle::seats ? "L#" : guards) == std::string::npos) {
      return false;
    }
    if (tried_.count(text) > 0) return false;
    Map map = parse_map(puzzle, text);
    const std::optional<Shape> shape = shape_of(map);
    if (!shape || (shape != shape_ && shape != Shape::usual)) return false;
    tried_.insert(text);
    if (!still_fails_(map)) return false;
    rows_ = rows_of(map);
    shape_ = shape;
    best_.map = std::move(map);
    return true;
  }

  Shrunk best_;
  Rows rows_;
  std::optional<Shape> shape_;
  std::set<std::string> tried_;
  std::function<bool(const Map&)> still_fails_;
  std::function<bool()> out_of_time_;
};

}  // namespace

Shrunk shrink(const Map& map, const std::function<bool(const Map&)>& still_fails,
              const std::function<bool()>& out_of_time) {
  return Shrinker(map, still_fails, out_of_time).run();
}

}  // namespace gridfate::diagnose
