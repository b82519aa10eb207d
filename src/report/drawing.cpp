#include "report/drawing.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridfate::diagnose {
namespace {

// A title, and then the rows of a map.
using Panel = std::vector<std::string>;

// Of more rounds than this, the middle ones are left out.
constexpr std::int64_t most_rounds = 6;
constexpr std::size_t gap = 3;

Panel panel(std::string title, const Map& map) {
  Panel lines = rows_of(map);
  lines.insert(lines.begin(), std::move(title));
  return lines;
}

Panel marked(Panel lines, const CellSet& cells, char mark) {
  for (const Cell cell : cells.cells()) lines[cell.row + 1][cell.col] = mark;
  return lines;
}

std::vector<Panel> panels_of(const PatrolMap& lab, int part) {
  const PatrolSolution solution = solve_patrol(lab);
  std::vector<Panel> panels{panel("map", lab),
                            marked(panel("route (X)", lab), solution.patrol.visited, 'X')};
  if (part == 2) {
    panels.push_back(marked(panel("loop obstructions (O)", lab), solution.loop_obstructions, 'O'));
  }
  return panels;
}

std::vector<Panel> panels_of(const SeatMap& hall, int part) {
  const Seating seating = Seating::part(part);
  const std::int64_t last = run_seats(hall, seating).rounds;
  std::vector<Panel> panels{panel("map", hall)};
  SeatMap now = hall;
  for (std::int64_t round = 1; round <= last; ++round) {
    now = next_round(now, seating);
    if (round >= most_rounds && round < last) continue;
    panels.push_back(
        panel("round " + std::to_string(round) + (round == last ? " (settled)" : ""), now));
  }
  return panels;
}

std::string joined(const Panel& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

}  // namespace

std::string draw_solution(const Map& map, int part, std::size_t columns) {
  const auto width = [](const Panel& lines) { return std::max(lines[0].size(), lines[1].size()); };
  const auto panels = std::visit([&](const auto& either) { return panels_of(either, part); }, map);
  std::string text;
  Panel strip = panels.front();
  for (auto next = panels.begin() + 1; next != panels.end(); ++next) {
    const std::size_t left = width(strip) + gap;
    if (left + width(*next) > columns) {
      text += joined(strip) + '\n';
      strip = *next;
      continue;
    }
    for (std::size_t i = 0; i < strip.size(); ++i) {
      strip[i].resize(left, ' ');
      strip[i] += (*next)[i];
    }
  }
  return text + joined(strip);
}

}  // namespace gridfate::diagnose
