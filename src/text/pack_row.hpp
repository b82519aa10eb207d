#pragma once

#include <string_view>

#include "grid/words.hpp"

namespace gridfate {

/// Writes a word of `hashes` and of `ells` for every 64 characters of `row`, or part of 64, with a
/// bit for each `#` and each `L`. Returns whether all the other characters are `.`.
bool pack_row(std::string_view row, Word* hashes, Word* ells);

}  // namespace gridfate
