#include "runner/lesson.hpp"

#include <algorithm>
#include <utility>

#include "check/samples.hpp"
#include "runner/advice.hpp"

namespace gridfate::cli {
namespace {

using namespace diagnose;

// Some languages print to standard error unless they are told not to.
const std::string& output_of(const Run& run) {
  return run.output.empty() && run.ending == Ending::answers ? run.errors : run.output;
}

bool crashes(const Run& run) {
  return run.ending == Ending::crashes;
}

bool mentions_an_assertion(const Run& run) {
  return run.errors.find("ssert") != std::string::npos;
}

void set_manner(const Pupil& pupil, const Manner& manner) {
  pupil.solver.set_python_asserts(!manner.skips_asserts);
  if (!pupil.first.input) pupil.solver.set_final_newline(!manner.drops_final_newline);
}

// The size that a solver has fixed in it, if it has one.
Size likely_size(const Pupil& pupil) {
  for (const std::optional<Map>& map : {pupil.first.input, pupil.options.plan.own_input}) {
    if (map && least_side(*map) >= least_held_side && size_of(*map).area() <= max_model_cells) {
      return size_of(*map);
    }
  }
  return real_size(pupil.options.plan.puzzle);
}

}  // namespace

Run Pupil::run(const Request& request) const {
  return limits.run_within(request.wait, [&](Seconds limit) { return solver.run(request, limit); });
}

Lesson::Lesson(const Pupil& pupil, Manner manner)
    : pupil_(&pupil),
      manner_(manner),
      maps_(Sampler(pupil.options.plan.puzzle, pupil.options.plan.seed).telling_maps(manner.size)) {
  set_manner(pupil, manner);
  // A size that is only being tried out is not worth a long wait, nor is it to set the pace.
  const bool trying_a_size = manner.size != pupil.options.plan.size;
  int hangs = 0;
  for (const Map& map : maps_) {
    const Wait wait = hangs == 0 ? Wait::sure : Wait::brief;
    runs_.push_back(pupil.run(request_for(map, trying_a_size ? Wait::ample : wait)));
    hangs += runs_.back().ending == Ending::hangs ? 1 : 0;
    const auto is_mute = [](const Run& run) { return crashes(run) && run.output.empty(); };
    const bool hopeless = runs_.size() >= 3 && std::ranges::all_of(runs_, is_mute);
    if (hopeless || hangs == (trying_a_size ? 1 : 2)) break;
  }
  const bool always_errs = std::ranges::all_of(runs_, crashes);
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    if (runs_[i].ending == Ending::answers || (always_errs && !runs_[i].output.empty())) {
      samples_.push_back({maps_[i], output_of(runs_[i])});
    }
  }
  find_answers();

  // It may be asserting its accepted answer, or leaving its exit status to chance.
  const Run& last = runs_.back();
  errs_harmlessly_ =
      always_errs && !parts_.empty() &&
      (parts_.size() == 2 || pupil.options.plan.only_part || mentions_an_assertion(last) ||
       lacks_something(last) || (last.errors.empty() && !last.by_signal) ||
       (pupil.first.input && pupil.first.run.ending == Ending::answers));
}

void Lesson::find_answers() {
  const std::optional<int> only_part = pupil_->options.plan.only_part;
  if (!pupil_->pattern) finder_.emplace(samples_, only_part);
  conclusive_ = true;
  for (const int part : {1, 2}) {
    if (only_part.value_or(part) != part) continue;
    std::vector<std::int64_t> answers;
    bool found = false;
    for (const Sample& sample : samples_) {
      const std::optional<std::int64_t> answer = read(sample.output)[part];
      found = found || answer.has_value();
      answers.push_back(answer.value_or(-2));
    }
    if (!found) continue;
    parts_.push_back(part);
    const double plausibility = Plausibility(samples_, part).of(answers);
    merit_ +=
        plausibility * static_cast<double>(samples_.size()) / static_cast<double>(maps_.size());
    conclusive_ = conclusive_ && plausibility == 1;
  }
  conclusive_ = conclusive_ && !parts_.empty();
}

Answers Lesson::read(const std::string& output) const {
  if (pupil_->pattern) return pupil_->pattern->read(output);
  return finder_->read(output);
}

Reply Lesson::reply_of(const Run& run) const {
  if (run.ending == Ending::hangs) return {Ending::hangs};
  Reply reply{.got = read(output_of(run))};
  const auto is_there = [&](int part) { return reply.got[part].has_value(); };
  if (!crashes(run) || (errs_harmlessly_ && std::ranges::all_of(parts_, is_there))) return reply;
  return {Ending::crashes, reply.got, run.exit, last_words(run)};
}

std::vector<Observation> Lesson::observations() const {
  std::vector<Observation> all;
  all.reserve(runs_.size());
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    all.push_back({maps_[i], right_answers(maps_[i]), reply_of(runs_[i])});
  }
  return all;
}

Lesson best_lesson(const Pupil& pupil) {
  Lesson best(pupil, {.size = pupil.options.plan.size});
  const auto attempt = [&](auto change) {
    constexpr double clearly_better = 0.1;
    Manner manner = best.manner();
    change(manner);
    Lesson other(pupil, manner);
    if (other.merit() > best.merit() + clearly_better) best = std::move(other);
  };
  const auto asserts_in_python = [&] {
    return std::ranges::all_of(best.runs(), [](const Run& run) {
      return run.errors.find("AssertionError") != std::string::npos;
    });
  };
  if (asserts_in_python()) attempt([](Manner& manner) { manner.skips_asserts = true; });
  if (!best.is_conclusive() && !pupil.first.input) {
    attempt([](Manner& manner) { manner.drops_final_newline = true; });
  }
  const bool always_hangs =
      best.runs().front().ending == Ending::hangs && pupil.first.run.ending == Ending::hangs;
  if (!best.is_conclusive() && !best.manner().size && !always_hangs) {
    attempt([&](Manner& manner) { manner.size = likely_size(pupil); });
    if (best.manner().size) {
      for (const Run& run : best.runs()) pupil.limits.learn(run.time);
    }
  }
  set_manner(pupil, best.manner());
  return best;
}

}  // namespace gridfate::cli
