#include "puzzle/puzzle.hpp"

#include <algorithm>
#include <utility>

#include "gridfate/text.hpp"

namespace gridfate::diagnose {

Puzzle puzzle_of(const Map& map) {
  return std::holds_alternative<SeatMap>(map) ? Puzzle::seats : Puzzle::patrol;
}

Size size_of(const Map& map) {
  return std::visit([](const auto& either) { return Size{either.width(), either.height()}; }, map);
}

std::string_view to_string(Puzzle puzzle) {
  return puzzle == Puzzle::seats ? "seats" : "patrol";
}

std::string text_of(const Map& map) {
  return std::visit([](const auto& either) { return gridfate::to_string(either); }, map);
}

std::vector<std::string> rows_of(const Map& map) {
  const std::string text = text_of(map);
  const auto width = static_cast<std::size_t>(size_of(map).width);
  std::vector<std::string> rows;
  for (std::size_t at = 0; at < text.size(); at += width + 1) {
    rows.push_back(text.substr(at, width));
  }
  return rows;
}

Map parse_map(Puzzle puzzle, std::string_view text) {
  std::string lines(text);
  std::replace(lines.begin(), lines.end(), '/', '\n');
  if (puzzle == Puzzle::seats) return parse_seats(lines);
  return parse_patrol(lines);
}

ByPart<std::optional<CellSet>> right_cells(const Map& map, const Execution& execution) {
  ByPart<std::optional<CellSet>> cells;
  if (const auto* lab = std::get_if<PatrolMap>(&map)) {
    PatrolSolution solution = solve_patrol(*lab, execution);
    cells[1] = std::move(solution.patrol.visited);
    cells[2] = std::move(solution.loop_obstructions);
    return cells;
  }
  const ByPart<SeatsResult> runs{solve_seats(std::get<SeatMap>(map), {}, execution)};
  for (const int part : {1, 2}) {
    if (runs[part].fate == SeatsFate::settles) cells[part] = runs[part].map.occupied();
  }
  return cells;
}

Answers right_answers(const Map& map) {
  const auto cells = right_cells(map);
  Answers answers;
  for (const int part : {1, 2}) {
    if (cells[part]) answers[part] = cells[part]->count();
  }
  return answers;
}

}  // namespace gridfate::diagnose
