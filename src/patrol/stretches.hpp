#pragma once

#include <cstddef>
#include <cstdint>

#include "gridfate/execution.hpp"

namespace gridfate {

/// Numbers, from 4, the closed tour that passes through mark 0. Returns the first number left over.
std::uint32_t number_long_tour(std::uint32_t* marks, std::size_t size, int threads,
                               const Execution& execution);

}  // namespace gridfate
