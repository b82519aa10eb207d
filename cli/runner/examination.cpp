#include "runner/examination.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "check/answer_finder.hpp"
#include "check/shrink.hpp"
#include "console.hpp"
#include "gridfate/generate.hpp"
#include "os/interrupt.hpp"
#include "runner/pattern.hpp"
#include "runner/solver.hpp"
#include "runner/time_limits.hpp"

namespace gridfate::cli {
namespace {

using namespace diagnose;
using namespace std::chrono_literals;

constexpr int random_maps = 100;
constexpr int random_unusual_maps = 20;
// How far a survey goes once it has a failure.
constexpr std::size_t evidence_maps = 60;
constexpr auto evidence_time = 3s;
// In bytes: a hall of 90 by 90.
constexpr std::uintmax_t smallest_real_input = 8100;

// Whether a crash's message says that the solver lacks its input or a part of itself.
bool lacks_something(const std::string& errors) {
  const auto signs = {"No such file", "NoSuchFile", "FileNotFound",  "ENOENT", "No module named",
                      "no such file", "argv[",      "Cannot find m", "usage:", "Usage:"};
  return std::ranges::any_of(
      signs, [&](const char* sign) { return errors.find(sign) != std::string::npos; });
}

Map puzzle_size_map(const CheckPlan& plan) {
  if (plan.own_input) return *plan.own_input;
  if (plan.puzzle == Puzzle::seats) return generate_seats({.seed = plan.seed});
  return generate_patrol({.seed = plan.seed});
}

class Examiner {
 public:
  explicit Examiner(const CheckPlan& plan)
      : plan_(&plan),
        solver_(plan.command, plan.file),
        sampler_(plan.puzzle, plan.seed),
        limits_(plan.timeout) {
    if (plan.pattern) pattern_.emplace(*plan.pattern, plan.part);
  }

  Findings run() {
    try {
      learn();
      if (!findings_.unusable) search();
    } catch (const CannotStart& cause) {
      findings_.unusable = {
          .cause = "Cannot start " + plan_->command.front() + ": " + cause.what() + ".",
          .started = false};
    }
    if (findings_.never_answered || findings_.unusable) {
      findings_.likely_input = solver_.likely_input(plan_->puzzle);
    }
    findings_.copy_is_partial = solver_.copy_is_partial();
    return std::move(findings_);
  }

 private:
  enum class Patience : std::uint8_t { one_run, confirm_time_out };

  Run offer(const std::string& text, Seconds limit) {
    progress_.show({.unit = "maps tried", .done = findings_.maps_tried++});
    return solver_.run(text, limit);
  }

  Run offer(const Map& map, const std::string& text, Patience patience) {
    Run run = offer(text, limits_.first_try(map));
    if (run.ending == Ending::hangs && patience == Patience::confirm_time_out) {
      run = solver_.run(text, limits_.second_try(map));
    }
    if (run.ending != Ending::hangs) limits_.learn(map, run.time);
    return run;
  }

  Observation observe(const Map& map, const Run& run) {
    Observation seen{map, right_answers(map), run.ending, {}, run.exit, run.errors};
    if (run.ending != Ending::answers) return seen;
    findings_.never_answered = false;
    for (const int part : findings_.parts) {
      seen.got[part] = pattern_ ? pattern_->read(run.output)[part]
                                : finder_->read(run.output, part, *seen.right[part]);
    }
    return seen;
  }

  Observation observe(const Map& map, Patience patience) {
    return observe(map, offer(map, text_of(map), patience));
  }

  bool fails(const Observation& seen) const { return seen.fails(findings_.parts); }

  // The failure to report: on a usual map, of the commoner kind, and small. A time-out comes last,
  // as it is slow to shrink.
  const Observation* clearest_failure() const {
    const auto rank = [&](const Observation& seen) {
      const auto alike = std::ranges::count_if(seen_, [&](const Observation& other) {
        return other.ending == seen.ending && fails(other);
      });
      return std::tuple(!fails(seen), shape_of(seen.map) != Shape::usual,
                        seen.ending == Ending::hangs, -alike, seen.wrong_part(findings_.parts),
                        size_of(seen.map).area());
    };
    const auto best = std::ranges::min_element(seen_, {}, rank);
    return best != seen_.end() && fails(*best) ? &*best : nullptr;
  }

  bool fails_on(Shape shape) const {
    return std::ranges::any_of(
        seen_, [&](const Observation& seen) { return fails(seen) && shape_of(seen.map) == shape; });
  }

  void learn() {
    const std::vector<Map> maps = sampler_.telling_maps();
    std::vector<Run> runs;
    std::vector<Sample> samples;
    for (const Map& map : maps) {
      const Run& run = runs.emplace_back(offer(map, text_of(map), Patience::confirm_time_out));
      if (run.ending == Ending::answers) samples.push_back({map, run.output});
      if (run.ending == Ending::hangs) break;
    }
    finder_.emplace(samples, plan_->part);
    for (const int part : {1, 2}) {
      const auto matches = [&](const Sample& sample) {
        return pattern_->read(sample.output)[part].has_value();
      };
      const bool found = pattern_ ? std::ranges::any_of(samples, matches) : finder_->knows(part);
      if (found && plan_->part.value_or(part) == part) findings_.parts.push_back(part);
    }
    for (std::size_t i = 0; i < runs.size(); ++i) seen_.push_back(observe(maps[i], runs[i]));
    findings_.unusable = why_unusable(samples, runs);
  }

  std::optional<Unusable> why_unusable(const std::vector<Sample>& samples,
                                       const std::vector<Run>& runs) const {
    const Run& last = runs.back();
    if (samples.empty()) {
      if (last.ending == Ending::crashes && lacks_something(last.errors)) {
        return Unusable{"The solver stops on every map, as if a file or argument were missing.",
                        last.errors};
      }
      // It may be busy with the real input, if one lies beside it.
      const bool ignores_map = !last.read_input && !solver_.is_offered_a_file();
      const auto input = solver_.likely_input(plan_->puzzle);
      if (last.ending == Ending::hangs && ignores_map && input &&
          std::filesystem::file_size(*input) >= smallest_real_input) {
        return Unusable{"The solver ran out of time without reading the map that it was offered."};
      }
      return std::nullopt;
    }
    const std::string& output = samples.back().output;
    if (samples.size() == runs.size() && samples.front().output == output) {
      const auto is_same = [&](const Sample& sample) { return sample.output == output; };
      if (std::ranges::all_of(samples, is_same)) {
        return Unusable{"The solver prints the same whatever map it is offered.", output};
      }
    }
    if (!findings_.parts.empty() || samples.size() < runs.size()) return std::nullopt;
    const std::string answer =
        plan_->part ? "answer to part " + std::to_string(*plan_->part) : "answer";
    return Unusable{pattern_ ? "The --pattern finds no " + answer + " in the solver's output."
                             : "No " + answer + " that follows the map is in the solver's output.",
                    output};
  }

  // Tries the witnesses of this shape, and then random maps. After a failure it goes on for a
  // little, as each further run is evidence for or against a name.
  void survey(Shape shape, int count) {
    std::vector<Map> maps;
    for (const Mistake& mistake : catalogue(plan_->puzzle)) {
      Map witness = parse_map(plan_->puzzle, mistake.witness);
      if (shape_of(witness) == shape) maps.push_back(std::move(witness));
    }
    const std::size_t witnesses = maps.size();
    for (int i = 0; i < count; ++i) maps.push_back(sampler_.draw(shape, 3 + i % 12));

    auto deadline = Clock::now() + count * 60ms;
    bool failed = fails_on(shape);
    if (failed) deadline = Clock::now() + evidence_time;
    for (std::size_t i = 0; i < maps.size(); ++i) {
      if ((failed || i >= witnesses) && Clock::now() > deadline) return;
      if (failed && i >= evidence_maps) return;
      const Observation& seen = seen_.emplace_back(
          observe(maps[i], failed ? Patience::one_run : Patience::confirm_time_out));
      if (failed || !fails(seen)) continue;
      failed = true;
      deadline = Clock::now() + (seen.ending == Ending::hangs ? evidence_time / 2 : evidence_time);
    }
  }

  void try_puzzle_size() {
    const Map map = puzzle_size_map(*plan_);
    const Seconds limit = limits_.puzzle_size(/*failure_is_waiting=*/clearest_failure() != nullptr);
    const Run run = offer(text_of(map), limit);
    if (run.ending == Ending::hangs) {
      findings_.slow_after = limit;
    } else {
      seen_.push_back(observe(map, run));
    }
  }

  void try_ruled_out_maps() {
    const auto remark_if_fails = [&](const Map& map, const std::string& text,
                                     std::string_view what) {
      if (fails(observe(map, offer(map, text, Patience::confirm_time_out)))) {
        findings_.assumptions.emplace_back(what);
      }
    };
    const auto shapes = plan_->puzzle == Puzzle::seats
                            ? std::vector{Shape::occupied_start}
                            : std::vector{Shape::other_heading, Shape::looping_guard};
    for (const Shape shape : shapes) {
      const Map map = sampler_.draw(shape, 8);
      remark_if_fails(map, text_of(map), describe(shape));
    }
    const Map map = sampler_.draw(Shape::usual, 8);
    const std::string text = text_of(map);
    remark_if_fails(map, text.substr(0, text.size() - 1), "a file with no final newline");
    remark_if_fails(map, text + '\n', "a blank line after the map");
  }

  void search() {
    const bool only_hangs = findings_.never_answered && seen_.back().ending == Ending::hangs;
    if (!only_hangs) survey(Shape::usual, random_maps);
    if (!only_hangs && !fails_on(Shape::usual)) {
      survey(plan_->puzzle == Puzzle::seats ? Shape::square_hall : Shape::oblong_lab,
             random_unusual_maps);
      try_puzzle_size();
    }
    if (const Observation* failure = clearest_failure()) {
      findings_.failure = explain(*failure);
    } else {
      try_ruled_out_maps();
    }
  }

  Failure explain(const Observation& first) {
    Failure failure{first};
    const auto still_fails = [&](const Map& map) {
      Observation seen = observe(map, Patience::one_run);
      const bool same = seen.ending == first.ending &&
                        seen.wrong_part(findings_.parts) == first.wrong_part(findings_.parts);
      if (same) failure.seen = std::move(seen);
      return same;
    };
    const auto deadline = Clock::now() + TimeLimits::shrinking(first.map);
    const auto out_of_time = [&] {
      stop_if_interrupted();
      return Clock::now() > deadline;
    };
    failure.minimal = shrink(first.map, still_fails, out_of_time).minimal;

    // Only the first time-out has had its second run. If this one fails its own, that one stands.
    const auto hangs = [](const Observation& seen) { return seen.ending == Ending::hangs; };
    if (hangs(first)) {
      const Observation& confirmed = *std::ranges::find_if(seen_, hangs);
      if (failure.seen.map != confirmed.map &&
          !hangs(observe(failure.seen.map, Patience::one_run))) {
        failure = {confirmed};
      }
    }
    failure.mistakes = name_mistakes(failure.seen, seen_, findings_.parts);
    return failure;
  }

  const CheckPlan* plan_;
  Solver solver_;
  Sampler sampler_;
  TimeLimits limits_;
  std::optional<Pattern> pattern_;
  std::optional<AnswerFinder> finder_;
  ProgressLine progress_{"check"};
  std::vector<Observation> seen_;
  Findings findings_;
};

}  // namespace

Findings examine(const CheckPlan& plan) {
  const InterruptGuard guard;
  return Examiner(plan).run();
}

}  // namespace gridfate::cli
