#include "check/examination.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "check/samples.hpp"

namespace gridfate::diagnose {
namespace {

// By hand: the runs in which one known mistake is named, and in which a right solver passes.
constexpr int runs_to_name = 3;
constexpr int runs_to_pass = 5;
// The most runs that test suspects, by hand and otherwise.
constexpr int most_tests_by_hand = 4;
constexpr int most_tests = 10;

}  // namespace

void require_holdable(Size size) {
  if (std::min(size.width, size.height) < least_held_side || size.area() > max_model_cells) {
    throw std::invalid_argument("maps can be kept to a size with sides of " +
                                std::to_string(least_held_side) + " or more, and at most " +
                                std::to_string(max_model_cells) + " cells");
  }
}

Examination::Examination(Plan plan, const std::vector<Observation>& earlier)
    : plan_(std::move(plan)), runs_(static_cast<int>(earlier.size())) {
  if (plan_.size) require_holdable(*plan_.size);
  if (plan_.own_input && !shape_of(*plan_.own_input)) {
    throw std::invalid_argument("the input has no answer, as its seats never settle");
  }
  survey_ = survey_for(plan_);
  for (const Observation& seen : earlier) record_.add(seen);
  advance();
}

void Examination::advance() {
  request_.reset();
  while (!request_ && stage_ != Stage::done) {
    switch (stage_) {
      case Stage::survey:
        stage_ = survey();
        break;
      case Stage::identify:
        stage_ = identify();
        break;
      case Stage::confirm:
        stage_ = confirm();
        break;
      case Stage::remark:
        stage_ = remark();
        break;
      default:
        stage_ = shrink();
    }
  }
}

void Examination::ask(const Map& map, Wait wait) {
  request_ = request_for(map, wait == Wait::sure && hangs() > 0 ? Wait::brief : wait);
}

int Examination::hangs() const {
  const std::vector<Observation>& all = record_.observations();
  return static_cast<int>(std::count_if(all.begin(), all.end(), [](const Observation& seen) {
    return seen.reply.ending == Ending::hangs && !seen.slow;
  }));
}

// The map at the size that is kept to, if one is.
std::optional<Map> Examination::fitted(const Map& map, Corner corner) const {
  return plan_.size ? padded(map, *plan_.size, corner) : map;
}

Size Examination::real_size() const {
  const bool own = plan_.own_input && least_side(*plan_.own_input) >= 90 &&
                   size_of(*plan_.own_input).area() <= max_model_cells;
  return plan_.size.value_or(own ? size_of(*plan_.own_input) : diagnose::real_size(plan_.puzzle));
}

Examination::Stage Examination::survey() {
  // A failure on an unusual map waits, as one on a usual map would matter more.
  const std::optional<Failure> suspected = record_.clearest_failure();
  const bool pressing = suspected && (suspected->shape == Shape::usual || plan_.by_hand);
  const auto is_due = [&](const Probe& probe) {
    return pressing ? probe.essential && hangs() < 2 : !plan_.by_hand || runs_ < runs_to_pass;
  };
  const auto next = std::find_if(survey_.begin(), survey_.end(), is_due);
  if (next == survey_.end()) return suspected ? Stage::identify : Stage::remark;
  const Probe probe = std::move(*next);
  survey_.erase(next);

  const std::optional<Map> map = fitted(probe.make(), probe.corner);
  if (!map) return Stage::survey;
  const Observation* known = record_.find(*map);
  const bool foregone = hangs() > 0 && record_.evidence().predicts(*map, {Ending::hangs});
  if ((!known || known->slow) && !foregone) ask(*map, probe.wait);
  return Stage::survey;
}

std::optional<Map> Examination::best_test(const Failure& suspected) {
  const Evidence& evidence = record_.evidence();
  if (evidence.leading_mistakes() == 0) return std::nullopt;
  const bool by_size =
      suspected.shape == Shape::oblong_lab || suspected.shape == Shape::square_hall;
  const Shape shape = by_size ? suspected.shape : Shape::usual;
  if (std::exchange(pool_shape_, shape) != shape) {
    pool_.clear();
    for (const Map& small : small_maps(plan_, shape)) {
      const std::optional<Map> map = fitted(small, corners.at(pool_.size() % corners.size()));
      if (map && !record_.find(*map)) pool_.emplace_back(*map);
    }
  }
  const int spare = plan_.by_hand || suspected.fault.ending == Ending::hangs ? 1 : 3;
  const std::optional<std::size_t> best = evidence.best_test(pool_, spare);
  if (!best) return std::nullopt;
  Map map = pool_[*best].map();
  pool_.erase(pool_.begin() + static_cast<std::ptrdiff_t>(*best));
  return map;
}

Examination::Stage Examination::identify() {
  const std::optional<Failure> suspected = record_.clearest_failure();
  if (!suspected) return Stage::survey;
  bool may_test = tests_ < (plan_.by_hand ? most_tests_by_hand : most_tests);
  const bool confirmed = record_.is_confirmed(suspected->fault);
  if (plan_.by_hand && (!confirmed || record_.evidence().leading_mistakes() == 1)) {
    const bool to_confirm = !confirmed && !paddings(*suspected).empty();
    may_test = runs_ + (to_confirm ? 1 : 0) < runs_to_name;
  }
  if (std::optional<Map> map = may_test ? best_test(*suspected) : std::nullopt) {
    ++tests_;
    ask(*map, Wait::sure);
    return Stage::identify;
  }

  // A few fresh maps are a quicker way down from a large one than shrinking is.
  if (plan_.by_hand && confirmed && !record_.is_named() && !ladder_) ladder_ = ladder(plan_);
  while (ladder_ && !ladder_->empty()) {
    const std::optional<Map> map = fitted(ladder_->front(), Corner::top_left);
    ladder_->erase(ladder_->begin());
    if (!map || record_.find(*map) || bulk_of(*map) >= bulk_of(suspected->seen.map)) continue;
    ask(*map, is_laborious(*map) ? Wait::glance : Wait::sure);
    return Stage::identify;
  }
  return begin_confirming();
}

// The failing map at real size: in each corner, or in one where the named mistake would show.
std::vector<Map> Examination::paddings(const Failure& suspected) const {
  std::vector<Map> maps;
  const bool explained = record_.evidence().predicts(suspected.seen.map, suspected.fault);
  for (const Corner corner : corners) {
    std::optional<Map> map = padded(suspected.seen.map, real_size(), corner);
    if (!map || record_.find(*map)) continue;
    if (explained && !record_.evidence().predicts(*map, suspected.fault)) continue;
    maps.push_back(std::move(*map));
    if (explained || plan_.by_hand) break;
  }
  return maps;
}

Examination::Stage Examination::excuse(std::string_view assumption) {
  assumptions_.emplace_back(assumption);
  record_.strike(suspected_->seen.map);
  return Stage::survey;
}

Examination::Stage Examination::begin_confirming() {
  suspected_ = record_.clearest_failure();
  const bool named = record_.evidence().predicts(suspected_->seen.map, suspected_->fault);
  if (is_sliver(suspected_->seen.map) && !named && !record_.is_real(suspected_->seen.map)) {
    return excuse("a map of one or two rows or columns");
  }
  const bool in_doubt = !named && !record_.is_confirmed(suspected_->fault);
  if (const auto frame = in_doubt ? framed(suspected_->seen.map) : std::nullopt) {
    const Observation* known = record_.find(frame->map);
    if (known && !known->slow && !known->fault(plan_.parts)) return excuse(frame->flaw);
    if (!known) {
      ask(frame->map, is_laborious(frame->map) ? Wait::glance : Wait::sure);
      return Stage::identify;
    }
  }
  // Padding would tell nothing new of a trap, and could not tell a hang from slowness.
  const bool is_hang = suspected_->fault.ending == Ending::hangs;
  const bool out_of_runs = named && plan_.by_hand && runs_ >= runs_to_name;
  if (record_.is_size_free()
          ? is_hang || out_of_runs ||
                (suspected_->fault.part != 0 && is_laborious(suspected_->seen.map))
          : is_hang && named && !plan_.by_hand) {
    return begin_shrinking(*suspected_);
  }
  paddings_ = paddings(*suspected_);
  slow_padding_ = false;
  return Stage::confirm;
}

Examination::Stage Examination::confirm() {
  if (std::optional<Failure> confirmed = record_.clearest_failure(/*confirmed_only=*/true)) {
    return begin_shrinking(std::move(*confirmed));
  }
  // Only a crash is typical of a solver that is right, but slow and of a fixed size.
  if (slow_padding_ && (suspected_->fault.ending != Ending::crashes || record_.is_size_free())) {
    return begin_shrinking(record_.clearest_failure().value());
  }
  if (paddings_.empty() || slow_padding_) return give_up_confirming();
  ask(paddings_.front(), Wait::glance);
  paddings_.erase(paddings_.begin());
  return Stage::confirm;
}

Examination::Stage Examination::give_up_confirming() {
  Failure failure = record_.clearest_failure().value();
  const Evidence& evidence = record_.evidence();
  const bool size_free = record_.is_size_free();
  bool gives_a_known_number = false;
  bool fails_on_a_trap = false;
  for (const Observation& seen : record_.observations()) {
    const std::optional<Fault> fault = seen.fault(plan_.parts);
    if (!fault) continue;
    gives_a_known_number |= fault->ending == Ending::answers && evidence.predicts(seen.map, *fault);
    fails_on_a_trap |= fault->ending == Ending::answers && is_laborious(seen.map);
  }
  const bool stands = evidence.predicts(failure.seen.map, failure.fault)
                          ? size_free || gives_a_known_number
                          : size_free && (failure.shape != Shape::usual || fails_on_a_trap);
  if (stands) {
    if (failure.shape == Shape::usual && !fails_on_a_trap) failure.shape = Shape::small_map;
    return begin_shrinking(std::move(failure));
  }

  plan_.size = real_size();
  record_.strike_small_failures();
  pool_shape_.reset();
  return Stage::survey;
}

Examination::Stage Examination::begin_shrinking(Failure failure) {
  reduction_.emplace(std::move(failure), plan_, record_.evidence(),
                     /*may_ask=*/!plan_.by_hand || runs_ < runs_to_name);
  return Stage::shrink;
}

Examination::Stage Examination::shrink() {
  request_ = reduction_->next_question();
  return request_ ? Stage::shrink : Stage::done;
}

Examination::Stage Examination::remark() {
  if (plan_.by_hand) return Stage::done;
  if (!oddities_) oddities_ = oddities(plan_, plan_.size);
  if (oddities_->empty()) return Stage::done;
  request_ = oddities_->front().request;
  return Stage::remark;
}

void Examination::tell(Reply reply) {
  if (!request_) throw std::logic_error("the examination is over");
  const bool slow = reply.ending == Ending::hangs && request_->wait >= Wait::ample;
  Observation seen{request_->map, right_answers(request_->map), std::move(reply), slow};
  const std::optional<Fault> fault = seen.fault(plan_.parts);
  ++runs_;
  if (stage_ == Stage::remark) {
    if (fault) assumptions_.emplace_back(oddities_->front().phrase);
    oddities_->erase(oddities_->begin());
  } else if (stage_ == Stage::shrink) {
    reduction_->tell(std::move(seen), fault);
  } else {
    slow_padding_ = stage_ == Stage::confirm && slow;
    if (request_->wait == Wait::ample && slow) unfinished_ = seen;
    if (slow && plan_.by_hand && runs_ == 1) {
      const std::vector<Probe> probes = probes_after_a_hang(plan_);
      survey_.insert(survey_.begin(), probes.begin(), probes.end());
    }
    record_.add(std::move(seen));
  }
  advance();
}

Findings Examination::report() const {
  Findings findings{.failure = reduction_ ? reduction_->failure()
                                          : record_.clearest_failure(/*confirmed_only=*/true),
                    .parts = plan_.parts,
                    .seed = plan_.seed,
                    .runs = runs_,
                    .finished = stage_ == Stage::done,
                    .slow = unfinished_.has_value(),
                    .size = plan_.size};
  for (const std::string& phrase : assumptions_) {
    if (std::count(findings.assumptions.begin(), findings.assumptions.end(), phrase) == 0) {
      findings.assumptions.push_back(phrase);
    }
  }
  if (unfinished_ && !findings.failure && findings.finished && plan_.strict) {
    findings.failure = Failure{*unfinished_, {Ending::hangs}};
  }
  if (findings.failure && findings.failure->shape != Shape::small_map) {
    findings.failure->shape = record_.shape(findings.failure->seen.map);
  }
  findings.results = record_.results(findings.failure);
  if (findings.failure) {
    findings.verdict = result_of(findings.failure->fault.ending);
  } else if (runs_ == 0) {
    findings.verdict = Result::unusable;
    findings.unusable = Unusable{"No answer was given."};
  } else if (plan_.strict &&
             (findings.results[1] == Result::missing || findings.results[2] == Result::missing)) {
    findings.verdict = Result::wrong_answer;
  }
  return findings;
}

}  // namespace gridfate::diagnose
