#include "report/compare_words.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace gridfate::diagnose {
namespace {

constexpr int rows_around = 3;
constexpr int columns_around = 4;

struct TraitWords {
  std::string_view id;
  std::string_view sentence;  // True of one cell or of many.
};

// In the order of Trait.
constexpr std::array<TraitWords, 16> trait_words{{
    {"off-map", "Each is off the map."},
    {"on-obstacle", "Each is an obstacle."},
    {"on-floor", "Each is floor, which never changes."},
    {"start", "It is where the guard starts."},
    {"off-route", "Each lies off her route."},
    {"on-edge", "Each lies on an edge of the map."},
    {"in-start-row", "Each lies in the row where she starts."},
    {"in-start-column", "Each lies in the column where she starts."},
    {"in-one-row", "All lie in one row."},
    {"in-one-column", "All lie in one column."},
    {"crossed",
     "Her route passes each more than once, so when she comes back she has crossed it earlier."},
    {"after-turn", "She first steps onto each straight after a turn."},
    {"corner", "Her route turns on each."},
    {"double-turn", "With an obstruction on any of them, she has to make two turns on one cell."},
    {"met-again", "With an obstruction on any of them, she runs into it from more than one side."},
    {"long-lap", "Each of their loops has more than four turns."},
}};

std::string roughly(std::size_t count) {
  std::size_t least = 1;
  while (least * 10 <= count) least *= 10;
  return fmt::format("{} to {}", least, least * 10 - 1);
}

}  // namespace

void Explanation::draw(Cell middle, const std::function<char(Cell)>& symbol) {
  const Size size = size_of(map());
  if (!size.contains(middle)) return;
  const int left = std::max(middle.col - columns_around, 0);
  const int right = std::min(middle.col + columns_around, size.width - 1);
  const int bottom = std::min(middle.row + rows_around, size.height - 1);
  const std::size_t margin = std::to_string(bottom).size();
  const std::size_t width = std::max<std::size_t>(std::to_string(right).size() + 1, 3);

  std::string text(margin + 1, ' ');
  for (int col = left; col <= right; ++col) text += fmt::format("{:>{}}", col, width);
  for (int row = std::max(middle.row - rows_around, 0); row <= bottom; ++row) {
    text += fmt::format("\n{:>{}} ", row, margin);
    std::size_t place = 0;
    for (int col = left; col <= right; ++col) {
      text += fmt::format("{:>{}}", symbol({row, col}), width);
      if (middle == Cell{row, col}) place = text.size();
    }
    if (place == 0) continue;
    text[place - 2] = '[';
    text.replace(place, 1, "]");
  }
  out_->push_back({Paragraph::Kind::picture, text + '\n'});
}

std::string Explanation::name(Cell cell) const {
  const Convention convention = finding().convention.value_or(Convention{});
  Cell theirs = cell;
  if (convention.order == Order::x_y) theirs = {cell.col, cell.row};
  if (convention.order == Order::x_up) theirs = {cell.col, size_of(map()).height - 1 - cell.row};
  theirs = {theirs.row + convention.base, theirs.col + convention.base};
  if (theirs == cell || convention.negated) return row_and_column(cell);
  return fmt::format("{} [your {},{}]", row_and_column(cell), theirs.row, theirs.col);
}

void Explanation::summarize(std::string_view title, const WrongCells& wrong,
                            std::string_view noun) {
  std::string text = reveals()
                         ? fmt::format("{}: {}.", title, with_count(std::ssize(wrong.cells), noun))
                         : fmt::format("{}: {} {}s.", title, roughly(wrong.cells.size()), noun);
  for (const Trait trait : wrong.traits) {
    text += fmt::format(" {}", trait_words.at(static_cast<std::size_t>(trait)).sentence);
  }
  say(text);
}

std::string row_and_column(Cell cell) {
  return fmt::format("({},{})", cell.row, cell.col);
}

std::string with_count(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view to_string(Trait trait) {
  return trait_words.at(static_cast<std::size_t>(trait)).id;
}

}  // namespace gridfate::diagnose
