#include <stdexcept>
#include <utility>

#include "seats/round.hpp"

namespace gridfate {

struct Stepper::Engine {
  CellSet seats;
  Seating seating;
  RoundPlayer player{seats, seating.neighbors};
  CellSet next = empty_like(seats);
};

Stepper::Stepper(SeatMap start, const Seating& seating)
    : map_(std::move(start)), engine_(new Engine{map_.seats(), seating}) {}
Stepper::Stepper(Stepper&& other) noexcept = default;
Stepper& Stepper::operator=(Stepper&& other) noexcept = default;
Stepper::~Stepper() = default;

void Stepper::step(std::int64_t rounds) {
  if (rounds < 0) throw std::invalid_argument("a number of rounds cannot be negative");
  for (; rounds > 0; --rounds, ++round_) {
    engine_->player.play(engine_->seating.rule, map_.occupied_, engine_->next);
    std::swap(map_.occupied_, engine_->next);
  }
}

}  // namespace gridfate
