// Two films of a hall, neither of which strobes.
//
// Under a crowd rule the undecided seats blink in unison, so SettlingFilm draws them in one steady
// tone until their last change. Other rules need never settle, and are worth seeing as they are:
// RoundsFilm draws each true round, and says that it blinks so that it is shown slowly.
#include <algorithm>
#include <limits>
#include <utility>

#include "render/film.hpp"

namespace gridfate::render {
namespace {

template <class Visit>
void for_each_cell(const SeatMap& map, Visit visit) {
  for (int row = 0; row < map.height(); ++row) {
    for (int col = 0; col < map.width(); ++col) visit(Cell{row, col});
  }
}

Tone true_tone(const SeatMap& map, Cell cell, Tone occupied) {
  if (map.occupied().contains(cell)) return occupied;
  return map.seats().contains(cell) ? Tone::empty : Tone::floor;
}

std::int64_t area_of(const SeatMap& map) {
  return std::int64_t{map.width()} * map.height();
}

void report(const Execution& execution, std::int64_t round, std::int64_t rounds) {
  if (execution.on_progress) execution.on_progress({"rounds", round, rounds});
}

bool is_crowd_rule(const Rule& rule) {
  for (int crowd = 1; crowd <= 9; ++crowd) {
    if (rule == Rule::crowd(crowd)) return true;
  }
  return false;
}

// The first round whose map is `result.map`.
std::int64_t final_round(const RoundLimits& limits, const SeatsResult& result) {
  if (!limits.rounds || result.fate == SeatsFate::stopped) return result.rounds;
  if (*limits.rounds <= result.rounds) return *limits.rounds;
  return result.rounds + (*limits.rounds - result.rounds) % result.period;
}

class SettlingFilm final : public Film {
 public:
  SettlingFilm(const SeatMap& start, const Seating& seating, std::int64_t rounds,
               const SeatsResult& result, const Execution& execution)
      : start_(start),
        end_(result.map),
        rounds_(rounds),
        stride_(stride_for(rounds, area_of(start))),
        last_((rounds + stride_ - 1) / stride_),
        settled_in_(static_cast<std::size_t>(area_of(start))),
        frame_(start.width(), start.height()) {
    SeatMap map = start;
    for (std::int64_t round = 0; round < rounds; ++round) {
      if (round % stride_ == 0) note_unsettled(map, static_cast<Index>(round / stride_ + 1));
      map = next_round(map, seating);
      report(execution, round + 1, rounds);
    }
    if (result.fate == SeatsFate::oscillates) note_unsettled(next_round(end_, seating), never);
  }

  std::int64_t last() const override { return last_; }

  const Frame& seek(std::int64_t index) override {
    index = std::clamp<std::int64_t>(index, 0, last_);
    frame_.time = std::min(index * stride_, rounds_);
    auto settled_in = settled_in_.begin();
    for_each_cell(end_, [&](Cell cell) { frame_[cell].tone = tone(cell, *settled_in++, index); });
    return frame_;
  }

 private:
  using Index = std::uint16_t;
  static constexpr Index never = std::numeric_limits<Index>::max();

  // The rounds from frame to frame: 1, unless that is too many cells to compare. It is odd, so that
  // a blinking seat is seen in both its states.
  static std::int64_t stride_for(std::int64_t rounds, std::int64_t area) {
    const auto most_frames = std::clamp<std::int64_t>((std::int64_t{1} << 29) / area, 16, 4096);
    return (rounds / most_frames + 1) | 1;
  }

  // The seats of `map` that are not as they end settle no sooner than in the frame `soonest`.
  void note_unsettled(const SeatMap& map, Index soonest) {
    auto settled_in = settled_in_.begin();
    for_each_cell(map, [&](Cell cell) {
      const bool differs = map.occupied().contains(cell) != end_.occupied().contains(cell);
      *settled_in = differs ? soonest : *settled_in;
      ++settled_in;
    });
  }

  Tone tone(Cell cell, Index settled_in, std::int64_t index) const {
    if (settled_in <= index) return true_tone(end_, cell, ramp(settled_in, last_));
    if (index == last_) {
      return end_.occupied().contains(cell) ? Tone::restless_occupied : Tone::restless_empty;
    }
    return index == 0 ? true_tone(start_, cell, Tone::early) : Tone::undecided;
  }

  SeatMap start_;
  SeatMap end_;
  std::int64_t rounds_;
  std::int64_t stride_;
  std::int64_t last_;
  std::vector<Index> settled_in_;  // For each cell, the frame from which it is as it ends.
  Frame frame_;
};

class RoundsFilm final : public Film {
 public:
  RoundsFilm(const SeatMap& start, const Seating& seating, std::int64_t rounds, SeatMap end)
      : seating_(seating),
        rounds_(rounds),
        spacing_(rounds / std::clamp<std::int64_t>(max_cells / area_of(start), 1, 256) + 1),
        checkpoints_{start},
        map_(start),
        end_(std::move(end)),
        frame_(start.width(), start.height()) {}

  std::int64_t last() const override { return rounds_; }
  bool blinks() const override { return true; }

  const Frame& seek(std::int64_t index) override {
    frame_.time = std::clamp<std::int64_t>(index, 0, rounds_);
    const SeatMap& map = frame_.time == rounds_ ? end_ : map_at(frame_.time);
    for_each_cell(map, [&](Cell cell) { frame_[cell].tone = true_tone(map, cell, Tone::late); });
    return frame_;
  }

 private:
  std::int64_t kept() const { return static_cast<std::int64_t>(checkpoints_.size()); }

  const SeatMap& map_at(std::int64_t round) {
    const std::int64_t nearest = std::min(round / spacing_, kept() - 1);
    if (round < round_ || round_ < nearest * spacing_) {
      map_ = checkpoints_[nearest];
      round_ = nearest * spacing_;
    }
    while (round_ < round) {
      map_ = next_round(map_, seating_);
      if (++round_ == kept() * spacing_) checkpoints_.push_back(map_);
    }
    return map_;
  }

  Seating seating_;
  std::int64_t rounds_;
  std::int64_t spacing_;
  std::vector<SeatMap> checkpoints_;  // One every `spacing_` rounds, as far as it has been shown.
  SeatMap map_;                       // The map at `round_`.
  std::int64_t round_ = 0;
  SeatMap end_;
  Frame frame_;
};

}  // namespace

std::unique_ptr<Film> film_of(const SeatMap& start, const Seating& seating,
                              const RoundLimits& limits, const SeatsResult& result,
                              const Execution& execution) {
  const std::int64_t rounds = final_round(limits, result);
  if (is_crowd_rule(seating.rule)) {
    return std::make_unique<SettlingFilm>(start, seating, rounds, result, execution);
  }
  // An oscillator is shown for one whole period, which ends on the same map as it began.
  const std::int64_t lap = result.fate == SeatsFate::oscillates ? result.period : 0;
  return std::make_unique<RoundsFilm>(start, seating,
                                      rounds < result.rounds ? rounds : rounds + lap, result.map);
}

}  // namespace gridfate::render
