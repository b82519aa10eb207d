#pragma once

#include "gridfate/patrol.hpp"
#include "patrol/lanes.hpp"

namespace gridfate {

/// What all the bands of a sweep share.
template <class Number>
struct Survey {
  const Posts& posts;
  const Lanes<Number>& lanes;
  const CellSet& visited;
  Leg first_leg;
};

/// In the rows from `top` up to `bottom`, adds to `found` the visited cells that are loop
/// obstructions. What it says of the start cell means nothing.
template <class Number>
void sweep(const Survey<Number>& survey, int top, int bottom, CellSet& found,
           const Execution& execution);

}  // namespace gridfate
