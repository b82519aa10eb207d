// Finds the first round whose map comes again, under any rule.
//
// Only each round's fingerprint is kept. Equal maps have equal fingerprints, so no repeat is
// missed. When one comes again, the earlier map is played anew and compared, so none is false.
//
// A hall that is busy all over is seldom near its cycle, so it *hurries*: most of its rounds get no
// fingerprint. A cycle still shows, if later, and it cannot hide from as many rounds in a row as
// one hurry skips. If one shows whose start may have been skipped, the search begins again, slowly.
#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "seats/hall.hpp"
#include "support/threads.hpp"

namespace gridfate {

template <class Hall>
class CycleSearch {
 public:
  /// The maps of rounds `first` and `first + period` are equal, and are `occupied`. If the period
  /// is 0, no map came again, and `occupied` is the map at the limit.
  struct Outcome {
    std::int64_t first;
    std::int64_t period;
    CellSet occupied;
  };

  /// The arguments must outlive it.
  CycleSearch(const SeatMap& start, const Seating& seating, const Execution& execution)
      : start_(&start),
        seating_(&seating),
        execution_(&execution),
        threads_(thread_count(execution, start.seats())) {}

  /// Plays until a map comes again, or to round `limit`.
  Outcome run(std::int64_t limit) {
    if (std::optional<Outcome> outcome = search(limit, true)) return std::move(*outcome);
    return search(limit, false).value();
  }

  /// Once a cycle is found, the next of its maps.
  CellSet next() {
    hall_->play();
    return occupied();
  }

 private:
  static constexpr int hurried_rounds = 30;

  // Nothing if it hurried too much to tell.
  std::optional<Outcome> search(std::int64_t limit, bool may_hurry) {
    hall_.emplace(*start_, *seating_, threads_);
    seen_.clear();
    kept_.clear();
    std::int64_t trusted = 0;  // A cycle that seems to start here or later does.
    for (std::int64_t round = 0;; ++round) {
      const std::uint64_t fingerprint = hall_->fingerprint();
      for (auto [match, end] = seen_.equal_range(fingerprint); match != end; ++match) {
        const std::int64_t first = match->second;
        if (first < trusted) return std::nullopt;
        if (CellSet map = replay(first); map == occupied()) {
          return Outcome{first, round - first, std::move(map)};
        }
      }
      seen_.emplace(fingerprint, round);
      if (round == limit) return stop_at(limit, trusted > 0);
      keep_if_due(round);
      if (may_hurry && round >= hurried_rounds && limit - round > hurried_rounds && hurry()) {
        round += hurried_rounds;
        trusted = round + 2;
      }
      hall_->play();
      report(*execution_, {"rounds", round + 1, limit});
    }
  }

  bool hurry() {
    if constexpr (requires { hall_->is_busy(); }) {
      if (hall_->is_busy()) {
        hall_->hurry(hurried_rounds);
        return true;
      }
    }
    return false;
  }

  std::optional<Outcome> stop_at(std::int64_t limit, bool hurried) {
    Outcome outcome{limit, 0, occupied()};
    for (int round = 0; hurried && round < hurried_rounds; ++round) {
      hall_->play();
      if (seen_.count(hall_->fingerprint()) != 0) return std::nullopt;
    }
    return outcome;
  }

  // Keeps a round to replay from whenever the run has doubled in length: the last two.
  void keep_if_due(std::int64_t round) {
    if (round < (kept_.empty() ? 64 : 2 * kept_.back().first)) return;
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

  CellSet occupied() const { return occupied_in(*hall_, Age::now, *start_); }

  const SeatMap* start_;
  const Seating* seating_;
  const Execution* execution_;
  int threads_;
  std::optional<Hall> hall_;
  std::unordered_multimap<std::uint64_t, std::int64_t> seen_;  // Fingerprints and their rounds.
  std::vector<std::pair<std::int64_t, CellSet>> kept_;
};

}  // namespace gridfate
