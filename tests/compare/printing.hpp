// Outputs as solvers print them, and what `compare` makes of them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compare/comparison.hpp"
#include "support/model.hpp"

namespace gridfate::test {

/// `pattern` for each cell, with `between` between them. In it `$r` and `$c` are the row and the
/// column, `$R` and `$C` the same from 1, and `$i` the cell's place in the list.
std::string printed(const std::vector<Cell>& cells, std::string_view pattern = "$r,$c",
                    std::string_view between = "\n");

/// The cell that she stands on at the start and after each step, until she leaves or repeats.
std::vector<Cell> steps_of(const PatrolMap& lab);

/// The hall from round 0 to the first that has come before.
std::vector<model::Rows> rounds_of(const SeatMap& hall, const Seating& seating);
std::string drawn(const std::vector<model::Rows>& rounds);
std::string counts_of(const std::vector<model::Rows>& rounds, std::string_view pattern = "$r");

/// The JSON without its nulls, empty values and quotes, or "refused: " and the reason.
std::string verdict(const diagnose::Map& map, std::string_view output,
                    const diagnose::CompareOptions& options = {});
/// The paragraphs, a line each.
std::string words(const diagnose::Map& map, std::string_view output,
                  const diagnose::CompareOptions& options = {});

}  // namespace gridfate::test
