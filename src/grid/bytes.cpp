// Cell sets to and from one byte a cell, eight cells at a time.
#include <bit>
#include <cstring>
#include <stdexcept>

#include "grid/words.hpp"

namespace gridfate {
namespace {

static_assert(std::endian::native == std::endian::little);
constexpr Word low_bits = 0x0101010101010101;

// 1 in each byte that is not 0.
constexpr Word nonzero(Word bytes) {
  return ((bytes | ((bytes & 0x7f * low_bits) + 0x7f * low_bits)) >> 7) & low_bits;
}

// Calls `visit(row, col, size)` for each group of eight cells, and for a row's last few.
template <class Visit>
void for_each_group(const CellSet& set, Visit visit) {
  const int width = set.width();
  for (int row = 0; row < set.height(); ++row) {
    for (int col = 0; col + 8 <= width; col += 8) visit(row, col, 8);
    if (width % 8 != 0) visit(row, width / 8 * 8, width % 8);
  }
}

}  // namespace

CellSet CellSet::from_bytes(int width, int height, std::span<const std::uint8_t> bytes) {
  CellSet set(width, height);
  if (bytes.size() != static_cast<std::size_t>(width) * height) {
    throw std::invalid_argument("there must be one byte for each cell");
  }
  for_each_group(set, [&](int row, int col, int size) {
    Word group = 0;
    std::memcpy(&group, &bytes[row * width + col], size);
    words(set, row)[col / 64] |= (nonzero(group) * 0x0102040810204080) >> 56 << (col % 64);
  });
  return set;
}

std::vector<std::uint8_t> CellSet::to_bytes() const {
  std::vector<std::uint8_t> bytes(static_cast<std::size_t>(width_) * height_);
  for_each_group(*this, [&](int row, int col, int size) {
    const Word bits = (words(*this, row)[col / 64] >> (col % 64)) & 0xff;
    const Word group = nonzero((bits * low_bits) & 0x8040201008040201);
    std::memcpy(&bytes[row * width_ + col], &group, size);
  });
  return bytes;
}

}  // namespace gridfate
