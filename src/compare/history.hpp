// The true rounds of a hall, played only as far as they are asked for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridfate/seats.hpp"

namespace gridfate::diagnose {

/// What a solver prints of a round. Each is one number: a map is known by its fingerprint.
enum class Measure : std::uint8_t { map, occupied, changed, empty };

std::int64_t fingerprint(const CellSet& occupied);

class History {
 public:
  /// The hall must outlive its history.
  History(const SeatMap& start, int part);

  std::int64_t at(std::int64_t round, Measure measure);
  /// Whether the map of `round` comes again, so that no later round is new.
  bool is_last(std::int64_t round);
  /// The first round with that map, if there is one.
  std::optional<std::int64_t> round_of(std::int64_t fingerprint);

  SeatMap map_at(std::int64_t round) const;
  /// Nothing if the seats never settle.
  const std::optional<SeatMap>& settled();

 private:
  void record();
  void play_to(std::int64_t round);

  const SeatMap* start_;
  Seating seating_;
  Stepper stepper_;
  std::vector<std::uint8_t> seats_;
  std::vector<std::array<std::int64_t, 4>> rounds_;
  bool repeats_ = false;
  std::optional<std::optional<SeatMap>> settled_;
};

}  // namespace gridfate::diagnose
