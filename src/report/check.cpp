#include "report/check.hpp"

#include <array>
#include <string>

#include "report/drawing.hpp"

namespace gridfate::diagnose {
namespace {

using Kind = Paragraph::Kind;

std::string dimensions(Size size) {
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

void quote(const std::string& lead, const std::string& output, Paragraphs& out) {
  if (output.empty()) return;
  out.push_back({Kind::detail, lead});
  out.push_back({Kind::picture, output});
}

std::string headline(const Failure& failure) {
  const auto& [ending, got, exit, output] = failure.seen.reply;
  if (ending == Ending::crashes) return exit.empty() ? "Crash." : "Crash (" + exit + ").";
  if (ending == Ending::hangs) return "Time-out: the solver did not finish.";
  const int part = failure.fault.part;
  return "Wrong answer in part " + std::to_string(part) + ": expected " +
         std::to_string(failure.seen.right[part].value()) + ", got " +
         (got[part] ? std::to_string(*got[part]) : "no number") + ".";
}

void describe_map(const Findings& findings, const Failure& failure, Paragraphs& out) {
  const Observation& seen = failure.seen;
  std::string lead = "On this " + dimensions(size_of(seen.map)) + " map";
  if (failure.minimal) lead += ", from which nothing more can be taken";
  if (failure.fault.part == 0 && !seen.slow) {
    lead += " (the answers are " + std::to_string(seen.right[1].value()) + " and " +
            std::to_string(seen.right[2].value()) + ")";
  }
  const std::optional<Window> window = window_on(seen.map);
  if (!window) {
    out.push_back(
        {Kind::statement, "The map is " + dimensions(size_of(seen.map)) + ", too large to draw."});
    return;
  }
  if (window->size != size_of(seen.map)) {
    const Cell first = window->first;
    lead += ", which is all floor but for rows " + std::to_string(first.row) + " to " +
            std::to_string(first.row + window->size.height - 1) + " of columns " +
            std::to_string(first.col) + " to " +
            std::to_string(first.col + window->size.width - 1) + ", counted from 0";
  }
  const int last_part = findings.parts.empty() ? 2 : findings.parts.back();
  out.push_back({Kind::statement, lead + ":"});
  out.push_back(
      {Kind::picture,
       draw_solution(seen.map, *window, failure.fault.part != 0 ? failure.fault.part : last_part)});
}

void describe_naming(const Naming& naming, Paragraphs& out) {
  const auto introduce = [&](const std::string& text, const Mistakes& mistakes) {
    if (mistakes.empty()) return;
    out.push_back({Kind::statement, text});
    for (const Mistake* mistake : mistakes) append(out, describe(*mistake));
  };
  introduce(std::string("What the solver does, here and on the other maps, matches ") +
                (naming.mistakes.size() > 1 ? "these together" : "the following") +
                ". That is evidence, not proof.",
            naming.mistakes);
  introduce("The maps that were tried cannot tell that from:", naming.alike);
  if (naming.resembles) {
    introduce(
        "No known mistake matches exactly, but on most maps the solver acts as if it had this one:",
        {naming.resembles});
  } else if (naming.mistakes.empty()) {
    out.push_back({Kind::statement, "No known mistake matches what the solver does."});
  }
}

std::string results_sentence(const Findings& findings) {
  constexpr std::array words{"passed",   "wrong answer", "crash",
                             "time-out", "missing",      "not tested"};
  std::string text;
  for (const int part : {1, 2}) {
    if (!findings.results[part]) continue;
    text += "Part " + std::to_string(part) + ": " +
            words.at(static_cast<std::size_t>(*findings.results[part])) + ". ";
  }
  return text;
}

}  // namespace

std::vector<std::string> remarks(const Findings& findings) {
  std::vector<std::string> lines;
  if (findings.failure && findings.failure->shape != Shape::usual) {
    lines.push_back(
        "This failure needs an unusual shape: " + std::string(describe(findings.failure->shape)) +
        ". None was found on maps shaped like real inputs, so it may not be why your "
        "answer is rejected.");
  }
  if (!findings.finished && !findings.unusable) {
    lines.emplace_back(findings.failure
                           ? "The check was stopped early, so a smaller map may fail too."
                           : "The check was stopped early, so a fault may have been missed.");
  }
  if (findings.slow) {
    lines.emplace_back(
        "Slow: the puzzle-size map was not finished in time, so its answers were not checked.");
  }
  if (findings.size) {
    lines.push_back("The maps were kept to " + dimensions(*findings.size) +
                    ", the size that the solver needs.");
  }
  if (!findings.assumptions.empty()) {
    lines.push_back("The solver fails on what no real input has: " + listed(findings.assumptions) +
                    ".");
  }
  lines.insert(lines.end(), findings.notes.begin(), findings.notes.end());
  return lines;
}

Paragraphs describe(const Findings& findings) {
  Paragraphs out;
  const auto say = [&](const std::string& text) { out.push_back({Kind::statement, text}); };
  if (findings.unusable) {
    say("Not tested. " + findings.unusable->cause);
    quote("Its output ends:", findings.unusable->output, out);
  } else if (findings.failure) {
    say(headline(*findings.failure));
    quote("Its output ends:", findings.failure->seen.reply.output, out);
    describe_map(findings, *findings.failure, out);
    if (!findings.failure->seen.slow) describe_naming(findings.failure->naming, out);
  } else if (findings.verdict == Result::passed) {
    say("Passed: no fault found in " +
        (findings.parts.size() == 2 ? "parts 1 and 2"
                                    : "part " + std::to_string(findings.parts.at(0))) +
        ".");
  } else {
    say("Failed: one part is missing from the output.");
  }
  for (const std::string& line : remarks(findings)) say(line);
  if (!findings.unusable) {
    say(results_sentence(findings) + "Tried " + std::to_string(findings.runs) +
        (findings.runs == 1 ? " map" : " maps") + ", with seed " + std::to_string(findings.seed) +
        ".");
  }
  return out;
}

std::string_view to_string(Result result) {
  constexpr std::array names{"passed", "wrong-answer", "crash", "timeout", "missing", "unusable"};
  return names.at(static_cast<std::size_t>(result));
}

}  // namespace gridfate::diagnose
