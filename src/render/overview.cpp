// A square shows the cell that matters most, so that a route one cell wide, or one restless seat,
// stays in sight. Where none stands out, seats blend into a shade, and obstacles are sampled, which
// keeps their density.
#include "render/overview.hpp"

#include <algorithm>
#include <array>

namespace gridfate::render {
namespace {

// What a tone brings to its square. It is looked up, as branches on seats would be guessed wrong.
struct Share {
  std::uint8_t importance = 0;
  std::uint8_t timed = 0;  // 1 on the ramps, which the next two describe.
  std::uint8_t occupied = 0;
  std::uint8_t step = 0;
};

constexpr auto shares = [] {
  std::array<Share, palette.size()> table{};
  const auto of = [&](Tone tone) -> Share& { return table[static_cast<std::size_t>(tone)]; };
  for (const Tone tone : {Tone::undecided, Tone::restless_empty}) of(tone).importance = 1;
  for (const Tone tone : {Tone::loop, Tone::restless_occupied}) of(tone).importance = 2;
  for (const Tone tone : {Tone::start, Tone::added}) of(tone).importance = 3;
  for (std::uint8_t step = 0; step < ramp_size; ++step) {
    of(shade(0, step)) = {.timed = 1, .step = step};
    of(shade(full_shade, step)) = {.timed = 1, .occupied = 1, .step = step};
  }
  return table;
}();

}  // namespace

Tone tone_of_square(const Frame& frame, Cell corner, int side) {
  const int top = std::max(corner.row, 0);
  const int left = std::max(corner.col, 0);
  const int bottom = std::min(corner.row + side, frame.height());
  const int right = std::min(corner.col + side, frame.width());
  if (top >= bottom || left >= right) return Tone::outside;

  Tone best = frame[{top, left}].tone;
  int most = 0;
  unsigned timed = 0;  // No map has so many cells that these overflow.
  unsigned occupied = 0;
  unsigned steps = 0;
  for (int row = top; row < bottom; ++row) {
    for (int col = left; col < right; ++col) {
      const Tile tile = frame[{row, col}];
      const Share share = shares[static_cast<std::size_t>(tile.tone)];
      const int importance = std::max<int>(share.importance, tile.links != 0 ? 1 : 0);
      best = importance > most ? tile.tone : best;
      most = std::max(most, importance);
      timed += share.timed;
      occupied += share.occupied;
      steps += share.step;
    }
  }
  if (most > 0 || timed == 0) return best;
  // Rounding up keeps a lone occupied seat in sight.
  const auto cells = static_cast<unsigned>((bottom - top) * (right - left));
  return shade((occupied * full_shade + cells - 1) / cells, steps / timed);
}

}  // namespace gridfate::render
