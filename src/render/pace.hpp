// The one pacing rule: a film lasts about ten seconds, and nothing in it flashes.
//
// It is shown in beats of equal length. A long film skips frames between beats, and a short one has
// longer beats. WCAG 2.3.1 allows three flashes a second, which is six changes, so a film that
// blinks gets at most five beats a second.
#pragma once

#include <algorithm>
#include <cstdint>

#include "render/film.hpp"

namespace gridfate::render {

class Pace {
 public:
  /// `most_beats`, at least 1, thins the film further, for pictures that are costly to make.
  explicit Pace(const Film& film, std::int64_t most_beats = film_ms)
      : last_(film.last()),
        beats_(std::min({last_, most_beats, film_ms / shortest_beat_ms(film)})) {}

  /// The least time for a picture that may be the opposite of the one before.
  static constexpr int blink_ms = 200;

  /// At any speed, what `film` shows must stay for this long.
  static int shortest_beat_ms(const Film& film) { return film.blinks() ? blink_ms : 40; }

  /// The beats are numbered from 0, which shows the first frame, to this one, which shows the last.
  std::int64_t last_beat() const { return beats_; }

  std::int64_t frame_at(std::int64_t beat) const {
    return beat >= beats_ ? last_ : beat * last_ / beats_;
  }

  /// How long a beat lasts.
  int beat_ms() const {
    return static_cast<int>(std::min(film_ms / std::max<std::int64_t>(beats_, 1), slowest_ms));
  }

 private:
  static constexpr std::int64_t film_ms = 10'000;
  static constexpr std::int64_t slowest_ms = 800;

  std::int64_t last_;
  std::int64_t beats_;
};

}  // namespace gridfate::render
