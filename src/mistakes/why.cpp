#include "mistakes/why.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace gridfate::diagnose {
namespace {

// The cells that `more` has more often than `fewer`.
std::vector<Cell> surplus(const std::vector<Cell>& more, const std::vector<Cell>& fewer,
                          bool reveal) {
  std::vector<Cell> cells;
  std::set_difference(more.begin(), more.end(), fewer.begin(), fewer.end(),
                      std::back_inserter(cells));
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  if (!reveal && cells.size() > few_cells) cells.resize(few_cells);
  return cells;
}

void try_suspects(const Map& map, const CellSet& right, const std::vector<Suspect>& suspects,
                  const Execution& execution, Diagnosis& diagnosis) {
  const Question& question = diagnosis.question;
  Progress progress{"mistakes", 0, static_cast<std::int64_t>(suspects.size())};
  for (const Suspect& suspect : suspects) {
    if (execution.on_progress) execution.on_progress(progress);
    ++progress.done;
    // The forms of a mistake come together, and one is enough to settle it.
    const auto& matches = diagnosis.matches;
    if (!matches.empty() && matches.back().mistakes == suspect.mistakes) continue;
    auto& left_out = diagnosis.left_out;
    const auto is_left_out = [&](const Mistake* mistake) {
      return std::find(left_out.begin(), left_out.end(), mistake) != left_out.end();
    };
    if (std::any_of(suspect.mistakes.begin(), suspect.mistakes.end(), is_left_out)) continue;

    const std::optional<Outcome> outcome = suspect.run(map, question.part);
    if (!outcome) {
      if (suspect.mistakes.size() == 1) left_out.push_back(suspect.mistakes.front());
    } else if (outcome->gives(question.answer)) {
      const std::vector<Cell> right_cells = right.cells();
      diagnosis.matches.push_back({suspect.mistakes,
                                   surplus(outcome->cells, right_cells, question.reveal),
                                   surplus(right_cells, outcome->cells, question.reveal)});
    }
  }
}

}  // namespace

Diagnosis why(const Map& map, const Question& question, const Execution& execution) {
  if (question.part != 1 && question.part != 2) throw std::invalid_argument("the part is 1 or 2");
  const auto cells = right_cells(map, execution);
  const auto& right = cells[question.part];
  const auto& other = cells[3 - question.part];

  Diagnosis diagnosis{puzzle_of(map), question};
  if (right && question.reveal) diagnosis.right_answer = right->count();
  if (right && right->count() == question.answer) return diagnosis;
  diagnosis.is_other_part = other && other->count() == question.answer;
  if (!right) {
    diagnosis.verdict = Verdict::no_answer;
    return diagnosis;
  }
  diagnosis.verdict = question.answer > right->count() ? Verdict::too_high : Verdict::too_low;

  // If the guard loops already, even the model with no mistake is wrong, as it tries only her
  // route. Its number says nothing about any mistake.
  const std::optional<Outcome> plain = Suspect{}.run(map, question.part);
  if (plain && plain->gives(question.answer)) return diagnosis;

  try_suspects(map, *right, single_suspects(diagnosis.puzzle), execution, diagnosis);
  if (diagnosis.matches.empty()) {
    try_suspects(map, *right, common_pairs(diagnosis.puzzle), execution, diagnosis);
  }
  return diagnosis;
}

std::string_view to_string(Verdict verdict) {
  switch (verdict) {
    case Verdict::correct:
      return "correct";
    case Verdict::too_high:
      return "too-high";
    case Verdict::too_low:
      return "too-low";
    case Verdict::no_answer:
      break;
  }
  return "no-answer";
}

}  // namespace gridfate::diagnose
