// The two puzzles, seen alike: a map goes in, and each part counts some of its cells.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gridfate/execution.hpp"
#include "gridfate/patrol.hpp"
#include "gridfate/seats.hpp"

namespace gridfate::diagnose {

enum class Puzzle : std::uint8_t { seats, patrol };

using Map = std::variant<SeatMap, PatrolMap>;

struct Size {
  int width = 0;
  int height = 0;

  std::int64_t area() const { return std::int64_t{width} * height; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < height && cell.col >= 0 && cell.col < width;
  }

  friend bool operator==(const Size&, const Size&) = default;
};

/// One value for each part of a puzzle, indexed by 1 and 2.
template <class Value>
struct ByPart {
  std::array<Value, 2> values{};

  Value& operator[](int part) { return values.at(part - 1); }
  const Value& operator[](int part) const { return values.at(part - 1); }
};

using Answers = ByPart<std::optional<std::int64_t>>;

Puzzle puzzle_of(const Map& map);
Size size_of(const Map& map);
std::string_view to_string(Puzzle puzzle);

/// The map as the puzzles write it.
std::string text_of(const Map& map);
std::vector<std::string> rows_of(const Map& map);
/// Reads rows that end in line feeds or are separated by `/`. Throws ParseError.
Map parse_map(Puzzle puzzle, std::string_view text);

/// The cells that the right answer to each part counts; nothing where the seats never settle.
ByPart<std::optional<CellSet>> right_cells(const Map& map, const Execution& execution = {});
Answers right_answers(const Map& map);

}  // namespace gridfate::diagnose
