// Names a solver's mistakes from what it did on several maps.
//
// On one small map many mistakes give the same number, so one match proves little. A suspect gains
// an agreement for each map on which it goes wrong just as the solver did, and a doubt for each on
// which the two differ. The parts may be separate code, so each has its own leading suspect.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "check/findings.hpp"

namespace gridfate::diagnose {

/// What each suspect would do on one map, worked out when it is first asked for.
class Forecast {
 public:
  struct Guess {
    Ending ending = Ending::answers;
    std::optional<std::int64_t> answer{};
    bool may_hang = false;

    friend bool operator==(const Guess&, const Guess&) = default;
  };

  explicit Forecast(Map map) : map_(std::move(map)), right_(right_answers(map_)) {}

  const Map& map() const { return map_; }
  const Answers& right() const { return right_; }
  /// Nothing if that is too much work.
  std::optional<Guess> of(const Suspect& suspect, int part);

 private:
  Map map_;
  Answers right_;
  std::unique_ptr<Model> model_;
  ByPart<std::map<const Suspect*, std::optional<Guess>>> guesses_;
};

class Evidence {
 public:
  /// `parts` are those that the solver answers.
  Evidence(Puzzle puzzle, std::vector<int> parts) : puzzle_(puzzle), parts_(std::move(parts)) {}

  /// Finds the leading suspects anew. What it has worked out for a map before is used again.
  void weigh(const std::vector<Observation>& observations);

  Naming naming() const;
  /// The most mistakes that any part's leader has, named or not; 0 if there is no leader.
  std::size_t leading_mistakes() const;

  /// Whether a named suspect would have this fault on the map.
  bool predicts(const Map& map, Fault fault) const;

  /// The map of `pool` that best tests the leaders: one that tells a leader from its rivals, or
  /// shows its mistakes if it has fewer than `spare` agreements beyond one for each of them.
  std::optional<std::size_t> best_test(std::deque<Forecast>& pool, int spare) const;

 private:
  struct Case {
    Observation seen;
    Forecast* forecast;
  };
  struct Tally {
    const Suspect* suspect = nullptr;
    int agreements = 0;
    int doubts = 0;
    int doubts_elsewhere = 0;  // In the other part.
  };
  struct Lead {
    int part = 1;
    Tally best;
    std::vector<Tally> rivals;

    bool is_named() const;
  };
  enum class Bearing : std::uint8_t { none, agreement, doubt };

  bool is_read(int part) const;
  Bearing bearing(const Suspect& suspect, int part, const Case& one) const;
  Tally tally(const Suspect& suspect, int part, int most_doubts) const;
  std::optional<Lead> find_lead(int part) const;
  const Mistake* resemblance() const;

  Puzzle puzzle_;
  std::vector<int> parts_;
  std::deque<Forecast> forecasts_;
  std::vector<Case> cases_;  // The smallest first, as most suspects are ruled out there.
  std::vector<Lead> leads_;
};

}  // namespace gridfate::diagnose
