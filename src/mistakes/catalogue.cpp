#include "mistakes/catalogue.hpp"

#include <cstddef>

#include "mistakes/patrol_model.hpp"
#include "mistakes/seats_model.hpp"

namespace gridfate::diagnose {
namespace {

template <class Solver>
Solver flawed(Solver solver, const std::vector<Flaw>& flaws) {
  for (const Flaw& flaw : flaws) std::get<void (*)(Solver&)>(flaw)(solver);
  return solver;
}

std::vector<Suspect> pairs_among(const std::vector<Suspect>& singles) {
  std::vector<Suspect> pairs;
  for (std::size_t i = 0; i < singles.size(); ++i) {
    for (std::size_t j = i + 1; j < singles.size(); ++j) {
      const Suspect& one = singles[i];
      const Suspect& other = singles[j];
      if (one.mistakes == other.mistakes) continue;
      pairs.push_back({{one.mistakes[0], other.mistakes[0]}, {one.flaws[0], other.flaws[0]}});
    }
  }
  return pairs;
}

}  // namespace

std::span<const Mistake> catalogue(Puzzle puzzle) {
  return puzzle == Puzzle::seats ? seats_mistakes() : patrol_mistakes();
}

std::optional<Outcome> Suspect::run(const Map& map, int part) const {
  const Size size = size_of(map);
  if (size.area() > max_model_cells) return std::nullopt;
  try {
    if (const auto* lab = std::get_if<PatrolMap>(&map)) {
      return run_model(*lab, part, flawed(PatrolSolver{size}, flaws));
    }
    return run_model(std::get<SeatMap>(map), flawed(SeatsSolver(size, part), flaws));
  } catch (const TooMuchWork&) {
    return std::nullopt;
  }
}

Suspect suspect_of(const Mistake& mistake) {
  return {{&mistake}, {mistake.forms.front()}};
}

std::vector<Suspect> single_suspects(Puzzle puzzle) {
  std::vector<Suspect> suspects;
  for (const Mistake& mistake : catalogue(puzzle)) {
    for (const Flaw& form : mistake.forms) suspects.push_back({{&mistake}, {form}});
  }
  return suspects;
}

std::vector<Suspect> common_pairs(Puzzle puzzle) {
  std::vector<Suspect> singles;
  for (const Mistake& mistake : catalogue(puzzle)) {
    if (mistake.pairs_up) singles.push_back(suspect_of(mistake));
  }
  return pairs_among(singles);
}

std::vector<Suspect> all_pairs(Puzzle puzzle) {
  return pairs_among(single_suspects(puzzle));
}

}  // namespace gridfate::diagnose
