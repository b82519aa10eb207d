// --watch, --output and --scale: the options that show a run, for both puzzles.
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
  /// before solving it.
  void check() const;
  void check_size(int width, int height) const;

  /// `result` is `run_seats(start, seating, limits)`. Without the options, it does nothing.
  void seats(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
             const SeatsResult& result, std::string_view label) const;

  /// Likewise. `result` is `run_patrol(map)`, and `map` has the `added` obstacle on it.
  void patrol(const PatrolMap& map, const PatrolResult& result, std::optional<Cell> added,
              const std::optional<CellSet>& loop_obstructions) const;

 private:
  void present(const Reels& reels) const;
  void save(render::Film& film) const;

  bool watch_ = false;
  std::optional<std::string> path_;
  bool animated_ = false;
  std::optional<int> scale_;
};

}  // namespace gridfate::cli
