// Makes a failing map smaller, until no row, column, obstacle or seat can go.
#pragma once

#include <functional>

#include "puzzle/puzzle.hpp"

namespace gridfate::diagnose {

struct Shrunk {
  Map map;
  /// False if time ran out first.
  bool minimal = false;
};

/// The result has an answer, and has the shape of `map` or the usual one. `still_fails` is asked
/// at most once about any map, and the last map that it accepts is the result.
Shrunk shrink(const Map& map, const std::function<bool(const Map&)>& still_fails,
              const std::function<bool()>& out_of_time);

}  // namespace gridfate::diagnose
