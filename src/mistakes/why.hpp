// From a rejected number to its likely cause: which known mistakes give exactly that number?
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "mistakes/catalogue.hpp"

namespace gridfate::diagnose {

struct Question {
  int part = 1;
  std::int64_t answer = 0;
  /// Without this, the diagnosis holds neither the right answer nor its distance from `answer`.
  bool reveal = false;
};

enum class Verdict : std::uint8_t {
  correct,
  too_high,
  too_low,
  no_answer,  ///< The seats never settle.
};

/// How many added and missed cells a match names, unless the answer is revealed.
inline constexpr std::size_t few_cells = 3;

/// One mistake, or a pair, that gives the answer.
struct Match {
  std::vector<const Mistake*> mistakes;
  /// The cells that it counts wrongly or too often, and those that it fails to count.
  std::vector<Cell> added;
  std::vector<Cell> missed;
};

struct Diagnosis {
  Puzzle puzzle = Puzzle::seats;
  Question question{};
  Verdict verdict = Verdict::correct;
  /// Only if the question asked for it.
  std::optional<std::int64_t> right_answer{};
  /// The answer is wrong here, but right for the other part.
  bool is_other_part = false;
  /// Pairs are tried only if no single mistake matches.
  std::vector<Match> matches{};
  /// The mistakes for whose models the map is too large.
  std::vector<const Mistake*> left_out{};
};

/// Throws std::invalid_argument unless the part is 1 or 2.
Diagnosis why(const Map& map, const Question& question, const Execution& execution = {});

/// "correct", "too-high", "too-low" or "no-answer".
std::string_view to_string(Verdict verdict);

}  // namespace gridfate::diagnose
