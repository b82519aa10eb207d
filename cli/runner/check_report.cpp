#include "runner/check_report.hpp"

#include <algorithm>
#include <deque>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands/puzzle_io.hpp"
#include "console.hpp"
#include "report/drawing.hpp"

namespace gridfate::cli {
namespace {

using namespace diagnose;
using Kind = Paragraph::Kind;

constexpr int largest_drawn_side = 40;

// The last few lines of what a solver printed, short and printable.
std::string ending_of(const std::string& output) {
  constexpr std::size_t most_lines = 8;
  constexpr std::size_t most_bytes = 200;
  std::deque<std::string> lines;
  std::istringstream stream(output);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, most_bytes));
    if (lines.size() > most_lines) lines.pop_front();
  }
  std::string text;
  for (const std::string& line : lines) text += printable(line) + '\n';
  return text;
}

std::string_view verdict_of(const Findings& findings) {
  if (findings.unusable) return "unusable";
  if (!findings.failure) return "passed";
  const Ending ending = findings.failure->seen.ending;
  if (ending == Ending::answers) return "wrong-answer";
  return ending == Ending::crashes ? "crash" : "timeout";
}

// What to pass, for a solver that may not be getting the map.
std::vector<std::string> advice(const CheckPlan& plan, const Findings& findings) {
  if (findings.unusable && !findings.unusable->started) {
    return {
        "After --, give the program and its arguments as separate words, such as: -- python3 "
        "solver.py. There is no shell, so a program in this folder needs ./ before its name."};
  }
  std::vector<std::string> lines;
  const bool new_name = findings.likely_input && findings.likely_input != plan.file;
  lines.push_back(fmt::format(
      "The map is offered on standard input. If the solver opens a fixed path, name it with --file "
      "NAME{}. If it takes the path as an argument, put {{}} there in the command.",
      new_name ? fmt::format(" (perhaps --file {})", *findings.likely_input) : ""));
  if (!findings.never_answered) {
    lines.emplace_back(
        R"(If it does read the map, point to the answer, as in: --part 2 --pattern 'loops: (\d+)')");
  }
  if (findings.copy_is_partial) {
    lines.emplace_back("The folder was too large to copy whole. Try from a smaller one.");
  }
  return lines;
}

// All that qualifies the verdict.
std::vector<std::string> notes(const CheckPlan& plan, const Findings& findings) {
  if (findings.unusable || findings.never_answered) return advice(plan, findings);
  std::vector<std::string> lines;
  if (findings.failure) {
    if (const Shape shape = *shape_of(findings.failure->seen.map); shape != Shape::usual) {
      lines.push_back(fmt::format(
          "This failure needs an unusual shape: {}. None was found on maps shaped like real "
          "inputs, so it may not be why your answer is rejected.",
          describe(shape)));
    }
  }
  if (findings.slow_after) {
    lines.push_back(fmt::format(
        "Slow: {} was not finished in {:g} s, so its answers were not checked. --timeout gives it "
        "longer.",
        plan.own_input ? "your input" : "the puzzle-size map", findings.slow_after->count()));
  }
  if (findings.parts.size() == 1 && !plan.part) {
    lines.push_back(fmt::format(
        "Only part {} was found in the output. If the other is there too, --pattern can point to "
        "it.",
        findings.parts.front()));
  }
  if (!findings.assumptions.empty()) {
    lines.push_back(
        fmt::format("It fails on what no real input has: {}.", listed(findings.assumptions)));
  }
  return lines;
}

void quote(const std::string& lead, const std::string& output, Paragraphs& out) {
  if (output.empty()) return;
  out.push_back({Kind::detail, lead});
  out.push_back({Kind::picture, ending_of(output)});
}

std::string headline(const Observation& seen, std::optional<int> part) {
  if (seen.ending == Ending::crashes) return fmt::format("Crash ({}).", seen.exit);
  if (seen.ending == Ending::hangs) return "Time-out: the solver did not finish, in two runs.";
  return fmt::format("Wrong answer in part {}: expected {}, got {}.", *part, *seen.right[*part],
                     seen.got[*part] ? std::to_string(*seen.got[*part]) : "no number");
}

void describe_failure(const Findings& findings, Paragraphs& out) {
  const auto& [seen, minimal, mistakes] = *findings.failure;
  const std::optional<int> part = seen.wrong_part(findings.parts);
  out.push_back({Kind::statement, headline(seen, part)});
  if (seen.ending == Ending::crashes) quote("Its error output ends:", seen.errors, out);

  const Size size = size_of(seen.map);
  std::string lead = fmt::format(
      "On this {}x{} map, {}", size.width, size.height,
      minimal ? "from which nothing more can be taken" : "shrunk as far as time allowed");
  if (!part) lead += fmt::format(" (the answers are {} and {})", *seen.right[1], *seen.right[2]);
  if (std::max(size.width, size.height) > largest_drawn_side) {
    out.push_back({Kind::statement, lead + ". It is too large to draw; --save writes it out."});
  } else {
    const int drawn = part.value_or(findings.parts.empty() ? 2 : findings.parts.back());
    out.push_back({Kind::statement, lead + ":"});
    out.push_back({Kind::picture, draw_solution(seen.map, drawn, text_columns - 4)});
  }

  out.push_back({Kind::statement, mistakes.empty()
                                      ? "No known mistake matches what the solver does."
                                      : "What the solver does, here and on other maps, matches the "
                                        "following. That is evidence, not proof."});
  for (const Mistake* mistake : mistakes) {
    for (const Paragraph& paragraph : describe(*mistake)) out.push_back(paragraph);
  }
}

}  // namespace

Paragraphs report_in_words(const CheckPlan& plan, const Findings& findings) {
  Paragraphs out;
  if (findings.unusable) {
    out.push_back({Kind::statement, "Not tested. " + findings.unusable->cause});
    quote("Its output ends:", findings.unusable->output, out);
  } else if (findings.failure) {
    describe_failure(findings, out);
  } else {
    const std::string parts = findings.parts.size() == 2
                                  ? "parts 1 and 2"
                                  : fmt::format("part {}", findings.parts.front());
    out.push_back({Kind::statement, fmt::format("Passed: no fault found in {}.", parts)});
  }
  for (const std::string& line : notes(plan, findings)) out.push_back({Kind::statement, line});
  if (!findings.unusable) {
    out.push_back({Kind::statement, fmt::format("Tried {}, with --seed {}.",
                                                counted(findings.maps_tried, "map"), plan.seed)});
  }
  return out;
}

std::string report_as_json(const CheckPlan& plan, const Findings& findings) {
  nlohmann::ordered_json json{{"verdict", verdict_of(findings)}};
  for (const char* key : {"map", "part", "expected", "got"}) json[key] = nullptr;
  json["mistakes"] = nlohmann::ordered_json::array();
  std::vector<std::string> lines = notes(plan, findings);
  if (findings.unusable) {
    lines.insert(lines.begin(), findings.unusable->cause);
    json["output"] = ending_of(findings.unusable->output);
  } else if (findings.failure) {
    const auto& [seen, minimal, mistakes] = *findings.failure;
    json["map"] = rows_of(seen.map);
    if (const std::optional<int> part = seen.wrong_part(findings.parts)) {
      json["part"] = *part;
      json["expected"] = *seen.right[*part];
      if (seen.got[*part]) json["got"] = *seen.got[*part];
    }
    json["mistakes"] = ids_of(mistakes);
    json["shape"] = to_string(*shape_of(seen.map));
    json["minimal"] = minimal;
    if (seen.ending == Ending::crashes) json["output"] = ending_of(seen.errors);
  }
  for (std::string& line : lines) line = printable(line);
  json["parts"] = findings.parts;
  json["slow"] = findings.slow_after.has_value();
  json["notes"] = lines;
  json["seed"] = plan.seed;
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace gridfate::cli
