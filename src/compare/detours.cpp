#include "compare/detours.hpp"

#include <algorithm>
#include <utility>

namespace gridfate::diagnose {
namespace {

// Enough for every loop obstruction of a real input.
constexpr std::int64_t step_budget = 12'000'000;

}  // namespace

Detours::Detours(PatrolMap map)
    : map_(std::move(map)), set_out_(static_cast<std::size_t>(map_.width()) * map_.height()) {}

std::optional<Detour> Detours::walk(Cell obstruction) {
  const CellSet& obstacles = map_.obstacles();
  if (!obstacles.in_bounds(obstruction) || obstacles.contains(obstruction) ||
      obstruction == map_.guard().cell) {
    return std::nullopt;
  }
  const auto headings_at = [&](Cell cell) -> std::uint8_t& {
    return set_out_[static_cast<std::size_t>(cell.row) * map_.width() + cell.col];
  };
  map_.set_obstacle(obstruction);
  std::vector<Leg> legs;
  Route route(map_);
  std::optional<Leg> leg;
  while ((leg = route.next())) {
    const auto bit = static_cast<std::uint8_t>(1 << static_cast<int>(leg->from.heading));
    if ((headings_at(leg->from.cell) & bit) != 0) break;
    headings_at(leg->from.cell) |= bit;
    legs.push_back(*leg);
    steps_ += leg->steps + 1;
  }
  map_.set_obstacle(obstruction, false);
  for (const Leg& walked : legs) headings_at(walked.from.cell) = 0;

  auto first = std::find_if(legs.begin(), legs.end(), [&](const Leg& walked) {
    return walked.from.ahead(walked.steps + 1) == obstruction;
  });
  if (first == legs.end()) return std::nullopt;
  if (!leg) return Detour{{first, legs.end()}};
  const auto lap = std::find(legs.begin(), legs.end(), *leg);
  if (lap >= first) return Detour{{first, legs.end()}, static_cast<std::size_t>(lap - first)};
  // Her lap began before she met the obstruction, so it is told from there.
  std::rotate(lap, first, legs.end());
  return Detour{{lap, legs.end()}, 0};
}

Detours::Summary Detours::summary(Cell obstruction) {
  if (const auto known = summaries_.find(obstruction); known != summaries_.end()) {
    return known->second;
  }
  const std::optional<Detour> detour = steps_ < step_budget ? walk(obstruction) : std::nullopt;
  if (!detour) return {};
  const std::vector<Leg>& legs = detour->legs;
  const auto meets = [&](const Leg& leg) { return leg.from.ahead(leg.steps + 1) == obstruction; };
  const auto turns_at_once = [](const Leg& leg) { return leg.steps == 0 && !leg.leaves; };
  return summaries_[obstruction] = {
             .legs = legs.size(),
             .double_turn = std::any_of(legs.begin(), legs.end(), turns_at_once),
             .met_again = std::count_if(legs.begin(), legs.end(), meets) > 1,
             .long_lap = detour->lap && legs.size() - *detour->lap > 4};
}

}  // namespace gridfate::diagnose
