// --watch, --output and the options for how they look: all that shows a run, for both puzzles.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "command.hpp"
#include "render/film.hpp"
#include "show/player.hpp"

namespace gridfate::cli {

class Show {
 public:
  void declare(Command& command);

  /// These throw if the run could not be shown. Call one before reading the map, and the other
  /// before solving it. `input` is the map's file, or "-".
  void check(const std::string& input) const;
  void check_size(int width, int height) const;

  /// `result` is `run_seats(start, seating, limits)`. Without the options, it does nothing.
  void seats(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
             const SeatsResult& result, std::string_view label) const;

  /// Likewise. `result` is `run_patrol(map)`, and `map` has the `added` obstacle on it. The film
  /// ends at `last_step`, unless she has stopped by then.
  void patrol(const PatrolMap& map, const PatrolResult& result, std::optional<Cell> added,
              const std::optional<CellSet>& loop_obstructions,
              std::optional<std::int64_t> last_step = {}) const;

 private:
  render::Coloring coloring() const;
  void present(const Reels& reels) const;
  void save(const Reel& reel) const;

  bool watch_ = false;
  bool plain_ = false;
  std::optional<std::string> path_;
  bool animated_ = false;
  std::optional<int> scale_;
  std::optional<bool> light_;
  std::optional<bool> labels_;
};

}  // namespace gridfate::cli
