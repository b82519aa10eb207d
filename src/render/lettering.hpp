// Words in a picture. The letters are strokes of a round pen, so they are smooth at any size, and
// need no font on the machine.
#pragma once

#include <string_view>

#include "render/paint.hpp"

namespace gridfate::render {

/// It has digits, small letters, and the capitals and signs that captions use. Any other capital is
/// drawn small, and any other sign as a space.
struct Lettering {
  int size = 16;       ///< The height of a line in pixels, without leading.
  int ink = full_ink;  ///< How strong it is, from 1.

  int width_of(std::string_view text) const;

  /// `x` and `y` are the top left of the line. It goes over the ground that is outside the map.
  void write(Picture& picture, int x, int y, std::string_view text) const;
};

}  // namespace gridfate::render
