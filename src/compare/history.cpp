// Under a crowd rule a hall ends with a period of 1 or 2, so once a round equals the round two
// before it, all later ones are known.
#include "compare/history.hpp"

#include <functional>
#include <numeric>
#include <string_view>
#include <utility>

namespace gridfate::diagnose {
namespace {

std::int64_t fingerprint_of(const std::vector<std::uint8_t>& bytes) {
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return static_cast<std::int64_t>(std::hash<std::string_view>{}(text));
}

}  // namespace

std::int64_t fingerprint(const CellSet& occupied) {
  return fingerprint_of(occupied.to_bytes());
}

History::History(const SeatMap& start, int part)
    : start_(&start),
      seating_(Seating::part(part)),
      stepper_(start, seating_),
      seats_(start.occupied().to_bytes()) {
  record();
}

void History::record() {
  const SeatMap& map = stepper_.map();
  const std::vector<std::uint8_t> before = std::exchange(seats_, map.occupied().to_bytes());
  const int changed = std::inner_product(before.begin(), before.end(), seats_.begin(), 0,
                                         std::plus{}, std::bit_xor{});
  const std::int64_t occupied = map.occupied().count();
  rounds_.push_back({fingerprint_of(seats_), occupied, changed, map.seats().count() - occupied});
  repeats_ = rounds_.size() > 3 && rounds_.back() == rounds_[rounds_.size() - 3];
}

void History::play_to(std::int64_t round) {
  while (!repeats_ && std::ssize(rounds_) <= round) {
    stepper_.step();
    record();
  }
}

std::int64_t History::at(std::int64_t round, Measure measure) {
  play_to(round);
  const std::int64_t last = std::ssize(rounds_) - 1;
  return rounds_[round <= last ? round : last - (round - last) % 2].at(
      static_cast<std::size_t>(measure));
}

bool History::is_last(std::int64_t round) {
  return at(round, Measure::map) == at(round + 2, Measure::map);
}

std::optional<std::int64_t> History::round_of(std::int64_t fingerprint) {
  for (std::int64_t round = 0; round < 2 || !is_last(round - 2); ++round) {
    if (at(round, Measure::map) == fingerprint) return round;
  }
  return std::nullopt;
}

SeatMap History::map_at(std::int64_t round) const {
  return run_seats(*start_, seating_, {.rounds = round}).map;
}

const std::optional<SeatMap>& History::settled() {
  if (!settled_) {
    SeatsResult result = run_seats(*start_, seating_);
    settled_.emplace();
    if (result.fate == SeatsFate::settles) *settled_ = std::move(result.map);
  }
  return *settled_;
}

}  // namespace gridfate::diagnose
