#include <stdexcept>
#include <utility>

#include "grid/words.hpp"
#include "gridfate/seats.hpp"

namespace gridfate {
namespace {

bool is_subset(const CellSet& part, const CellSet& whole) {
  if (part.width() != whole.width() || part.height() != whole.height()) return false;
  const Word* const some = words(part);
  const Word* const all = words(whole);
  Word strays = 0;
  for (std::ptrdiff_t i = 0, end = word_count(part); i < end; ++i) strays |= some[i] & ~all[i];
  return strays == 0;
}

}  // namespace

SeatMap::SeatMap(int width, int height) : seats_(width, height), occupied_(width, height) {}

SeatMap::SeatMap(CellSet seats, CellSet occupied)
    : seats_(std::move(seats)), occupied_(std::move(occupied)) {
  if (!is_subset(occupied_, seats_)) throw std::invalid_argument("only seats can be occupied");
}

Seat SeatMap::at(Cell cell) const {
  if (occupied_.contains(cell)) return Seat::occupied;
  return seats_.contains(cell) ? Seat::empty : Seat::floor;
}

void SeatMap::set(Cell cell, Seat seat) {
  seats_.set(cell, seat != Seat::floor);
  occupied_.set(cell, seat == Seat::occupied);
}

std::vector<Cell> neighbors_of(const SeatMap& map, Cell cell, Neighbors neighbors) {
  const CellSet& seats = map.seats();
  std::vector<Cell> found;
  if (!seats.in_bounds(cell)) return found;
  for (const int down : {-1, 0, 1}) {
    for (const int right : {-1, 0, 1}) {
      if (down == 0 && right == 0) continue;
      Cell seen = cell;
      do {
        seen = {seen.row + down, seen.col + right};
      } while (neighbors == Neighbors::sight && seats.in_bounds(seen) && !seats.contains(seen));
      if (neighbors == Neighbors::torus) {
        seen = {(seen.row + map.height()) % map.height(), (seen.col + map.width()) % map.width()};
      }
      if (seats.contains(seen)) found.push_back(seen);
    }
  }
  return found;
}

}  // namespace gridfate
