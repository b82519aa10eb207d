// Going forward on request, with no search for a fate.
#include <limits>
#include <stdexcept>
#include <utility>
#include <variant>

#include "seats/beam_hall.hpp"
#include "seats/block_hall.hpp"
#include "seats/strip_hall.hpp"

namespace gridfate {
namespace {

template <class Hall>
SeatMap one_round_later(const SeatMap& map, const Seating& seating) {
  Hall hall(map, seating, 1);
  hall.play();
  return {map.seats(), occupied_in(hall, Age::now, map)};
}

}  // namespace

SeatMap next_round(const SeatMap& map, const Seating& seating) {
  return seating.neighbors == Neighbors::sight ? one_round_later<BeamHall>(map, seating)
                                               : one_round_later<BlockHall>(map, seating);
}

struct Stepper::Engine {
  template <class Hall>
  Engine(std::in_place_type_t<Hall> kind, const SeatMap& start, const Seating& seating)
      : hall(kind, start, seating, 1) {}

  std::variant<BlockHall, StripHall, BeamHall> hall;
};

Stepper::Stepper(SeatMap start, const Seating& seating) : map_(std::move(start)) {
  if (seating.neighbors != Neighbors::sight) {
    engine_ = std::make_unique<Engine>(std::in_place_type<BlockHall>, map_, seating);
  } else if (seating.rule.as_crowd()) {
    engine_ = std::make_unique<Engine>(std::in_place_type<StripHall>, map_, seating);
  } else {
    engine_ = std::make_unique<Engine>(std::in_place_type<BeamHall>, map_, seating);
  }
}

Stepper::Stepper(Stepper&& other) noexcept = default;
Stepper& Stepper::operator=(Stepper&& other) noexcept = default;
Stepper::~Stepper() = default;

void Stepper::step(std::int64_t rounds) {
  if (rounds < 0 || rounds > std::numeric_limits<std::int64_t>::max() - round_) {
    throw std::invalid_argument("a number of rounds cannot be negative, or pass 2^63 in all");
  }
  const auto play = [&](auto& hall) {
    for (std::int64_t left = rounds; left-- > 0;) {
      if (!hall.play()) left %= 2;  // From here on, two rounds change nothing.
    }
    hall.write(Age::now, map_.occupied_);
  };
  std::visit(play, engine_->hall);
  round_ += rounds;
}

}  // namespace gridfate
