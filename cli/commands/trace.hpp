// --trace: a run as a stream of lines, in words or JSON, which ends when the fate is known.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gridfate/patrol.hpp"
#include "gridfate/seats.hpp"

namespace gridfate::cli {

enum class RoundTrace : std::uint8_t { counts, maps };
enum class RouteTrace : std::uint8_t { legs, steps };

struct RoundFormat {
  RoundTrace kind;
  bool json;
  std::string (*draw)(const SeatMap& map);  ///< For a map that is not JSON.
};

/// Prints from round 0 to the first round whose map has come before, or to a limit.
void trace_rounds(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
                  const Execution& execution, const RoundFormat& format);

/// Prints her route until she leaves, repeats herself or has made `most_steps`. `patrol` is
/// `run_patrol(map)`.
void trace_route(const PatrolMap& map, const PatrolResult& patrol,
                 std::optional<std::int64_t> most_steps, RouteTrace kind, bool json);

}  // namespace gridfate::cli
