// What the models of both puzzles share. A model is a plain solver, as people write them, with
// replaceable steps. Where the real solver would hang or crash, the model says so and returns.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridfate::diagnose {

/// How a solver's run ends.
enum class Ending : std::uint8_t { answers, crashes, hangs };

/// What a model makes of one part.
struct Outcome {
  Ending ending = Ending::answers;
  /// The cells that it counts, sorted, each as often as it is counted.
  std::vector<Cell> cells{};
  /// Its guard loops with no obstruction, which only some solvers survive.
  bool may_hang = false;

  bool gives(std::int64_t answer) const {
    return ending == Ending::answers && static_cast<std::int64_t>(cells.size()) == answer;
  }
};

/// The largest map that models run on.
inline constexpr std::int64_t max_model_cells = std::int64_t{256} * 256;

class TooMuchWork : public std::runtime_error {
 public:
  TooMuchWork() : std::runtime_error("the map is too large for the model") {}
};

/// Bounds a model's work, in looks at a cell rather than seconds, so that every machine agrees.
class Budget {
 public:
  /// Throws TooMuchWork when it runs out, which takes several times the work of a real input.
  void spend(std::int64_t looks) {
    left_ -= looks;
    if (left_ < 0) throw TooMuchWork();
  }

 private:
  std::int64_t left_ = 80'000'000;
};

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
