// --watch, --output and --scale: the options that show a run, for both puzzles.
#pragma once

#include <optional>
#include <string>

#include "command.hpp"
#include "render/film.hpp"
#include "show/player.hpp"

namespace gridfate::cli {

class Show {
 public:
  void declare(Command& command);

  /// Whether there is anything to show. If not, `seats` and `patrol` do nothing.
  bool wanted() const { return watch_ || path_; }

  /// Throws if the run could not be shown. Call it before the work starts.
  void check() const;

  /// `result` is `run_seats(start, seating, limits)`.
  void seats(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
             const SeatsResult& result) const;

  /// `result` is `run_patrol(map)`, and `map` has any added obstacle on it.
  void patrol(const PatrolMap& map, const PatrolResult& result,
              const render::PatrolMarks& marks) const;

 private:
  void present(const Reels& reels) const;
  void save(render::Film& film) const;

  bool watch_ = false;
  std::optional<std::string> path_;
  bool animated_ = false;
  std::optional<int> scale_;
};

}  // namespace gridfate::cli
