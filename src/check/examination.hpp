// Tries a solver on maps until one fails, names the mistake if it can, and makes that map small.
//
// It does no I/O and keeps no clock: whoever runs the solver asks it for a map and tells it the
// reply. Its budget is in runs, so the same replies always lead to the same report.
//
//   survey     Maps that show the known mistakes, random ones, and one of puzzle size.
//   identify   After a failure: maps on which the leading suspect would fail, or its rivals differ.
//   confirm    The failing map, padded to the size of a real input. If the solver is right on that,
//              it just needs that size: the survey goes on, and every map is padded from then on.
//              A failure that needs a lab's edge to be unlike a real one's is excused.
//   shrink     Smaller and smaller maps.
//   remark     If nothing failed: what the puzzle rules out.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "check/findings.hpp"
#include "check/record.hpp"
#include "check/reduction.hpp"
#include "check/survey.hpp"

namespace gridfate::diagnose {

class Examination {
 public:
  /// `earlier` is what the solver is known to have done already. Throws std::invalid_argument for a
  /// plan that cannot be followed.
  explicit Examination(Plan plan, const std::vector<Observation>& earlier = {});
  Examination(const Examination&) = delete;
  Examination& operator=(const Examination&) = delete;

  /// The map to run the solver on; nothing once the examination is over.
  const std::optional<Request>& next_question() const { return request_; }
  /// What the solver did on that map.
  void tell(Reply reply);
  /// What is known so far.
  Findings report() const;

 private:
  enum class Stage : std::uint8_t { survey, identify, confirm, shrink, remark, done };

  // Each of these either asks a question, or leads to another stage.
  Stage survey();
  Stage identify();
  Stage excuse(std::string_view assumption);
  Stage begin_confirming();
  Stage confirm();
  Stage give_up_confirming();
  Stage begin_shrinking(Failure failure);
  Stage shrink();
  Stage remark();

  void advance();
  void ask(const Map& map, Wait wait);
  std::optional<Map> fitted(const Map& map, Corner corner) const;
  std::optional<Map> best_test(const Failure& suspected);
  std::vector<Map> paddings(const Failure& suspected) const;
  Size real_size() const;
  int hangs() const;

  Plan plan_;
  Record record_{plan_};
  Stage stage_ = Stage::survey;
  std::optional<Request> request_;
  int runs_ = 0;
  std::vector<std::string> assumptions_;

  std::deque<Probe> survey_;
  std::optional<Observation> unfinished_;  // At puzzle size.
  std::deque<Forecast> pool_;              // The maps that identify chooses from, and their shape.
  std::optional<Shape> pool_shape_;
  int tests_ = 0;
  std::optional<std::vector<Map>> ladder_;
  std::optional<Failure> suspected_;  // While it is being confirmed, on these maps:
  std::vector<Map> paddings_;
  bool slow_padding_ = false;
  std::optional<Reduction> reduction_;
  std::optional<std::vector<Oddity>> oddities_;
};

/// Throws std::invalid_argument if maps cannot be kept to this size.
void require_holdable(Size size);

}  // namespace gridfate::diagnose
