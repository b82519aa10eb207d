// What the models of both puzzles share. A model tells what a solver with some `Choices` makes of a
// map. Where the real solver would hang or crash, the model says so and returns.
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <vector>

#include "mistakes/choices.hpp"
#include "puzzle/puzzle.hpp"

namespace gridfate::diagnose {

/// How a solver's run ends.
enum class Ending : std::uint8_t { answers, crashes, hangs };

/// What a model makes of one part.
struct Outcome {
  Ending ending = Ending::answers;
  /// The cells that it counts, in any order, each as often as it is counted. If a hall never
  /// settles, the seats that still change.
  std::vector<Cell> cells{};
  /// Its guard loops with no obstruction, which only some solvers survive.
  bool may_hang = false;

  std::optional<std::int64_t> answer() const {
    if (ending != Ending::answers) return std::nullopt;
    return static_cast<std::int64_t>(cells.size());
  }
};

/// The largest map that all the models can be run on in good time.
inline constexpr std::int64_t max_model_cells = std::int64_t{256} * 256;

/// Any solver's run on one map. Runs share their work, so keep one of these for each map.
class Model {
 public:
  Model() = default;
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  virtual ~Model() = default;

  /// Nothing if this run alone would take many times the work of a real input.
  std::optional<Outcome> run(const Choices& choices, int part);

  /// The work of all runs so far. It is counted in looks at a cell, and not in seconds, so that
  /// every machine agrees.
  std::int64_t work() const { return work_; }

  /// Abandons the run, by an exception that `run` catches, if it has had its share.
  void spend(std::int64_t looks) {
    work_ += looks;
    if (work_ > run_limit_) throw TooMuchWork();
  }

 private:
  struct TooMuchWork : std::exception {};

  virtual Outcome solve(const Choices& choices, int part) = 0;

  std::int64_t work_ = 0;
  std::int64_t run_limit_ = 0;
};

std::unique_ptr<Model> model_of(const Map& map);
std::unique_ptr<Model> model_of(const SeatMap& hall);
std::unique_ptr<Model> model_of(const PatrolMap& lab);

/// The size that a solver takes a map to have.
Size size_by(Sides sides, Size size);

/// Whether a solver's own test of the edge lets `cell` through, on a map that it takes for `size`.
bool passes_edge_test(Edge edge, Size size, Cell cell);

/// Whether Python accepts `cell` as an index: -1 is the last row or column, and so on backwards.
inline bool is_python_index(Size size, Cell cell) {
  return cell.row >= -size.height && cell.row < size.height && cell.col >= -size.width &&
         cell.col < size.width;
}

/// The cell that such an index reads.
inline Cell wrapped(Size size, Cell cell) {
  return {cell.row < 0 ? cell.row + size.height : cell.row,
          cell.col < 0 ? cell.col + size.width : cell.col};
}

}  // namespace gridfate::diagnose
