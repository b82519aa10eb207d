// What a check of a solver comes to. report/check.hpp puts it in words and in JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/observation.hpp"
#include "check/shape.hpp"
#include "mistakes/catalogue.hpp"

namespace gridfate::diagnose {

enum class Result : std::uint8_t { passed, wrong_answer, crash, timeout, missing, unusable };

struct Naming {
  /// Those that together do just what the solver does.
  Mistakes mistakes{};
  /// Others that would do as well in the place of one of them.
  Mistakes alike{};
  /// If there are none: one that does so on most of the maps.
  const Mistake* resembles = nullptr;
};

struct Failure {
  Observation seen;
  Fault fault;
  Shape shape = Shape::usual;
  /// Whether nothing more can be taken from the map.
  bool minimal = false;
  Naming naming{};
};

/// Why a solver could not be tested.
struct Unusable {
  std::string cause;
  /// The last lines that it printed, if they may help.
  std::string output{};
};

struct Findings {
  /// Never `missing`. Where that fails a solver, it is a wrong answer.
  Result verdict = Result::passed;
  /// Nothing for a part that was not asked for.
  ByPart<std::optional<Result>> results{};
  std::optional<Failure> failure{};
  std::optional<Unusable> unusable{};

  /// The parts whose answers were read.
  std::vector<int> parts{};
  std::uint64_t seed = 1;
  int runs = 0;
  /// False while there are maps to try.
  bool finished = true;
  /// No map of puzzle size was finished in time.
  bool slow = false;
  /// The one size that the maps were kept to, if they were.
  std::optional<Size> size{};
  /// What it fails on that no real input has, such as "a guard who never leaves".
  std::vector<std::string> assumptions{};
  /// Sentences that whoever ran the solver adds to the report.
  std::vector<std::string> notes{};
};

}  // namespace gridfate::diagnose
