#include "check/evidence.hpp"

#include <algorithm>
#include <limits>

namespace gridfate::diagnose {
namespace {

// People's code differs from the models in details, so one map in ten may disagree.
constexpr int agreements_per_doubt = 9;
// There are hundreds of pairs, so they are tried only where models are quick.
constexpr std::int64_t max_cells_for_pairs = 1024;

struct Fit {
  int agreements = 0;  // Maps on which both go wrong, in the same way.
  int doubts = 0;      // Maps on which they differ.
};

// Compares the answers in `parts`. With no parts, it compares only how the runs end.
void weigh(const Suspect& suspect, const Observation& seen, const std::vector<int>& parts,
           Fit& fit) {
  const bool answered = seen.ending == Ending::answers;
  bool agrees = answered;
  bool unsure =
      false;  // Solvers differ in what they make of a guard whom the mistake sets looping.
  for (const int part : {1, 2}) {
    const bool read = std::find(parts.begin(), parts.end(), part) != parts.end();
    if (answered && !read && !parts.empty()) continue;
    const std::optional<Outcome> model = model_of(seen.map)->run(suspect.choices, part);
    if (!model) return;
    unsure = unsure || (model->may_hang && part == 2);
    if (answered) {
      agrees = agrees && (read ? model->answer() == seen.got[part].value_or(-1)
                               : model->ending == Ending::answers);
    } else {
      agrees = agrees || model->ending == seen.ending ||
               (model->may_hang && seen.ending == Ending::hangs);
    }
  }
  if (!agrees && !unsure) ++fit.doubts;
  if (agrees && seen.fails(parts)) ++fit.agreements;
}

// The doubts about `suspect` in all parts, or nothing if it does not explain the failure.
std::optional<int> doubts_about(const Suspect& suspect, const Observation& failure,
                                const std::vector<Observation>& others,
                                const std::vector<int>& parts) {
  // The other part may be other code, with other mistakes, so it only ranks the suspects.
  const std::optional<int> wrong_part = failure.wrong_part(parts);
  const std::vector<int> failing_parts = wrong_part ? std::vector<int>{*wrong_part} : parts;
  Fit fit;
  weigh(suspect, failure, failing_parts, fit);
  if (fit.agreements == 0) return std::nullopt;
  for (const Observation& seen : others) weigh(suspect, seen, failing_parts, fit);
  if (fit.agreements < fit.doubts * agreements_per_doubt) return std::nullopt;

  Fit overall;
  for (const Observation& seen : others) weigh(suspect, seen, parts, overall);
  return overall.doubts;
}

}  // namespace

std::optional<int> Observation::wrong_part(const std::vector<int>& parts) const {
  if (ending != Ending::answers) return std::nullopt;
  for (const int part : parts) {
    if (got[part] != right[part]) return part;
  }
  return std::nullopt;
}

std::vector<const Mistake*> name_mistakes(const Observation& failure,
                                          const std::vector<Observation>& others,
                                          const std::vector<int>& parts) {
  // On a guard who never leaves, the model is wrong with no mistake at all, so any would fit.
  Fit plain;
  weigh(Suspect{}, failure, parts, plain);
  if (plain.agreements > 0) return {};

  std::vector<const Mistake*> named;
  int fewest_doubts = std::numeric_limits<int>::max();
  const auto consider = [&](std::span<const Suspect> suspects, bool ties_count) {
    for (const Suspect& suspect : suspects) {
      const std::optional<int> doubts = doubts_about(suspect, failure, others, parts);
      if (!doubts || *doubts > fewest_doubts) continue;
      if (*doubts < fewest_doubts) {
        fewest_doubts = *doubts;
        named = suspect.mistakes;
      } else if (ties_count && named.back() != suspect.mistakes.front()) {
        named.push_back(suspect.mistakes.front());
      }
    }
  };
  const Puzzle puzzle = puzzle_of(failure.map);
  const int part = failure.wrong_part(parts).value_or(2);
  consider(suspects(puzzle, part, 1), true);
  // One odd map is too little to add a second name for, so a pair has to do better by two.
  if (--fewest_doubts > 0 && size_of(failure.map).area() <= max_cells_for_pairs) {
    consider(suspects(puzzle, part, 2), false);
  }
  return named;
}

}  // namespace gridfate::diagnose
