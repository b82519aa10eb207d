// Finds the first round whose map comes again, under any rule.
//
// Only each round's fingerprint is kept. Equal maps have equal fingerprints, so no repeat is
// missed. When one comes again, the earlier map is played anew and compared, so none is false.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "seats/hall.hpp"
#include "support/threads.hpp"

namespace gridfate {

/// The maps of rounds `first` and `first + period` are equal.
struct Cycle {
  std::int64_t first;
  std::int64_t period;
};

template <class Hall>
class CycleSearch {
 public:
  /// The arguments must outlive it.
  CycleSearch(const SeatMap& start, const Seating& seating, const Execution& execution)
      : start_(&start),
        seating_(&seating),
        execution_(&execution),
        threads_(thread_count(execution, start.seats())),
        hall_(start, seating, threads_) {}

  /// Plays until a map comes again, or to round `limit`.
  std::optional<Cycle> run(std::int64_t limit) {
    std::unordered_multimap<std::uint64_t, std::int64_t> seen;
    for (std::int64_t round = 0;; ++round) {
      const std::uint64_t fingerprint = hall_.fingerprint();
      for (auto [match, end] = seen.equal_range(fingerprint); match != end; ++match) {
        if (replay(match->second) == occupied()) return Cycle{match->second, round - match->second};
      }
      if (round == limit) return std::nullopt;
      seen.emplace(fingerprint, round);
      keep_if_due(round);
      hall_.play();
      report(*execution_, {"rounds", round + 1, limit});
    }
  }

  /// Goes on by one round.
  void play() { hall_.play(); }

  CellSet occupied() const { return occupied_in(hall_, Age::now, *start_); }

 private:
  // The last two of rounds 64, 128, 256 and so on are kept, to replay from.
  void keep_if_due(std::int64_t round) {
    if (round < 64 || (round & (round - 1)) != 0) return;
    if (kept_.size() == 2) kept_.erase(kept_.begin());
    kept_.emplace_back(round, occupied());
  }

  CellSet replay(std::int64_t wanted) const {
    std::int64_t round = 0;
    const CellSet* from = &start_->occupied();
    for (const auto& [kept_round, kept] : kept_) {
      if (kept_round <= wanted) std::tie(round, from) = std::pair{kept_round, &kept};
    }
    Hall hall({start_->seats(), *from}, *seating_, threads_);
    for (; round < wanted; ++round) {
      hall.play();
      report(*execution_, {"rounds", round + 1, wanted});
    }
    return occupied_in(hall, Age::now, *start_);
  }

  const SeatMap* start_;
  const Seating* seating_;
  const Execution* execution_;
  int threads_;
  Hall hall_;
  std::vector<std::pair<std::int64_t, CellSet>> kept_;
};

}  // namespace gridfate
