// A square shows the cell that matters most, so that a route one cell wide, or one restless seat,
// stays in sight. Where none stands out, seats blend into a shade, and obstacles are sampled, which
// keeps their density.
#include "render/overview.hpp"

#include <algorithm>

namespace gridfate::render {
namespace {

constexpr int importance(Tile tile) {
  switch (tile.tone) {
    case Tone::start:
    case Tone::added:
      return 3;
    case Tone::loop:
    case Tone::restless_occupied:
      return 2;
    case Tone::undecided:
    case Tone::restless_empty:
      return 1;
    default:
      return tile.links != 0 ? 1 : 0;
  }
}

// The settled seats of a square, as their mean time and the share of it that they occupy.
class Blend {
 public:
  void add(Tone tone) {
    ++cells_;
    if (tone == Tone::empty) any_empty_ = true;
    if (tone < Tone::shades) return;
    ++seats_;
    steps_ += step_of(tone);
    occupied_ += tone >= Tone::early ? 1 : 0;
  }

  Tone tone_or(Tone otherwise) const {
    if (seats_ == 0) return any_empty_ ? Tone::empty : otherwise;
    // Rounding up keeps a lone occupied seat in sight.
    return shade((occupied_ * full_shade + cells_ - 1) / cells_, steps_ / seats_);
  }

 private:
  std::int64_t cells_ = 0;
  std::int64_t seats_ = 0;
  std::int64_t occupied_ = 0;
  std::int64_t steps_ = 0;
  bool any_empty_ = false;
};

}  // namespace

Tile tile_of_square(const Frame& frame, Cell corner, int side) {
  const int top = std::max(corner.row, 0);
  const int left = std::max(corner.col, 0);
  const int bottom = std::min(corner.row + side, frame.height());
  const int right = std::min(corner.col + side, frame.width());
  if (top >= bottom || left >= right) return {Tone::outside};

  Tile best = frame[{top, left}];
  Blend blend;
  for (int row = top; row < bottom; ++row) {
    for (int col = left; col < right; ++col) {
      const Tile tile = frame[{row, col}];
      if (importance(tile) > importance(best)) best = tile;
      blend.add(tile.tone);
    }
  }
  return {importance(best) > 0 ? best.tone : blend.tone_or(best.tone)};
}

}  // namespace gridfate::render
