// Makes a failing map smaller, until no row, column, obstacle or seat can go.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "check/shape.hpp"

namespace gridfate::diagnose {

/// It offers smaller maps, each at most once, and is told of each whether it still fails. They all
/// have an answer, and the shape of the first or the usual one.
class Shrinker {
 public:
  /// No side is cut below `least_side`. So with `max_side`, it only takes out obstacles or seats.
  Shrinker(Map failing, int least_side);

  /// Nothing once it is done.
  const std::optional<Map>& candidate() const { return candidate_; }
  void tell(bool still_fails);

  const Map& best() const { return best_; }
  /// Whether it is done, and not for want of patience.
  bool is_minimal() const { return !candidate_ && patience_ > 0; }

 private:
  /// Rows or columns from `first` on. It may reach past the map.
  struct Band {
    std::size_t first = 0;
    std::size_t count = 0;

    bool has(std::size_t index) const { return index >= first && index - first < count; }
  };
  struct Edit {
    Band rows;
    Band cols;
  };

  static std::vector<Band> bands(std::size_t length, std::size_t count);
  void list_edits();
  bool next_pass();
  std::optional<std::string> edited(const Edit& edit) const;
  void find_candidate();

  Map best_;
  std::vector<std::string> rows_;
  std::optional<Shape> shape_;
  std::size_t least_side_;
  std::optional<Map> candidate_;
  std::unordered_set<std::size_t> tried_;  // Hashes of their text.
  std::int64_t patience_ = 500'000'000;    // In cells of the edited maps that it may make.

  // The present pass.
  bool cutting_ = false;
  std::size_t band_size_ = 0;
  std::vector<Edit> edits_;  // Those still to try, the next one last.
  bool changed_ = true;      // Since the largest bands were last cut.
};

}  // namespace gridfate::diagnose
