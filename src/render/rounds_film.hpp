// The true rounds of a hall, with one tone for each state.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "render/film.hpp"

namespace gridfate::render {

/// Draws the seats of `hall`, and counts those that are occupied, which get `occupied_tone`.
void draw_hall(Frame& frame, const SeatMap& hall, Tone occupied_tone);

/// It plays rounds only on demand, and none for its first frame or its last.
class RoundsFilm final : public Film {
 public:
  /// `end` is the map after `rounds` rounds. It is also that of `end_round`, which names it.
  RoundsFilm(SeatMap start, const Seating& seating, std::int64_t rounds, SeatMap end,
             std::int64_t end_round);

  std::int64_t last() const override { return rounds_; }
  const Frame& seek(std::int64_t index) override;
  std::vector<Meaning> legend() const override;
  bool blinks() const override { return true; }

 private:
  const SeatMap& hall_in(std::int64_t round);
  std::int64_t stepper_round() const { return stepper_start_ + stepper_->round(); }

  SeatMap start_;
  Seating seating_;
  std::int64_t rounds_;
  SeatMap end_;
  std::int64_t end_round_;

  // To go back, it starts again from a checkpoint: the occupied seats in a round that is a multiple
  // of `spacing_`. It keeps the one before each round that it has shown.
  std::int64_t spacing_;
  std::map<std::int64_t, CellSet> checkpoints_;
  std::optional<Stepper> stepper_;
  std::int64_t stepper_start_ = 0;
  Frame frame_;
};

}  // namespace gridfate::render
