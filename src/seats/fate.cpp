// Picks the engine for a run, and turns what it finds into a result.
#include <algorithm>
#include <limits>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "gridfate/seats.hpp"
#include "seats/crowd.hpp"
#include "seats/round.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

// `cycle_occupied` has a count for each round of the cycle, and so none if there is no cycle.
SeatsResult make_result(const SeatMap& start, std::int64_t rounds,
                        std::vector<std::int64_t> cycle_occupied, CellSet occupied) {
  const auto period = static_cast<std::int64_t>(cycle_occupied.size());
  SeatsFate fate = period == 1 ? SeatsFate::settles : SeatsFate::oscillates;
  if (period == 0) fate = SeatsFate::stopped;
  const std::int64_t count = occupied.count();
  return {fate, rounds, period, std::move(cycle_occupied), {start.seats(), std::move(occupied)},
          count};
}

SeatsResult run_crowd_rule(const SeatMap& start, const Seating& seating, int crowd,
                           std::optional<std::int64_t> wanted, const Execution& execution) {
  const std::int64_t limit = wanted.value_or(std::numeric_limits<std::int64_t>::max());
  LastRounds last = !wanted && can_peel(start, seating)
                        ? peel(start, seating)
                        : follow_changes(start, seating.neighbors, crowd, limit, execution);
  if (last.now == last.before) {
    const std::int64_t count = last.now.count();
    return make_result(start, last.round - (last.repeats ? 2 : 1), {count}, std::move(last.now));
  }
  if (!last.repeats) return make_result(start, last.round, {}, std::move(last.now));
  std::vector<std::int64_t> counts{last.now.count(), last.before.count()};
  const bool other_phase = wanted && (*wanted - last.round) % 2 != 0;
  return make_result(start, last.round - 2, std::move(counts),
                     std::move(other_phase ? last.before : last.now));
}

// A run that goes forward one whole round at a time.
class Run {
 public:
  Run(const SeatMap& start, const Seating& seating, const Execution& execution)
      : player_(start.seats(), seating.neighbors),
        rule_(seating.rule),
        execution_(&execution),
        now_(start.occupied()),
        next_(empty_like(now_)) {}

  void play_to(std::int64_t round, std::int64_t total) {
    for (; round_ < round; ++round_) {
      player_.play(rule_, now_, next_);
      std::swap(now_, next_);
      report(*execution_, {"rounds", round_ + 1, total});
    }
  }

  const CellSet& occupied() const { return now_; }

 private:
  RoundPlayer player_;
  Rule rule_;
  const Execution* execution_;
  CellSet now_;
  CellSet next_;
  std::int64_t round_ = 0;
};

// Remembers only each round's fingerprint. When one comes again, a replay shows whether the map
// did.
SeatsResult run_any_rule(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
                         const Execution& execution) {
  const std::int64_t limit = std::min(limits.rounds.value_or(limits.max_rounds), limits.max_rounds);
  std::unordered_multimap<std::uint64_t, std::int64_t> seen;
  Run run(start, seating, execution);
  for (std::int64_t round = 0; round <= limit; ++round) {
    run.play_to(round, limit);
    const std::uint64_t print = fingerprint(run.occupied());
    for (auto [match, end] = seen.equal_range(print); match != end; ++match) {
      const std::int64_t first = match->second;
      Run replay(start, seating, execution);
      replay.play_to(first, round);
      if (replay.occupied() != run.occupied()) continue;

      const std::int64_t wanted = first + (limits.rounds.value_or(first) - first) % (round - first);
      CellSet occupied = run.occupied();
      std::vector<std::int64_t> counts;
      for (std::int64_t lap = first; lap < round; ++lap) {
        replay.play_to(lap, round);
        counts.push_back(replay.occupied().count());
        if (lap == wanted) occupied = replay.occupied();
      }
      return make_result(start, first, std::move(counts), std::move(occupied));
    }
    seen.emplace(print, round);
  }
  return make_result(start, limit, {}, run.occupied());
}

}  // namespace

SeatsResult run_seats(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
                      const Execution& execution) {
  if (limits.rounds.value_or(0) < 0 || limits.max_rounds < 0) {
    throw std::invalid_argument("a number of rounds cannot be negative");
  }
  if (limits.rounds == 0) return make_result(start, 0, {}, start.occupied());
  if (const auto crowd = seating.rule.as_crowd(); crowd && seating.neighbors != Neighbors::torus) {
    return run_crowd_rule(start, seating, *crowd, limits.rounds, execution);
  }
  return run_any_rule(start, seating, limits, execution);
}

std::array<SeatsResult, 2> solve_seats(const SeatMap& start, const RoundLimits& limits,
                                       const Execution& execution) {
  const bool parallel = thread_count(execution, start.seats()) > 1;
  auto first = start_task(parallel, [&] {
    return run_seats(start, Seating::part(1), limits, parallel ? Execution{} : execution);
  });
  SeatsResult second = run_seats(start, Seating::part(2), limits, execution);
  return {first.get(), std::move(second)};
}

SeatMap next_round(const SeatMap& map, const Seating& seating) {
  CellSet next = empty_like(map.seats());
  RoundPlayer(map.seats(), seating.neighbors).play(seating.rule, map.occupied(), next);
  return {map.seats(), std::move(next)};
}

std::string_view to_string(SeatsFate fate) {
  constexpr std::array names{"settles", "oscillates", "stopped"};
  return names.at(static_cast<std::size_t>(fate));
}

}  // namespace gridfate
