// Picture files, read back as a viewer would. Both throw std::runtime_error for a damaged file, or
// a colour that is not in the palette.
#pragma once

#include <filesystem>
#include <vector>

#include "render/paint.hpp"

namespace gridfate::test {

render::Picture decode_png(const std::filesystem::path& path,
                           const render::Palette& palette = render::palette);

struct Animation {
  std::vector<render::Picture> pictures;
  std::vector<int> starts_ms;  ///< When each picture comes up.
  int length_ms = 0;
  bool loops = false;
};

Animation decode_gif(const std::filesystem::path& path,
                     const render::Palette& palette = render::palette);

}  // namespace gridfate::test
