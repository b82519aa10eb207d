// Both systems, written as plainly as their rules. Every engine is tested against these.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridfate/gridfate.hpp"

namespace gridfate::model {

using Rows = std::vector<std::string>;

Rows rows_of(const std::string& text);
std::string text_of(const Rows& rows);

Rows next_round(const Rows& hall, const Seating& seating);

/// The maps from round 0 to the first that has come before, or to round `limit`.
struct History {
  std::vector<Rows> maps;
  std::int64_t first_repeated = -1;  ///< The round that the last map repeats, if it does.
};
History run_seats(const Rows& hall, const Seating& seating, std::int64_t limit);

PatrolResult run_patrol(const PatrolMap& map);

/// Tries an obstruction on every floor cell.
std::vector<Cell> loop_obstructions(const PatrolMap& map);

}  // namespace gridfate::model
