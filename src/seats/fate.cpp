// Picks the engine for a run, and turns what it finds into a result.
#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "gridfate/seats.hpp"
#include "seats/beam_hall.hpp"
#include "seats/block_hall.hpp"
#include "seats/cycle.hpp"
#include "seats/last_changes.hpp"
#include "seats/peel.hpp"
#include "seats/strip_hall.hpp"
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

template <class Hall>
LastRounds last_rounds(const Hall& hall, const SeatMap& start, std::int64_t round, bool repeats) {
  return {round, occupied_in(hall, Age::before, start), occupied_in(hall, Age::now, start),
          repeats};
}

// A crowd rule has period 1 or 2, so it has ended as soon as nothing stirs. `limit` is at least 1.
// If `last_changes` is not null, each seat that comes to rest is timed there.
template <class Hall>
LastRounds play_crowd_rule(const SeatMap& start, const Seating& seating, std::int64_t limit,
                           const Execution& execution, std::uint32_t* last_changes) {
  Hall hall(start, seating, thread_count(execution, start.seats()));
  std::int64_t round = 0;
  bool repeats = false;
  while (!repeats && round < limit) {
    const Timing timing{last_changes, static_cast<std::uint32_t>(round++)};
    repeats = !hall.play(last_changes ? &timing : nullptr) && round > 1;
    if (round % 16 == 1) report(execution, {"rounds", round, 0});
  }
  return last_rounds(hall, start, round, repeats);
}

auto* crowd_player(const Seating& seating) {
  return seating.neighbors == Neighbors::sight ? play_crowd_rule<StripHall>
                                               : play_crowd_rule<BlockHall>;
}

// In a hall of few seats every sight line is long, and most runs are short. Some whole rounds then
// cost less than laying out the strips. Nothing if those are not enough.
std::optional<LastRounds> try_whole_rounds(const SeatMap& start, const Seating& seating,
                                           std::int64_t limit, const Execution& execution) {
  constexpr int most_rounds = 32;
  constexpr int cells_per_seat = 256;
  if (seating.neighbors != Neighbors::sight ||
      start.seats().count() * cells_per_seat > std::int64_t{start.width()} * start.height()) {
    return std::nullopt;
  }
  BeamHall hall(start, seating, thread_count(execution, start.seats()));
  for (std::int64_t round = 1; round <= most_rounds; ++round) {
    const bool repeats = !hall.play() && round > 1;
    if (repeats || round == limit) return last_rounds(hall, start, round, repeats);
    report(execution, {"rounds", round, 0});
  }
  return std::nullopt;
}

LastRounds play_to_the_end(const SeatMap& start, const Seating& seating,
                           std::optional<std::int64_t> wanted, const Execution& execution) {
  if (!wanted && can_peel(start, seating)) return peel(start.seats(), seating.neighbors);
  const std::int64_t limit = wanted.value_or(std::numeric_limits<std::int64_t>::max());
  if (auto last = try_whole_rounds(start, seating, limit, execution)) return std::move(*last);
  return crowd_player(seating)(start, seating, limit, execution, nullptr);
}

SeatsResult run_crowd_rule(const SeatMap& start, const Seating& seating,
                           std::optional<std::int64_t> wanted, const Execution& execution) {
  LastRounds last = play_to_the_end(start, seating, wanted, execution);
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

template <class Hall>
SeatsResult run_any_rule(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
                         const Execution& execution) {
  const std::int64_t limit = std::min(limits.rounds.value_or(limits.max_rounds), limits.max_rounds);
  CycleSearch<Hall> search(start, seating, execution);
  auto [first, period, shown] = search.run(limit);
  if (period == 0) return make_result(start, limit, {}, std::move(shown));

  std::vector<std::int64_t> counts{shown.count()};
  for (std::int64_t phase = 1; phase < period; ++phase) {
    CellSet occupied = search.next();
    counts.push_back(occupied.count());
    if (phase == (limits.rounds.value_or(first) - first) % period) shown = std::move(occupied);
    report(execution, {"rounds", first + phase, first + period});
  }
  return make_result(start, first, std::move(counts), std::move(shown));
}

CellSet transposed(const CellSet& cells) {
  CellSet result(cells.height(), cells.width());
  Word* const first = words(result);
  for_each_cell(cells, [first, pitch = stride(result)](Cell cell) {
    first[cell.col * pitch + cell.row / 64] |= Word{1} << (cell.row % 64);
  });
  return result;
}

// Tiles are wide, so a long narrow hall would leave most of each one empty. No rule tells rows from
// columns, so it is turned on its side.
bool is_better_transposed(const SeatMap& start) {
  return start.width() <= 16 && start.height() > peel_height;
}

}  // namespace

SeatsResult run_seats(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
                      const Execution& execution) {
  if (limits.rounds.value_or(0) < 0 || limits.max_rounds < 0) {
    throw std::invalid_argument("a number of rounds cannot be negative");
  }
  if (limits.rounds == 0) return make_result(start, 0, {}, start.occupied());
  if (is_better_transposed(start)) {
    const SeatMap wide(transposed(start.seats()), transposed(start.occupied()));
    SeatsResult result = run_seats(wide, seating, limits, execution);
    result.map = {start.seats(), transposed(result.map.occupied())};
    return result;
  }
  if (seating.rule.as_crowd()) return run_crowd_rule(start, seating, limits.rounds, execution);
  return seating.neighbors == Neighbors::sight
             ? run_any_rule<BeamHall>(start, seating, limits, execution)
             : run_any_rule<BlockHall>(start, seating, limits, execution);
}

std::array<SeatsResult, 2> solve_seats(const SeatMap& start, const RoundLimits& limits,
                                       const Execution& execution) {
  return {run_seats(start, Seating::part(1), limits, execution),
          run_seats(start, Seating::part(2), limits, execution)};
}

std::vector<std::uint32_t> last_changes(const SeatMap& start, const Seating& seating,
                                        std::uint32_t rounds, const Execution& execution) {
  std::vector<std::uint32_t> changes(static_cast<std::size_t>(start.width()) * start.height());
  if (rounds == 0) return changes;
  LastRounds last = crowd_player(seating)(start, seating, rounds, execution, changes.data());
  CellSet& blinking = last.now;
  for (std::ptrdiff_t i = 0; i < word_count(blinking); ++i) {
    words(blinking)[i] ^= words(last.before)[i];
  }
  for_each_cell(blinking,
                [&](Cell cell) { changes[cell.row * start.width() + cell.col] = rounds; });
  return changes;
}

std::string_view to_string(SeatsFate fate) {
  constexpr std::array names{"settles", "oscillates", "stopped"};
  return names.at(static_cast<std::size_t>(fate));
}

}  // namespace gridfate
