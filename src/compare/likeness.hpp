// How like the cells of each part some listed cells are. Wrong lists must be told apart too.
// Visited cells, however wrong, hang together from the start; obstructions, however wrong, lie
// scattered along the route.
#pragma once

#include <cstdint>
#include <optional>

#include "compare/printout.hpp"
#include "compare/walk.hpp"

namespace gridfate::diagnose {

class Likeness {
 public:
  /// The score of just the right cells. Others score less, and 0 if they are not of that part.
  static constexpr double exact = 2;

  /// The walk and the printout must outlive this.
  Likeness(const Walk& walk, const Printout& printout, const CompareOptions& options);

  /// At most one part scores.
  ByPart<double> of(const CellReading& reading) const;

 private:
  struct Tally;

  Tally tally_of(const std::vector<Cell>& cells) const;
  double overlap(const Tally& tally, int part) const;
  bool is_walk(const Tally& tally) const;
  double as_visited(const Tally& tally) const;
  double as_obstructions(const Tally& tally, Convention convention) const;

  const Walk* walk_;
  const Printout* printout_;
  CompareOptions options_;
  ByPart<std::int64_t> sizes_;
  std::int64_t floor_;
};

}  // namespace gridfate::diagnose
