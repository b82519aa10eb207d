// A glyph is a list of points on a grid, each as two hexadecimal digits: x, and then y upwards. The
// pen goes straight from one to the next, bends towards a point after `~`, and is lifted at `|`.
//
//     f  .......     capitals and digits
//     c  . .-. .     small letters
//        |/   \|     n is "0c04|0a~1c3c~6c6964": its stem, and its arch and leg
//     4  |.....|     the base line
//     1  .......     tails
//        0     6
#include "render/lettering.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <vector>

namespace gridfate::render {
namespace {

constexpr double grid_size = 16;
constexpr double pen_radius = 0.68;
constexpr double glyph_gap = 3;
constexpr int pieces_to_a_bend = 6;

// Each begins with its character.
constexpr auto glyphs = std::to_array<std::string_view>({
    "a1b~2c3c~6c6964|6838~0806~0424~5467",
    "b0f04|0a~1c3c~6c68~6434~1406",
    "c5b~4c3c~0c08~0434~4455",
    "d6f64|6a~5c3c~0c08~0434~5466",
    "e0868~6c3c~0c08~0434~5465",
    "f141d~1f3f|0c3c",
    "g6c64~6131~2112|6a~5c3c~0c08~0434~5466",
    "h0f04|0a~1c3c~6c6964",
    "i040c|0f0f",
    "j2c23~2101|2f2f",
    "k0f04|5c07|2954",
    "l0f04",
    "m0c04|0a~1c3c~5c5954|5a~6c8c~aca9a4",
    "n0c04|0a~1c3c~6c6964",
    "o08~0c3c~6c68~6434~0408",
    "p0c01|0a~1c3c~6c68~6434~1406",
    "q6c61|6a~5c3c~0c08~0434~5466",
    "r0c04|09~1c3c",
    "s5b~4c2c~0c0a~0828~5856~5434~1405",
    "t1e16~1434|0c3c",
    "u0c07~0434~5466|6c64",
    "v0c346c",
    "w0c244c648c",
    "x0c54|5c04",
    "y0c34|6c34~2101",
    "z0c5c0454",
    "B040f3f~6f6c~6a3a0a|3a~7a77~743404",
    "L0f0454",
    "P040f3f~6f6c~693909",
    "R040f3f~6f6c~693909|3964",
    "S6e~5f3f~0f0c~0a3a~6967~6434~1405",
    "T0f8f|4f44",
    "00a~0f3f~6f6a69~6434~04090a",
    "10d3f34|0464",
    "20d~1f3f~6f6c~6a480464",
    "30e~1f3f~6f6c~6a2a~6a67~6434~1405",
    "4545f0767",
    "56f1f0a~2b3b~6b67~6434~1405",
    "65f~0f08~0434~6467~6b3b~1b09",
    "70f6f24",
    "83a~0a0c~0f3f~6f6c~6a3a~0907~0434~6467~693a",
    "914~646b~6f3f~0f0c~0838~586a",
    ",1502",
    ".0404",
    ":0505|0b0b",
    "/035f",
    "-0838",
    "(2f~0c09~0522",
    ")0f~2c29~2502",
    " 22",
});

struct Point {
  double x = 0;
  double y = 0;
};

struct Stroke {
  Point from;
  Point to;
};

struct Glyph {
  std::vector<Stroke> strokes;
  double advance = 0;
};

Point between(Point a, Point b, double part) {
  return {a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part};
}

double distance(Point point, const Stroke& stroke) {
  const Point way{stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
  const double square = way.x * way.x + way.y * way.y;
  const double along = (point.x - stroke.from.x) * way.x + (point.y - stroke.from.y) * way.y;
  const Point nearest =
      between(stroke.from, stroke.to, square > 0 ? std::clamp(along / square, 0.0, 1.0) : 0);
  const Point off{point.x - nearest.x, point.y - nearest.y};
  return std::sqrt(off.x * off.x + off.y * off.y);
}

std::string_view path_of(char symbol) {
  for (const int wanted : {+symbol, std::tolower(static_cast<unsigned char>(symbol))}) {
    for (const std::string_view glyph : glyphs) {
      if (glyph.front() == wanted) return glyph.substr(1);
    }
  }
  return glyphs.back().substr(1);
}

Glyph glyph_of(char symbol) {
  std::string_view path = path_of(symbol);
  Glyph glyph;
  const auto skip = [&](char sign) {
    const bool found = path.front() == sign;
    if (found) path.remove_prefix(1);
    return found;
  };
  const auto next_point = [&] {
    constexpr std::string_view digits = "0123456789abcdef";
    const Point point{static_cast<double>(digits.find(path[0])),
                      static_cast<double>(digits.find(path[1]))};
    path.remove_prefix(2);
    glyph.advance = std::max(glyph.advance, point.x + glyph_gap);
    return point;
  };
  Point pen = next_point();
  const auto draw_to = [&](Point point) {
    glyph.strokes.push_back({pen, point});
    pen = point;
  };
  while (!path.empty()) {
    if (skip('|')) {
      pen = next_point();
    } else if (skip('~')) {
      const Point from = pen;
      const Point pull = next_point();
      const Point to = next_point();
      for (int piece = 1; piece <= pieces_to_a_bend; ++piece) {
        const double part = static_cast<double>(piece) / pieces_to_a_bend;
        draw_to(between(between(from, pull, part), between(pull, to, part), part));
      }
    } else {
      draw_to(next_point());
    }
  }
  return glyph;
}

// A pixel gets as much ink as the pen covers of it. `stroke` and `radius` are in pixels.
void draw(Picture& picture, const Stroke& stroke, double radius, int ink) {
  const auto least = [&](double a, double b) { return static_cast<int>(std::min(a, b) - radius); };
  const auto most = [&](double a, double b) { return static_cast<int>(std::max(a, b) + radius); };
  for (int y = least(stroke.from.y, stroke.to.y); y <= most(stroke.from.y, stroke.to.y); ++y) {
    for (int x = least(stroke.from.x, stroke.to.x); x <= most(stroke.from.x, stroke.to.x); ++x) {
      const double cover = std::min(radius + 0.5 - distance({x + 0.5, y + 0.5}, stroke), 1.0);
      const auto level = static_cast<int>(std::lround(cover * ink));
      if (level > 0 && picture.contains(x, y)) {
        picture.line(y)[x] = std::max(picture.at(x, y), ink_tone(level));
      }
    }
  }
}

// In whole pixels, so that a glyph looks the same wherever it stands.
int pixels(double length, int size) {
  return static_cast<int>(std::lround(length * size / grid_size));
}

}  // namespace

int Lettering::width_of(std::string_view text) const {
  int width = 0;
  for (const char symbol : text) width += pixels(glyph_of(symbol).advance, size);
  return width;
}

void Lettering::write(Picture& picture, int x, int y, std::string_view text) const {
  const double unit = size / grid_size;
  const auto place = [&](Point point) {
    return Point{x + (point.x + 1.5) * unit, y + (grid_size - point.y + 0.5) * unit};
  };
  for (const char symbol : text) {
    const Glyph glyph = glyph_of(symbol);
    for (const Stroke& stroke : glyph.strokes) {
      draw(picture, {place(stroke.from), place(stroke.to)}, pen_radius * unit, ink);
    }
    x += pixels(glyph.advance, size);
  }
}

}  // namespace gridfate::render
