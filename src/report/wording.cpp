#include "report/wording.hpp"

#include <algorithm>
#include <cstddef>

namespace gridfate::diagnose {
namespace {

using Kind = Paragraph::Kind;

std::string verdict_sentences(const Diagnosis& diagnosis) {
  const std::string answer = std::to_string(diagnosis.question.answer);
  const std::string part = "part " + std::to_string(diagnosis.question.part);
  if (diagnosis.verdict == Verdict::correct) return answer + " is correct for " + part + ".";
  if (diagnosis.verdict == Verdict::no_answer) {
    return "This map has no answer for " + part +
           ", as its seats never settle. Real inputs do, so check that it was copied whole.";
  }
  std::string text = answer + " is too " +
                     (diagnosis.verdict == Verdict::too_high ? "high" : "low") + " for " + part;
  if (diagnosis.right_answer) {
    text += ": the right answer is " + std::to_string(*diagnosis.right_answer);
  }
  return text + ".";
}

std::string witness_sentence(const Mistake& mistake, const Map& witness) {
  const int part = mistake.witness_part;
  const Outcome outcome = model_of(witness)->run(mistake.forms.front(), part).value();
  std::string fault = "gives " + std::to_string(outcome.cells.size());
  if (outcome.ending != Ending::answers) {
    fault = outcome.ending == Ending::hangs ? "hangs" : "crashes";
  }
  return "Try your solver on this map. Part " + std::to_string(part) + " is " +
         std::to_string(right_answers(witness)[part].value()) + ", but with this mistake it " +
         fault + ":";
}

std::string first_few(const std::vector<Cell>& cells) {
  std::string text;
  for (std::size_t i = 0; i < std::min(cells.size(), few_cells); ++i) {
    text += " (" + std::to_string(cells[i].row) + "," + std::to_string(cells[i].col) + ")";
  }
  return text;
}

void describe_match(Puzzle puzzle, const Match& match, Paragraphs& out) {
  if (match.mistakes.size() > 1) {
    out.push_back({Kind::statement, listed(ids_of(match.mistakes)) + " together:"});
  }
  for (const Mistake* mistake : match.mistakes) {
    for (const Paragraph& paragraph : describe(*mistake)) out.push_back(paragraph);
    const Map witness = parse_map(puzzle, mistake->witness);
    out.push_back({Kind::detail, witness_sentence(*mistake, witness)});
    out.push_back({Kind::picture, text_of(witness)});
  }
  const std::string lead = "On your map, the first cells (row,column from 0) ";
  if (!match.added.empty()) {
    out.push_back({Kind::detail, lead + "that get added:" + first_few(match.added)});
  }
  if (!match.missed.empty()) {
    out.push_back({Kind::detail, lead + "that get missed:" + first_few(match.missed)});
  }
}

}  // namespace

Paragraphs describe(const Diagnosis& diagnosis) {
  Paragraphs out{{Kind::statement, verdict_sentences(diagnosis)}};
  const auto say = [&](const std::string& text) { out.push_back({Kind::statement, text}); };
  if (diagnosis.is_other_part) {
    say("It is the right answer for part " + std::to_string(3 - diagnosis.question.part) +
        ". Were the parts mixed up?");
  }
  if (diagnosis.verdict == Verdict::correct || diagnosis.verdict == Verdict::no_answer) return out;

  const bool none_tried = diagnosis.left_out.size() == catalogue(diagnosis.puzzle).size();
  if (!diagnosis.matches.empty()) {
    say(std::string(diagnosis.matches.size() == 1 ? "The following" : "Each of the following") +
        " gives exactly that number on this map. That is evidence, not proof.");
  } else if (!none_tried && !diagnosis.is_other_part) {
    say("None of the mistakes that were tried gives that number on this map.");
  }
  for (const Match& match : diagnosis.matches) describe_match(diagnosis.puzzle, match, out);

  if (none_tried) {
    say("This map is too large for the models of the known mistakes, so all were left out.");
  } else if (!diagnosis.left_out.empty()) {
    say("Left out, as this map is too large for their models: " +
        listed(ids_of(diagnosis.left_out)) + ".");
  }
  if (diagnosis.matches.empty() && !diagnosis.is_other_part) {
    say("To find a small map on which your solver fails, run:");
    out.push_back({Kind::picture, "gridfate check " + std::string(to_string(diagnosis.puzzle)) +
                                      " --file input.txt -- YOUR COMMAND\n"});
  }
  return out;
}

Paragraphs describe(const Mistake& mistake) {
  return {{Kind::statement, std::string(mistake.id)},
          {Kind::detail, std::string(mistake.explanation)},
          {Kind::detail, "Fix: " + std::string(mistake.fix)}};
}

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? " and " : ", ";
    text += items[i];
  }
  return text;
}

std::vector<std::string> ids_of(const std::vector<const Mistake*>& mistakes) {
  std::vector<std::string> ids;
  ids.reserve(mistakes.size());
  for (const Mistake* mistake : mistakes) ids.emplace_back(mistake->id);
  return ids;
}

}  // namespace gridfate::diagnose
