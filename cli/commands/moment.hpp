// --steps: a patrol part of the way through.
#pragma once

#include <cstdint>
#include <optional>

#include "gridfate/patrol.hpp"

namespace gridfate::cli {

struct Moment {
  CellSet visited;
  /// With the heading that she arrived with. Nothing once she has left.
  std::optional<Guard> guard;
};

/// The patrol after exactly `steps` moves, where `patrol` is `run_patrol(map)`. Once she loops,
/// more steps are free.
Moment moment_after(const PatrolMap& map, const PatrolResult& patrol, std::int64_t steps);

}  // namespace gridfate::cli
