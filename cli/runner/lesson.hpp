// Learns, from a few telling maps, how to run a solver and how to read what it prints.
#pragma once

#include <optional>
#include <vector>

#include "check/answer_finder.hpp"
#include "runner/first_run.hpp"
#include "runner/pattern.hpp"

namespace gridfate::cli {

/// What a solver may need, if it is to work on other maps than its own.
struct Manner {
  std::optional<diagnose::Size> size{};
  bool drops_final_newline = false;
  bool skips_asserts = false;
};

/// A solver, and all that is needed to put a question to it.
struct Pupil {
  Solver& solver;
  const SolverOptions& options;
  const FirstRun& first;
  diagnose::TimeLimits& limits;
  const std::optional<Pattern>& pattern;

  Run run(const diagnose::Request& request) const;
};

/// The telling maps, tried in one manner.
class Lesson {
 public:
  Lesson(const Pupil& pupil, Manner manner);

  const Manner& manner() const { return manner_; }
  const std::vector<Run>& runs() const { return runs_; }
  /// Those of the runs that printed something to learn from.
  const std::vector<diagnose::Sample>& samples() const { return samples_; }
  /// The parts whose answers were found, of those that are asked for.
  const std::vector<int>& parts() const { return parts_; }
  /// Whether it ends in an error on every map, but only after it has answered.
  bool errs_harmlessly() const { return errs_harmlessly_; }

  /// How much its answers look like a solver's: up to 1 for each part.
  double merit() const { return merit_; }
  /// Whether they are all right, or those of a known mistake.
  bool is_conclusive() const { return conclusive_; }

  diagnose::Reply reply_of(const Run& run) const;
  std::vector<diagnose::Observation> observations() const;

 private:
  void find_answers();
  diagnose::Answers read(const std::string& output) const;

  const Pupil* pupil_;
  Manner manner_;
  std::vector<diagnose::Map> maps_;
  std::vector<Run> runs_;
  std::vector<diagnose::Sample> samples_;
  std::optional<diagnose::AnswerFinder> finder_;
  std::vector<int> parts_;
  bool errs_harmlessly_ = false;
  double merit_ = 0;
  bool conclusive_ = false;
};

/// Tries other manners where the plain one seems not to suit. The solver is left set to the best.
Lesson best_lesson(const Pupil& pupil);

}  // namespace gridfate::cli
