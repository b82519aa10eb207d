// Brings a confirmed failure down to a small map, in few runs of the solver.
#pragma once

#include <cstdint>
#include <optional>

#include "check/evidence.hpp"
#include "check/shrink.hpp"
#include "check/survey.hpp"

namespace gridfate::diagnose {

class Reduction {
 public:
  /// If `evidence` explains the failure, its model stands in for the solver, which is tried on the
  /// result alone, and not even on that unless `may_ask`.
  Reduction(Failure failure, const Plan& plan, const Evidence& evidence, bool may_ask);

  /// Nothing once it is done.
  const std::optional<Request>& next_question() const { return request_; }
  void tell(Observation seen, std::optional<Fault> fault);

  /// The best so far.
  const Failure& failure() const { return failure_; }

 private:
  enum class Step : std::uint8_t { trying_the_model, shrinking, making_sure };

  void shrink();

  Failure failure_;
  bool by_hand_;
  bool held_;
  Shrinker shrinker_;
  Step step_ = Step::shrinking;
  std::optional<Request> request_;
  bool model_is_minimal_ = false;
  int budget_;
  std::optional<Failure> sure_hang_;  // Set once a hang that was not waited out has replaced it.
};

}  // namespace gridfate::diagnose
