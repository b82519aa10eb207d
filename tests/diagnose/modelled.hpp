// Models as stand-ins for solvers.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "mistakes/catalogue.hpp"

namespace gridfate::diagnose {

using Ids = std::vector<std::string>;

inline constexpr std::array both_puzzles{Puzzle::seats, Puzzle::patrol};

/// The commonest solver with just these mistakes, which must be in the order of the catalogue.
inline Choices making(Puzzle puzzle, int part, const Ids& ids) {
  for (const Suspect& suspect : suspects(puzzle, part)) {
    if (std::ranges::equal(suspect.mistakes, ids, {}, &Mistake::id)) return suspect.choices;
  }
  throw std::invalid_argument("no such solver");
}

inline Outcome outcome_of(const Choices& choices, const Map& map, int part) {
  return model_of(map)->run(choices, part).value();
}

}  // namespace gridfate::diagnose
