// What the words for a hall and for a lab share.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "compare/comparison.hpp"
#include "report/wording.hpp"

namespace gridfate::diagnose {

/// Writes the paragraphs about one finding that differs.
class Explanation {
 public:
  Explanation(const Comparison& comparison, Paragraphs& out)
      : comparison_(&comparison), out_(&out) {}

  const Map& map() const { return comparison_->map; }
  const Finding& finding() const { return comparison_->findings.front(); }
  bool reveals() const { return comparison_->reveal; }

  void say(std::string text) { out_->push_back({Paragraph::Kind::statement, std::move(text)}); }
  void add(std::string text) { out_->push_back({Paragraph::Kind::detail, std::move(text)}); }

  /// The map around `middle`, which is in brackets, with the rows and columns numbered.
  void draw(Cell middle, const std::function<char(Cell)>& symbol);

  /// "(6,4)", and the numbers that the output has for it, if they are others.
  std::string name(Cell cell) const;

  /// Such as "Extra: 10 to 99 cells. All lie on an edge." Exact counts would give the answer away.
  void summarize(std::string_view title, const WrongCells& wrong, std::string_view noun);

 private:
  const Comparison* comparison_;
  Paragraphs* out_;
};

std::string row_and_column(Cell cell);
/// "1 step", "2 steps".
std::string with_count(std::int64_t count, std::string_view noun);
/// The id in JSON.
std::string_view to_string(Trait trait);

void explain(const RoundDifference& difference, Explanation& out);
void explain(const RouteDifference& difference, Explanation& out);
void explain(const CellsDifference& difference, Explanation& out);

}  // namespace gridfate::diagnose
