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
constexpr std::size_t columns = 76;
constexpr int largest_side = 40;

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

Panel cropped(const Panel& lines, Window window) {
  Panel inside{lines.front()};
  for (int row = 0; row < window.size.height; ++row) {
    inside.push_back(lines[1 + window.first.row + row].substr(window.first.col, window.size.width));
  }
  return inside;
}

std::string joined(const Panel& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

}  // namespace

std::optional<Window> window_on(const Map& map) {
  const auto fits = [](Size size) { return std::max(size.width, size.height) <= largest_side; };
  const Size size = size_of(map);
  if (fits(size)) return Window{{}, size};
  const auto* lab = std::get_if<PatrolMap>(&map);
  std::vector<Cell> cells = (lab ? lab->obstacles() : std::get<SeatMap>(map).seats()).cells();
  if (lab) cells.push_back(lab->guard().cell);
  if (cells.empty()) return std::nullopt;
  // With a margin of one cell, where loop obstructions can lie.
  Cell first{size.height, size.width};
  Cell end;
  for (const Cell cell : cells) {
    first = {std::clamp(cell.row - 1, 0, first.row), std::clamp(cell.col - 1, 0, first.col)};
    end = {std::clamp(cell.row + 2, end.row, size.height),
           std::clamp(cell.col + 2, end.col, size.width)};
  }
  const Window window{first, {end.col - first.col, end.row - first.row}};
  return fits(window.size) ? std::optional(window) : std::nullopt;
}

std::string draw_solution(const Map& map, Window window, int part) {
  const auto width = [](const Panel& lines) { return std::max(lines[0].size(), lines[1].size()); };
  auto panels = std::visit([&](const auto& either) { return panels_of(either, part); }, map);
  for (Panel& lines : panels) lines = cropped(lines, window);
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
