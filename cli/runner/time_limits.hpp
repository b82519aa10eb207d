// How long `check` waits. A short limit finds a hang quickly, and a long second try keeps a slow
// solver or a busy machine from being taken for one. The user's --timeout replaces all the limits
// on a run.
#pragma once

#include <algorithm>
#include <optional>

#include "os/process.hpp"
#include "puzzle/puzzle.hpp"

namespace gridfate::cli {

class TimeLimits {
 public:
  explicit TimeLimits(std::optional<Seconds> fixed) : fixed_(fixed) {}

  Seconds first_try(const diagnose::Map& map) const {
    if (!is_small(map)) return puzzle_size(false);
    return fixed_.value_or(runs_ == 0 ? Seconds(10) : std::max(Seconds(0.5), 5 * slowest_));
  }

  Seconds second_try(const diagnose::Map& map) const {
    return fixed_.value_or(2 * first_try(map) + Seconds(2));
  }

  /// The wait is shorter when there is a failure to report anyway.
  Seconds puzzle_size(bool failure_is_waiting) const {
    return fixed_.value_or(Seconds(failure_is_waiting ? 3 : 20));
  }

  /// The time for all the runs that shrink `map`.
  static Seconds shrinking(const diagnose::Map& map) { return Seconds(is_small(map) ? 4 : 30); }

  /// Takes note of a run that ended by itself.
  void learn(const diagnose::Map& map, Seconds time) {
    if (!is_small(map)) return;
    // The first run may have included a build, so the second replaces it.
    slowest_ = ++runs_ <= 2 ? time : std::max(slowest_, time);
  }

 private:
  static bool is_small(const diagnose::Map& map) { return diagnose::size_of(map).area() <= 400; }

  std::optional<Seconds> fixed_;
  Seconds slowest_{};
  int runs_ = 0;
};

}  // namespace gridfate::cli
