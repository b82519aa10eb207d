// The mistakes that people make. To add one, give it a value in choices.hpp and a meaning in its
// model, and add an entry to seats_mistakes.cpp or patrol_mistakes.cpp. The tests then ask for its
// row in docs/mistakes.md, and for a solver in tests/diagnose/solvers/ that makes each form of it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "mistakes/model.hpp"

namespace gridfate::diagnose {

struct Mistake {
  std::string_view id;
  std::string_view explanation;
  std::string_view fix;
  /// A tiny map that shows it, with `/` between the rows, and the part in which it does.
  std::string_view witness;
  int witness_part = 1;
  /// Whether it can show in the other part too.
  bool in_both_parts = false;
  /// Whether it is among the most frequent, so that combinations with it are tried first.
  bool common = false;
  /// Whether a trap map shows it. The others need a start or a size that no trap has.
  bool trapped = true;
  /// Whether it only ever hangs or crashes, and so explains no number.
  bool fatal = false;
  /// The ways in which people write it, the commonest first. The witness shows the first.
  std::vector<Choices> forms;

  bool shows_in(int part) const { return in_both_parts || part == witness_part; }
};

using Mistakes = std::vector<const Mistake*>;

std::span<const Mistake> seats_mistakes();
std::span<const Mistake> patrol_mistakes();
std::span<const Mistake> catalogue(Puzzle puzzle);

/// A solver that may be the person's. With no mistakes, it is right on any real input.
struct Suspect {
  Mistakes mistakes{};
  Choices choices{};
};

inline constexpr std::size_t most_mistakes = 3;

/// Every solver with one to `most` mistakes that can show in `part`, the likeliest first: by
/// fewest mistakes, and then by how common they and their forms are.
std::span<const Suspect> suspects(Puzzle puzzle, int part, std::size_t most = most_mistakes);

}  // namespace gridfate::diagnose
