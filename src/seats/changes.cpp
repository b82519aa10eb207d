// The crowd rule on any hall: whole rounds while much changes, and then only the changes.
#include <utility>

#include "seats/hall.hpp"
#include "seats/last_changes.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

// The number of words in which two sets differ.
std::ptrdiff_t differing_words(const CellSet& a, const CellSet& b) {
  const Word* const first = words(a);
  const Word* const second = words(b);
  std::ptrdiff_t count = 0;
  for (std::ptrdiff_t i = 0, end = word_count(a); i < end; ++i) {
    count += first[i] != second[i] ? 1 : 0;
  }
  return count;
}

}  // namespace

LastRounds follow_changes(const SeatMap& start, Neighbors neighbors, int crowd, std::int64_t limit,
                          const Execution& execution) {
  const Rule rule = Rule::crowd(crowd);
  RoundPlayer player(start.seats(), neighbors);
  LastRounds last{1, start.occupied(), empty_like(start.seats()), false};
  player.play(rule, last.before, last.now);

  // A seat changes at most twice, so few rounds can change a quarter of the words.
  CellSet next = empty_like(start.seats());
  while (true) {
    if (last.repeats || last.round == limit) return last;
    player.play(rule, last.now, next);
    const std::ptrdiff_t changed = differing_words(next, last.before);
    if (changed > 0 && changed < word_count(next) / 4) break;
    std::swap(last.before, last.now);
    std::swap(last.now, next);
    last.repeats = changed == 0;
    report(execution, {"rounds", ++last.round, 0});
  }

  crowd::Hall hall(start.seats(), neighbors, crowd, player, last, std::move(next));
  const auto parity = [&] { return static_cast<int>(last.round % 2); };
  while (!last.repeats && last.round < limit) {
    if (last.round + 1 == limit) hall.write_occupied(parity(), last.before);
    ++last.round;
    last.repeats = !hall.play(parity());
    if (last.round % 16 == 0) report(execution, {"rounds", last.round, 0});
  }
  if (last.repeats) hall.write_occupied(1 - parity(), last.before);
  hall.write_occupied(parity(), last.now);
  return last;
}

}  // namespace gridfate

std::vector<std::uint32_t> gridfate::last_changes(const SeatMap& start, const Seating& seating,
                                                  std::uint32_t rounds,
                                                  const Execution& execution) {
  std::vector<std::uint32_t> last(static_cast<std::size_t>(start.width()) * start.height());
  Stepper stepper(start, seating);
  for (std::uint32_t round = 1; round <= rounds; ++round) {
    CellSet changed = stepper.map().occupied();
    stepper.step();
    const Word* const now = words(stepper.map().occupied());
    for (std::ptrdiff_t i = 0; i < word_count(changed); ++i) words(changed)[i] ^= now[i];
    for_each_cell(changed, [&](Cell cell) { last[cell.row * start.width() + cell.col] = round; });
    report(execution, {"rounds", round, rounds});
  }
  return last;
}
