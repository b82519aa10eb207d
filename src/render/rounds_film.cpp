#include "render/rounds_film.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "grid/words.hpp"

namespace gridfate::render {
namespace {

// Together they take no more memory than the largest map does.
std::int64_t most_checkpoints(const SeatMap& hall) {
  return std::clamp<std::int64_t>(max_cells / hall.width() / hall.height(), 1, 256);
}

}  // namespace

void draw_hall(Frame& frame, const SeatMap& hall, Tone occupied_tone) {
  for_each_cell(hall.seats(), [&](Cell cell) { frame[cell].tone = Tone::empty; });
  for_each_cell(hall.occupied(), [&](Cell cell) { frame[cell].tone = occupied_tone; });
  frame.count = hall.occupied().count();
}

RoundsFilm::RoundsFilm(SeatMap start, const Seating& seating, std::int64_t rounds, SeatMap end,
                       std::int64_t end_round)
    : start_(std::move(start)),
      seating_(seating),
      rounds_(rounds),
      end_(std::move(end)),
      end_round_(end_round),
      spacing_(rounds / most_checkpoints(start_) + 1),
      checkpoints_{{0, start_.occupied()}},
      frame_(start_.width(), start_.height()) {}

const Frame& RoundsFilm::seek(std::int64_t index) {
  index = std::clamp<std::int64_t>(index, 0, rounds_);
  draw_hall(frame_, hall_in(index), Tone::late);
  frame_.time = index == rounds_ ? end_round_ : index;
  return frame_;
}

std::vector<Meaning> RoundsFilm::legend() const {
  std::vector<Meaning> meanings{{{Tone::late}, "occupied"}, {{Tone::empty}, "empty"}};
  if (start_.seats().count() < std::int64_t{start_.width()} * start_.height()) {
    meanings.push_back({{Tone::floor}, "floor"});
  }
  return meanings;
}

const SeatMap& RoundsFilm::hall_in(std::int64_t round) {
  if (round == 0) return start_;
  if (round == rounds_) return end_;

  const auto& [kept_round, occupied] = *std::prev(checkpoints_.upper_bound(round));
  if (!stepper_ || stepper_round() > round || stepper_round() < kept_round) {
    stepper_.emplace(SeatMap(start_.seats(), occupied), seating_);
    stepper_start_ = kept_round;
  }
  if (const std::int64_t checkpoint = round - round % spacing_; checkpoint > stepper_round()) {
    stepper_->step(checkpoint - stepper_round());
    checkpoints_.emplace(checkpoint, stepper_->map().occupied());
  }
  stepper_->step(round - stepper_round());
  return stepper_->map();
}

}  // namespace gridfate::render
