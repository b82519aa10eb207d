#include "check/reduction.hpp"

#include <algorithm>
#include <utility>

namespace gridfate::diagnose {
namespace {

// In runs on a small map. A hang or a large map counts as several.
constexpr int shrinking_budget = 600;

int cost_of(const Observation& seen) {
  if (seen.reply.ending == Ending::hangs) return 15;
  return is_laborious(seen.map) ? 2 : 1;
}

// A crash or a hang must not slip into the trip that even a right solver may have on a sliver.
int least_side_for(const Failure& failure, const Plan& plan, const Evidence& evidence) {
  if (plan.size) return max_side;
  if (failure.fault.ending == Ending::answers) return 1;
  return evidence.predicts(failure.seen.map, failure.fault) ? 2 : 3;
}

// Shrinking may end on a larger map than need be, so the mistakes' witnesses are shrunk too.
Shrinker shrunk_by_model(const Failure& failure, const Plan& plan, const Evidence& evidence) {
  const int least = least_side_for(failure, plan, evidence);
  const auto shrunk = [&](const Map& map) {
    Shrinker shrinker(map, least);
    while (shrinker.candidate())
      shrinker.tell(evidence.predicts(*shrinker.candidate(), failure.fault));
    return shrinker;
  };
  Shrinker best = shrunk(failure.seen.map);
  for (const Mistake* mistake : failure.naming.mistakes) {
    const Map witness = parse_map(plan.puzzle, mistake->witness);
    const bool will_do = least_side(witness) >= least && shape_of(witness) == Shape::usual &&
                         evidence.predicts(witness, failure.fault);
    if (will_do && bulk_of(witness) < bulk_of(best.best())) best = shrunk(witness);
  }
  return best;
}

}  // namespace

Reduction::Reduction(Failure failure, const Plan& plan, const Evidence& evidence, bool may_ask)
    : failure_(std::move(failure)),
      by_hand_(plan.by_hand),
      held_(plan.size.has_value()),
      shrinker_(failure_.seen.map, least_side_for(failure_, plan, evidence)),
      budget_(shrinking_budget) {
  if (!evidence.predicts(failure_.seen.map, failure_.fault)) {
    shrink();
    return;
  }
  const Shrinker by_model = shrunk_by_model(failure_, plan, evidence);
  model_is_minimal_ = by_model.is_minimal();
  if (by_model.best() == failure_.seen.map) {
    failure_.minimal = model_is_minimal_;
  } else if (may_ask) {
    step_ = Step::trying_the_model;
    request_ = request_for(by_model.best(), Wait::brief);
  }
}

void Reduction::shrink() {
  request_.reset();
  if (shrinker_.candidate() && budget_ > 0) {
    const Map& map = *shrinker_.candidate();
    constexpr int most_quick_cells = 900;
    const bool quick = !is_laborious(map) && (held_ || size_of(map).area() <= most_quick_cells);
    request_ = request_for(
        map, quick || failure_.fault.ending == Ending::hangs ? Wait::brief : Wait::ample);
    return;
  }
  failure_.minimal = shrinker_.is_minimal();
  if (!sure_hang_) return;
  step_ = Step::making_sure;
  request_ = request_for(failure_.seen.map, Wait::sure);
}

void Reduction::tell(Observation seen, std::optional<Fault> fault) {
  const bool fails = fault == failure_.fault;
  budget_ -= cost_of(seen);
  if (step_ == Step::making_sure) {
    if (!fails) failure_ = sure_hang_.value();
    request_.reset();
    return;
  }
  if (fails && fault->ending == Ending::hangs && !by_hand_ && !sure_hang_) sure_hang_ = failure_;
  if (fails) failure_.seen = std::move(seen);
  if (step_ == Step::trying_the_model && fails) {
    failure_.minimal = model_is_minimal_;
    request_.reset();
    return;
  }
  if (std::exchange(step_, Step::shrinking) == Step::shrinking) shrinker_.tell(fails);
  shrink();
}

}  // namespace gridfate::diagnose
