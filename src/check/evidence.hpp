// Names a solver's mistake from what it did on many maps.
//
// On a tiny map many mistakes give the same number, so one match proves little. A mistake is named
// only if its model also does what the solver did on the other maps where either goes wrong.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mistakes/catalogue.hpp"

namespace gridfate::diagnose {

/// What a solver did on one map.
struct Observation {
  Map map;
  Answers right{};
  Ending ending = Ending::answers;
  Answers got{};
  /// How it crashed, if it did, and the end of its error output.
  std::string exit{};
  std::string errors{};

  /// The first of `parts` that it answered wrongly.
  std::optional<int> wrong_part(const std::vector<int>& parts) const;
  bool fails(const std::vector<int>& parts) const {
    return ending != Ending::answers || wrong_part(parts).has_value();
  }
};

/// The mistakes that best explain `failure`, given the `others` that were seen; often none.
/// `parts` are those whose answers were read.
std::vector<const Mistake*> name_mistakes(const Observation& failure,
                                          const std::vector<Observation>& others,
                                          const std::vector<int>& parts);

}  // namespace gridfate::diagnose
