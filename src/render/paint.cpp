// Close up, a cell is a shape on the floor: a block, a piece of the route, or the guard's arrow.
// From afar, a pixel stands for a square of cells and shows the one that matters most, so that a
// route one cell wide stays in sight.
#include "render/paint.hpp"

#include <algorithm>
#include <cstdlib>
#include <unordered_map>

namespace gridfate::render {
namespace {

// Smaller cells have no room for a shape, and are filled.
constexpr int least_shaped_size = 4;

// A pixel's place in its cell, in half pixels from the middle.
struct Offset {
  int right;
  int down;

  int along(Heading heading) const {
    const Cell unit = Guard{{}, heading}.ahead();
    return unit.col * right + unit.row * down;
  }
  int across(Heading heading) const { return std::abs(along(turn_right(heading))); }
};

bool in_arrow(Offset offset, Heading heading, int size) {
  return 2 * offset.across(heading) <= size - offset.along(heading);
}

bool in_route(const Tile& tile, Offset offset, int size) {
  const int half_width = std::max(size / 4, 1);
  for (const Heading heading : {Heading::north, Heading::east, Heading::south, Heading::west}) {
    if ((tile.links & bit_of(heading)) != 0 && offset.along(heading) >= -half_width &&
        offset.across(heading) <= half_width) {
      return true;
    }
    if ((tile.arrow & bit_of(heading)) != 0 && offset.along(heading) >= -size / 2 &&
        in_arrow(offset, heading, size)) {
      return true;
    }
  }
  return false;
}

Tone tone_in_cell(const Tile& tile, Offset offset, int size) {
  const bool in_block = std::max(offset.right, offset.down) < size - 1;  // Leaves a gap of a pixel.
  switch (tile.tone) {
    case Tone::start:
    case Tone::added:
      return tile.tone;
    case Tone::obstruction:
      if (std::abs(offset.right) + std::abs(offset.down) < size) return tile.tone;
      return in_route(tile, offset, size) ? Tone::approach : Tone::floor;
    default:
      return (tile.links != 0 ? in_route(tile, offset, size) : in_block) ? tile.tone : Tone::floor;
  }
}

int importance(const Tile& tile) {
  if (tile.tone == Tone::start || tile.tone == Tone::added) return 3;
  if (tile.tone == Tone::loop) return 2;
  return tile.links != 0 ? 1 : 0;
}

// The tone for the square of cells that has `corner` at its top left.
Tone tone_of_square(const Frame& frame, Cell corner, int side) {
  const int top = std::max(corner.row, 0);
  const int left = std::max(corner.col, 0);
  const int bottom = std::min(corner.row + side, frame.height());
  const int right = std::min(corner.col + side, frame.width());
  if (top >= bottom || left >= right) return Tone::outside;
  if (!frame.guard) return frame[{top, left}].tone;  // No seat matters more than another.

  const Cell guard = frame.guard->cell;
  if (guard.row >= top && guard.row < bottom && guard.col >= left && guard.col < right) {
    return Tone::guard;
  }
  Tile best = frame[{top, left}];
  for (int row = top; row < bottom; ++row) {
    for (int col = left; col < right; ++col) {
      if (importance(frame[{row, col}]) > importance(best)) best = frame[{row, col}];
    }
  }
  return best.tone;
}

// The pixels of one cell, with the guard on it if `guard` is her heading.
std::vector<Tone> sprite_of(const Tile& tile, std::optional<Heading> guard, int size) {
  std::vector<Tone> sprite;
  for (int down = 1 - size; down < size; down += 2) {
    for (int right = 1 - size; right < size; right += 2) {
      const bool in_guard = guard && in_arrow({right, down}, *guard, size);
      sprite.push_back(in_guard ? Tone::guard : tone_in_cell(tile, {right, down}, size));
    }
  }
  return sprite;
}

// Copies as much of `sprite` as fits.
void stamp(Picture& picture, int x, int y, const std::vector<Tone>& sprite, int size) {
  const int width = std::min(size, picture.width - x);
  for (std::ptrdiff_t line = 0; line < std::min(size, picture.height - y); ++line) {
    std::copy_n(sprite.begin() + line * size, width,
                picture.pixels.begin() + (y + line) * picture.width + x);
  }
}

}  // namespace

Zoom Zoom::to_fit(const Frame& frame, int width, int height) {
  const int pixels = std::min(width / frame.width(), height / frame.height());
  if (pixels >= 1) return {.pixels = pixels};
  return {.cells = std::max((frame.width() - 1) / width, (frame.height() - 1) / height) + 1};
}

Picture paint(const Frame& frame, const Viewport& viewport) {
  const auto [size, side] = viewport.zoom;
  const auto area = static_cast<std::size_t>(viewport.width) * viewport.height;
  Picture picture{viewport.width, viewport.height, std::vector<Tone>(area, Tone::floor)};
  std::unordered_map<unsigned, std::vector<Tone>> sprites;  // Few tiles differ, so each is kept.

  const auto paint_square = [&, size = size, side = side](Cell cell, int x, int y) {
    const Tone tone = tone_of_square(frame, cell, side);
    if (tone == Tone::floor) return;
    if (tone == Tone::guard && size >= least_shaped_size) {
      stamp(picture, x, y, sprite_of(frame[cell], frame.guard->heading, size), size);
      return;
    }
    const bool shaped = size >= least_shaped_size && tone != Tone::outside;
    const Tile tile = shaped ? frame[cell] : Tile{tone};
    auto& sprite = sprites[static_cast<unsigned>(tone) * 256 + tile.links * 16U + tile.arrow];
    if (sprite.empty()) {
      sprite = shaped ? sprite_of(tile, std::nullopt, size)
                      : std::vector<Tone>(static_cast<std::size_t>(size) * size, tone);
    }
    stamp(picture, x, y, sprite, size);
  };
  for (int y = 0, row = viewport.corner.row; y < viewport.height; y += size, row += side) {
    for (int x = 0, col = viewport.corner.col; x < viewport.width; x += size, col += side) {
      paint_square({row, col}, x, y);
    }
  }
  return picture;
}

}  // namespace gridfate::render
