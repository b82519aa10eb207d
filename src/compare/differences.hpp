// The three ways in which an output can part from the truth.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridfate/patrol.hpp"
#include "gridfate/seats.hpp"

namespace gridfate::diagnose {

/// What all of some wrong cells may have in common.
enum class Trait : std::uint8_t {
  off_map,
  on_obstacle,
  on_floor,
  start,
  off_route,
  on_edge,
  in_start_row,
  in_start_column,
  in_one_row,
  in_one_column,
  crossed,      ///< The route passes it more than once.
  after_turn,   ///< She first steps there straight after a turn.
  corner,       ///< She turns there.
  double_turn,  ///< With an obstruction there, she turns twice on one cell.
  met_again,    ///< She runs into that obstruction more than once.
  long_lap,     ///< Her loop has more than four turns.
};

/// Cells that are wrong in the same way, the simplest first.
struct WrongCells {
  std::vector<Cell> cells{};
  std::vector<Trait> traits{};
};

/// A seat, and all that decides what becomes of it.
struct SeatCase {
  Cell cell;
  SeatMap before;
  Seat printed;
};

struct RoundDifference {
  /// Nothing if only the final seats were printed.
  std::optional<std::int64_t> round{};
  /// Whether the solver takes the round before for the last.
  bool stops = false;
  /// Nothing if only counts were printed, or if final seats are wrong but break no rule.
  std::optional<SeatCase> seat{};
  std::int64_t printed_count = 0;
  std::int64_t right_count = 0;
  WrongCells extra{};
  WrongCells missing{};
};

/// The last place on which both routes agree.
struct RouteDifference {
  std::int64_t step = 0;  ///< The steps that took her there.
  Guard guard;            ///< As she arrives.
  /// What the output has next, or nothing if it ends. With `heading`, it is her own cell.
  std::optional<Cell> printed{};
  std::optional<Heading> heading{};
  int line = 0;  ///< 0 if the cells came in no order.
};

/// Her walk with one more obstruction.
struct Detour {
  /// From the first leg that ends at the obstruction, until she leaves or would repeat a leg.
  std::vector<Leg> legs{};
  /// The index of the leg that would come again.
  std::optional<std::size_t> lap{};
};

struct CellsDifference {
  WrongCells extra{};
  WrongCells missing{};
  WrongCells repeated{};
  /// For visited cells: where she steps onto the first that is missing.
  std::optional<RouteDifference> parting{};
  /// For obstructions: what the simplest of each kind does, if one can stand there.
  std::optional<Detour> extra_detour{};
  std::optional<Detour> missing_detour{};
  std::optional<Detour> repeated_detour{};
};

}  // namespace gridfate::diagnose
