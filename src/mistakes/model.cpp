#include "mistakes/model.hpp"

#include <algorithm>

namespace gridfate::diagnose {

std::optional<Outcome> Model::run(const Choices& choices, int part) {
  constexpr std::int64_t most_looks = 200'000'000;
  run_limit_ = work_ + most_looks;
  try {
    return solve(choices, part);
  } catch (const TooMuchWork&) {
    return std::nullopt;
  }
}

std::unique_ptr<Model> model_of(const Map& map) {
  return std::visit([](const auto& either) { return model_of(either); }, map);
}

Size size_by(Sides sides, Size size) {
  const auto square = [](int side) { return Size{side, side}; };
  switch (sides) {
    case Sides::swapped:
      return {size.height, size.width};
    case Sides::shorter:
    case Sides::shorter_loop:
      return square(std::min(size.width, size.height));
    case Sides::height:
    case Sides::height_loop:
      return square(size.height);
    case Sides::width:
    case Sides::width_loop:
      return square(size.width);
    case Sides::as_they_are:
      break;
  }
  return size;
}

bool passes_edge_test(Edge edge, Size size, Cell cell) {
  switch (edge) {
    case Edge::short_at_zero:
      return size.contains(cell) && cell.row > 0 && cell.col > 0;
    case Edge::short_at_end:
      return Size{size.width - 1, size.height - 1}.contains(cell);
    case Edge::wraps:
    case Edge::wraps_and_marks:
      return is_python_index(size, cell);
    default:
      return size.contains(cell);
  }
}

}  // namespace gridfate::diagnose
