// What the guard does when one obstruction is added.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <vector>

#include "compare/differences.hpp"

namespace gridfate::diagnose {

class Detours {
 public:
  /// Of her loop, or of her way out if there is none.
  struct Summary {
    std::size_t legs = std::numeric_limits<std::size_t>::max();
    bool double_turn = false;
    bool met_again = false;
    bool long_lap = false;
  };

  explicit Detours(PatrolMap map);

  /// Nothing if no obstruction can stand there, or if she never meets it.
  std::optional<Detour> walk(Cell obstruction);

  /// Nothing holds where there is no detour, nor once a budget of steps is spent.
  Summary summary(Cell obstruction);

 private:
  PatrolMap map_;
  std::vector<std::uint8_t> set_out_;  // For each cell, a bit for each heading.
  std::map<Cell, Summary> summaries_;
  std::int64_t steps_ = 0;
};

}  // namespace gridfate::diagnose
