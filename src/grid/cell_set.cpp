#include <stdexcept>
#include <string>

#include "grid/words.hpp"
#include "gridfate/grid.hpp"

namespace gridfate {
namespace {

int checked_width(int width, int height) {
  if (width < 1 || height < 1 || width > max_side || height > max_side ||
      std::int64_t{width} * height > max_cells) {
    throw std::invalid_argument("a map has 1 to " + std::to_string(max_side) +
                                " cells a side and at most " + std::to_string(max_cells) +
                                " in all, not " + std::to_string(width) + "x" +
                                std::to_string(height));
  }
  return width;
}

}  // namespace

CellSet::CellSet(int width, int height)
    : width_(checked_width(width, height)),
      height_(height),
      stride_(stride_for(width)),
      first_word_(stride_ + margin_words),
      words_(stride_ * height + 2 * first_word_) {}

void CellSet::set(Cell cell, bool member) {
  if (!in_bounds(cell)) {
    throw std::out_of_range("the cell " + std::to_string(cell.row) + "," +
                            std::to_string(cell.col) + " is off the map, whose last cell is " +
                            std::to_string(height_ - 1) + "," + std::to_string(width_ - 1));
  }
  Word& word = words_[word_of(cell)];
  word = member ? word | bit_of(cell) : word & ~bit_of(cell);
}

std::vector<Cell> CellSet::cells() const {
  std::vector<Cell> list;
  list.reserve(static_cast<std::size_t>(count()));
  for_each_cell(*this, [&](Cell cell) { list.push_back(cell); });
  return list;
}

}  // namespace gridfate
