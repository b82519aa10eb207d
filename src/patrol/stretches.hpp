#pragma once

#include <cstdint>
#include <vector>

#include "gridfate/execution.hpp"

namespace gridfate {

/// Numbers, from 4, the closed tour that passes through mark 0, and sets `done` for its lanes.
/// Returns the first number left over.
std::uint32_t number_long_tour(std::uint32_t* marks, std::vector<std::uint8_t>& done, int threads,
                               const Execution& execution);

}  // namespace gridfate
