// A torus is a plane with *ghosts*: the cells just off each edge hold a copy of the opposite edge.
//
//     d | c d | c
//     --+-----+--      Ghosts are no seats, so they are read but never played. Those to the north
//     b | a b | a      and west are in the margin. Those to the south and east are in the last
//     d | c d | c      tiles, unless the map fills them.
//     --+-----+--
//     b | a b | a
#include "seats/block_hall.hpp"

namespace gridfate {
namespace {

// Where a row or a column is, from -1 on: its tile, and its place in that.
std::pair<int, int> split(int place, int tile_size) {
  return {(place + tile_size) / tile_size - 1, (place + tile_size) % tile_size};
}

Block::Columns& half_with(Block& block, int col) {
  return col % 2 == 0 ? block.even : block.odd;
}

void copy_bit(Word from, int from_bit, Word& to, int to_bit) {
  to = (to & ~(Word{1} << to_bit)) | ((from >> from_bit) & 1) << to_bit;
}

}  // namespace

std::uint8_t BlockHall::seam_traits(int row, int col) const {
  const bool holds_ghosts = row == height_ / Block::height || col == width_ / Block::width;
  const bool inside =
      row > 0 && col > 0 && row < schedule_.rows() - 1 && col < schedule_.cols() - 1;
  return static_cast<std::uint8_t>((holds_ghosts ? has_ghosts : 0) | (inside ? 0 : at_seam));
}

// Copies the tile's share of the edges. This spoils the corners.
void BlockHall::stitch(TileId tile, Block* blocks) const {
  const auto [row, col] = schedule_.place_of(tile);
  for (const auto& [edge, ghost] : {std::pair{0, width_}, {width_ - 1, -1}}) {
    if (edge / Block::width != col) continue;
    const auto [ghost_tile, ghost_col] = split(ghost, Block::width);
    const Block::Columns& from = half_with(blocks[tile], edge);
    Block::Columns& to = half_with(blocks[schedule_.tile_at(row, ghost_tile)], ghost_col);
    const int from_bit = edge % Block::width / 2;
    for (int i = 0; i < Block::height; ++i) copy_bit(from[i], from_bit, to[i], ghost_col / 2);
  }
  for (const auto& [edge, ghost] : {std::pair{0, height_}, {height_ - 1, -1}}) {
    if (edge / Block::height != row) continue;
    const auto [ghost_tile, ghost_row] = split(ghost, Block::height);
    Block& to = blocks[schedule_.tile_at(ghost_tile, col)];
    for (const auto half : {&Block::even, &Block::odd}) {
      (to.*half)[kernels_->slots[ghost_row]] =
          (blocks[tile].*half)[kernels_->slots[edge % Block::height]];
    }
  }
}

void BlockHall::stitch_all(Block* blocks) const {
  for (const TileId tile : seam_) stitch(tile, blocks);
  stitch_corners(blocks);
}

void BlockHall::stitch_corners(Block* blocks) const {
  const auto word_and_bit = [&](int row, int col) {
    const auto [tile_row, down] = split(row, Block::height);
    const auto [tile_col, right] = split(col, Block::width);
    Block& block = blocks[schedule_.tile_at(tile_row, tile_col)];
    return std::pair{&half_with(block, right)[kernels_->slots[down]], right / 2};
  };
  for (const auto& [row, ghost_row] : {std::pair{0, height_}, {height_ - 1, -1}}) {
    for (const auto& [col, ghost_col] : {std::pair{0, width_}, {width_ - 1, -1}}) {
      const auto [from, from_bit] = word_and_bit(row, col);
      const auto [to, to_bit] = word_and_bit(ghost_row, ghost_col);
      copy_bit(*from, from_bit, *to, to_bit);
    }
  }
}

void BlockHall::wake_across_seams(TileId tile) {
  const auto around = [](int place, int size) {
    return std::array{place == 0 ? size - 1 : place - 1, place, place == size - 1 ? 0 : place + 1};
  };
  const auto [row, col] = schedule_.place_of(tile);
  const std::array rows = around(row, schedule_.rows());
  const std::array cols = around(col, schedule_.cols());
  for (int i = 0; i < 3; ++i) {
    for (int j = 0; j < 3; ++j) {
      const bool wraps = rows[i] != row + i - 1 || cols[j] != col + j - 1;
      if (wraps) schedule_.wake(schedule_.tile_at(rows[i], cols[j]));
    }
  }
}

}  // namespace gridfate
