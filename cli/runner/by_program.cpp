#include "runner/by_program.hpp"

#include <algorithm>
#include <utility>

#include "check/examination.hpp"
#include "console.hpp"
#include "runner/advice.hpp"
#include "runner/lesson.hpp"

namespace gridfate::cli {
namespace {

using namespace diagnose;

constexpr const char* pattern_advice =
    R"(If it does read the map, point to the answer, as in: --part 2 --pattern 'loops: (\d+)')";

Findings unusable(const Plan& plan, Unusable why, std::vector<std::string> advice) {
  Findings findings{.verdict = Result::unusable,
                    .unusable = std::move(why),
                    .seed = plan.seed,
                    .notes = std::move(advice)};
  for (const int part : {1, 2}) {
    if (plan.only_part.value_or(part) == part) findings.results[part] = Result::missing;
  }
  return findings;
}

// For a solver that has not given an answer on any map.
Findings explain_silence(const Pupil& pupil, const Lesson& lesson) {
  const Plan& plan = pupil.options.plan;
  const Run& last = lesson.runs().back();
  const std::vector<Sample>& samples = lesson.samples();
  std::vector<std::string> advice = advice_on_input(last);
  std::string cause;
  if (last.ending == Ending::answers) {
    const bool same =
        std::ranges::count(samples, samples[0].output, &Sample::output) == std::ssize(samples);
    const std::string answer =
        plan.only_part ? "answer to part " + std::to_string(*plan.only_part) : "answer";
    cause = pupil.pattern ? "The --pattern finds no " + answer + " in the solver's output."
                          : "No " + answer + " that follows the map is in the solver's output.";
    if (same) cause = "The solver prints the same whatever map it is offered.";
    advice.emplace_back(pattern_advice);
  } else if (pupil.first.input && pupil.first.run.ending == Ending::answers) {
    cause = "The solver works on its own input, but stops on every other map (" + last.exit + ").";
    advice = {"Look for something of that input in its code, such as the start or an answer."};
  } else if (lacks_something(last)) {
    cause = "The solver stops on every map, as if a file or argument were missing.";
  } else {
    cause = "The solver stops on every map (" + last.exit + ").";
    advice = {
        "Make it run to its end first. If it needs maps of one size, give that with --size WxH."};
  }
  if (pupil.solver.copy_is_partial()) {
    advice.emplace_back("The folder was too large to copy whole. Try from a smaller one.");
  }
  return unusable(plan, {cause, last_words(last)}, advice);
}

// With no pace to go by, each further run would be a long wait.
Findings always_hangs(const Pupil& pupil, const Lesson& lesson) {
  const Observation seen = lesson.observations().front();
  Findings findings = unusable(pupil.options.plan, {}, advice_on_input(lesson.runs().front()));
  findings.verdict = Result::timeout;
  findings.unusable.reset();
  findings.failure = Failure{seen, {Ending::hangs}};
  findings.runs = static_cast<int>(lesson.runs().size());
  for (std::optional<Result>& result : findings.results.values) {
    if (result) result = Result::timeout;
  }
  return findings;
}

Findings examine(const Pupil& pupil, const Lesson& lesson, ProgressLine& progress) {
  Plan plan = pupil.options.plan;
  plan.parts = lesson.parts();
  plan.size = lesson.manner().size;
  std::vector<Observation> earlier = lesson.observations();
  const auto& [run, input, file, is_embedded] = pupil.first;
  const std::optional<Shape> shape = input ? shape_of(*input) : std::nullopt;
  if (!plan.own_input && shape && *shape <= Shape::square_hall && least_side(*input) >= 40 &&
      plan.size.value_or(size_of(*input)) == size_of(*input)) {
    plan.own_input = input;
    if (run.ending == Ending::answers) {
      earlier.push_back({*input, right_answers(*input), lesson.reply_of(run)});
    }
  }
  Examination examination(plan, earlier);
  for (int runs = 0; examination.next_question(); ++runs) {
    progress.show({.unit = "maps tried", .done = runs});
    examination.tell(lesson.reply_of(pupil.run(*examination.next_question())));
  }
  return examination.report();
}

void add_notes(const Pupil& pupil, const Lesson& lesson, Findings& findings) {
  std::vector<std::string>& notes = findings.notes;
  if (findings.slow) notes.emplace_back("To wait for the puzzle-size map, add --timeout SECONDS.");
  if (lesson.parts().size() == 1 && !pupil.options.plan.only_part) {
    notes.push_back(
        "Only part " + std::to_string(lesson.parts().front()) +
        " was found in the output. If the other is there too, --pattern can point to it.");
  }
  if (lesson.errs_harmlessly()) {
    notes.push_back("On every map the solver ends in an error (" + lesson.runs().back().exit +
                    ") after it has answered. That was not held against it.");
  }
  if (lesson.manner().skips_asserts) {
    notes.emplace_back("An assert fails on every map, so Python was told to skip them.");
  }
  if (const std::optional<std::string>& file = pupil.first.file) {
    notes.push_back((pupil.first.is_embedded ? "The map is pasted into " : "The solver reads ") +
                    printable(*file) + ". The maps went into a copy of that file.");
  }
}

Findings check(const SolverOptions& options) {
  std::optional<Pattern> pattern;
  if (options.pattern) pattern.emplace(*options.pattern, options.plan.only_part);
  ProgressLine progress("check");
  Solver solver(options.command);
  const FirstRun first = first_run(solver, options);
  TimeLimits limits(options.timeout, options.plan.strict);
  if (first.run.ending == Ending::answers) limits.learn(first.run.time);
  const Pupil pupil{solver, options, first, limits, pattern};
  const Lesson lesson = best_lesson(pupil);

  const auto all_end = [&](Ending ending) {
    return std::ranges::count(lesson.runs(), ending, &Run::ending) == std::ssize(lesson.runs());
  };
  if (all_end(Ending::hangs)) return always_hangs(pupil, lesson);
  const bool silent = lesson.parts().empty();
  if (silent && (all_end(Ending::answers) || all_end(Ending::crashes))) {
    return explain_silence(pupil, lesson);
  }
  Findings findings = examine(pupil, lesson, progress);
  if (silent && !findings.failure) return explain_silence(pupil, lesson);
  add_notes(pupil, lesson, findings);
  return findings;
}

}  // namespace

Findings check_program(const SolverOptions& options) {
  try {
    return check(options);
  } catch (const CannotStart& failure) {
    const std::string& program = options.command.front();
    return unusable(options.plan,
                    {"Cannot start " + printable(program) + ": " + failure.code().message() + "."},
                    {printable(advice_on(failure, program))});
  }
}

}  // namespace gridfate::cli
