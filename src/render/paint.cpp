// Close up, a cell is a shape on the floor: a block, a diamond or a piece of the route. From afar,
// a pixel stands for a square of cells (overview.hpp). The marks go on top (marks.hpp).
#include "render/paint.hpp"

#include <algorithm>
#include <cstdlib>

#include "render/marks.hpp"
#include "render/overview.hpp"
#include "render/shapes.hpp"

namespace gridfate::render {
namespace {

bool in_route(const Tile& tile, Offset offset, int size) {
  const int half_width = std::max(size / 5, 1);
  return std::any_of(headings.begin(), headings.end(), [&](Heading heading) {
    return (tile.links() & bit_of(heading)) != 0 && offset.along(heading) >= -half_width &&
           offset.across(heading) <= half_width;
  });
}

Tone tone_in_cell(const Tile& tile, Offset offset, int size) {
  if (size < least_shaped_size || tile.tone == Tone::outside || has_ring(tile)) return tile.tone;
  if (tile.tone == Tone::obstruction) {
    if (std::abs(offset.right) + std::abs(offset.down) <= size) return tile.tone;
    return in_route(tile, offset, size) ? Tone::approach : Tone::floor;
  }
  if (tile.links() != 0) return in_route(tile, offset, size) ? tile.tone : Tone::floor;
  const bool in_block = std::max(offset.right, offset.down) < size - 1;  // Leaves a gap of a pixel.
  return in_block ? tile.tone : Tone::floor;
}

// Few tiles differ, so the pixels of each are worked out once and then copied.
class Stamps {
 public:
  explicit Stamps(int size) : size_(size), stamps_(palette.size() << headings.size()) {}

  // Copies as much as fits.
  void stamp(Picture& picture, const Spot& spot) {
    if (size_ == 1) {
      picture.line(spot.y)[spot.x] = spot.tile.tone;
      return;
    }
    const std::vector<Tone>& pixels = pixels_of(spot.tile);
    const int width = std::min(size_, picture.width - spot.x);
    const int height = std::min(size_, picture.height - spot.y);
    auto from = pixels.begin();
    for (int y = spot.y; y < spot.y + height; ++y, from += size_) {
      std::copy_n(from, width, &picture.line(y)[spot.x]);
    }
  }

 private:
  const std::vector<Tone>& pixels_of(const Tile& tile) {
    auto& pixels = stamps_[static_cast<std::size_t>(tile.tone) << headings.size() | tile.links()];
    if (pixels.empty()) {
      for_each_pixel(size_, [&](int /*x*/, int /*y*/, Offset offset) {
        pixels.push_back(tone_in_cell(tile, offset, size_));
      });
    }
    return pixels;
  }

  int size_;
  std::vector<std::vector<Tone>> stamps_;  // By tone and links.
};

// These two give the spots that have marks.
std::vector<Spot> paint_close_up(Picture& picture, const Frame& frame, const Viewport& viewport) {
  const int size = viewport.zoom.pixels;
  Stamps stamps(size);
  std::vector<Spot> marked;
  for (int y = 0, row = viewport.corner.row; y < viewport.height; y += size, ++row) {
    for (int x = 0, col = viewport.corner.col; x < viewport.width; x += size, ++col) {
      const Cell cell{row, col};
      const Spot spot{x, y, frame.in_bounds(cell) ? frame[cell] : Tile{Tone::outside}};
      if (spot.tile.tone == Tone::floor) continue;
      stamps.stamp(picture, spot);
      if (spot.tile.arrow() != 0 || has_ring(spot.tile)) marked.push_back(spot);
    }
  }
  return marked;
}

std::vector<Spot> paint_from_afar(Picture& picture, const Frame& frame, const Viewport& viewport) {
  const int side = viewport.zoom.cells;
  std::vector<Spot> marked;
  for (int y = 0; y < viewport.height; ++y) {
    const std::span<Tone> line = picture.line(y);
    paint_squares(line, frame, {viewport.corner.row + y * side, viewport.corner.col}, side);
    for (int x = 0; x < viewport.width; ++x) {
      if (has_ring({line[x]})) marked.push_back({x, y, {line[x]}});
    }
  }
  return marked;
}

}  // namespace

Zoom Zoom::to_fit(const Frame& frame, int width, int height) {
  const int pixels = std::min(width / frame.width(), height / frame.height());
  if (pixels >= 1) return {.pixels = pixels};
  return {.cells = std::max((frame.width() - 1) / width, (frame.height() - 1) / height) + 1};
}

Picture paint(const Frame& frame, const Viewport& viewport) {
  const auto area = static_cast<std::size_t>(viewport.width) * viewport.height;
  Picture picture{viewport.width, viewport.height, std::vector<Tone>(area, Tone::floor)};
  const std::vector<Spot> marked = viewport.zoom.cells == 1
                                       ? paint_close_up(picture, frame, viewport)
                                       : paint_from_afar(picture, frame, viewport);
  draw_marks(picture, marked, frame, viewport);
  return picture;
}

}  // namespace gridfate::render
