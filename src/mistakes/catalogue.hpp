// The mistakes that people make. To add one, add an entry to seats_mistakes.cpp or
// patrol_mistakes.cpp, and its row to the table in docs/rejected.md.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "mistakes/model.hpp"

namespace gridfate::diagnose {

struct PatrolSolver;
struct SeatsSolver;

/// Changes a right solver into one that makes a mistake.
using Flaw = std::variant<void (*)(SeatsSolver&), void (*)(PatrolSolver&)>;

struct Mistake {
  std::string_view id;
  std::string_view explanation;
  std::string_view fix;
  /// A tiny map that shows it, with `/` between the rows, and the part in which it does.
  std::string_view witness;
  int witness_part = 1;
  /// Whether it often comes together with another that does.
  bool pairs_up = false;
  /// The ways in which people write it. The first is the one that the witness shows.
  std::vector<Flaw> forms;
};

std::span<const Mistake> seats_mistakes();
std::span<const Mistake> patrol_mistakes();
std::span<const Mistake> catalogue(Puzzle puzzle);

/// A solver with one form of each of its mistakes. With none, it is right on any real input.
struct Suspect {
  std::vector<const Mistake*> mistakes{};
  std::vector<Flaw> flaws{};

  /// Nothing if the map is too large for the model.
  std::optional<Outcome> run(const Map& map, int part) const;
};

/// The first form of `mistake`.
Suspect suspect_of(const Mistake& mistake);
/// Each form of each mistake.
std::vector<Suspect> single_suspects(Puzzle puzzle);
/// The first forms of any two mistakes that pair up.
std::vector<Suspect> common_pairs(Puzzle puzzle);
/// Any forms of any two mistakes.
std::vector<Suspect> all_pairs(Puzzle puzzle);

}  // namespace gridfate::diagnose
