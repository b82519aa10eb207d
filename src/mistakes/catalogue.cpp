#include "mistakes/catalogue.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <optional>
#include <tuple>

namespace gridfate::diagnose {
namespace {

// The solver that makes the mistakes of both; nothing if they are values of the same choice.
std::optional<Choices> together(Choices one, const Choices& other) {
  static_assert(alignof(Choices) == 1, "each choice is one byte, which is 0 if it is right");
  std::array<std::uint8_t, sizeof(Choices)> values{};
  std::array<std::uint8_t, sizeof(Choices)> others{};
  std::memcpy(values.data(), &one, sizeof one);
  std::memcpy(others.data(), &other, sizeof other);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] != 0 && others[i] != 0) return std::nullopt;
    values[i] |= others[i];
  }
  std::memcpy(static_cast<void*>(&one), values.data(), sizeof one);
  return one;
}

// The other way to pick the cells to try, if one makes sense for this solver.
std::optional<Tries> other_habit(const Choices& choices) {
  if (choices.method >= Method::turns_only) return Tries::new_cells;
  const bool route_may_loop = choices.at_obstacle != AtObstacle::turns ||
                              choices.edge != Edge::tested || choices.loop_sign != LoopSign::none ||
                              choices.patience != Patience::endless;
  if (choices.method == Method::from_start && choices.counting == Counting::once &&
      route_may_loop) {
    return Tries::all_floor;
  }
  return std::nullopt;
}

struct Ranked {
  Suspect suspect;
  int rarity = 0;
};

// Adds all that come of `base` and more mistakes from `rest`.
void add_combinations(const Ranked& base, std::span<const Mistake> rest, int part,
                      std::vector<Ranked>& all) {
  if (base.suspect.mistakes.size() == most_mistakes) return;
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const Mistake& mistake = rest[i];
    for (std::size_t form = 0; mistake.shows_in(part) && form < mistake.forms.size(); ++form) {
      const std::optional<Choices> choices = together(base.suspect.choices, mistake.forms[form]);
      if (!choices) continue;
      Ranked more{{base.suspect.mistakes, *choices},
                  base.rarity + (mistake.common ? 0 : 3) + static_cast<int>(form)};
      more.suspect.mistakes.push_back(&mistake);
      all.push_back(more);
      add_combinations(more, rest.subspan(i + 1), part, all);
    }
  }
}

std::vector<Suspect> rank_suspects(Puzzle puzzle, int part) {
  std::vector<Ranked> all;
  add_combinations({}, catalogue(puzzle), part, all);
  for (std::size_t i = all.size(); puzzle == Puzzle::patrol && part == 2 && i-- > 0;) {
    if (const std::optional<Tries> habit = other_habit(all[i].suspect.choices)) {
      all.push_back({all[i].suspect, all[i].rarity + 1});
      all.back().suspect.choices.tries = *habit;
    }
  }
  std::stable_sort(all.begin(), all.end(), [](const Ranked& a, const Ranked& b) {
    return std::tuple(a.suspect.mistakes.size(), a.rarity) <
           std::tuple(b.suspect.mistakes.size(), b.rarity);
  });
  std::vector<Suspect> ranked;
  ranked.reserve(all.size());
  for (Ranked& each : all) ranked.push_back(std::move(each.suspect));
  return ranked;
}

// Each list is made when it is first needed.
template <Puzzle Which>
const std::vector<Suspect>& ranked_suspects(int part) {
  static const ByPart<std::vector<Suspect>> lists{
      {rank_suspects(Which, 1), rank_suspects(Which, 2)}};
  return lists[part];
}

}  // namespace

std::span<const Mistake> catalogue(Puzzle puzzle) {
  return puzzle == Puzzle::seats ? seats_mistakes() : patrol_mistakes();
}

std::span<const Suspect> suspects(Puzzle puzzle, int part, std::size_t most) {
  const std::vector<Suspect>& all = puzzle == Puzzle::seats ? ranked_suspects<Puzzle::seats>(part)
                                                            : ranked_suspects<Puzzle::patrol>(part);
  const auto end = std::partition_point(
      all.begin(), all.end(), [&](const Suspect& each) { return each.mistakes.size() <= most; });
  return {all.data(), static_cast<std::size_t>(end - all.begin())};
}

}  // namespace gridfate::diagnose
