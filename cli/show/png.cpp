// A still picture, through libpng's simplified interface, which needs no setjmp.
#include <png.h>

#include "show/formats.hpp"

namespace gridfate::cli {

void write_png(OutputFile& file, const render::Picture& picture, const render::Palette& palette) {
  static_assert(sizeof(render::Color) == 3 && sizeof(render::Tone) == 1);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.width;
  image.height = picture.height;
  image.format = PNG_FORMAT_RGB_COLORMAP;
  image.colormap_entries = static_cast<png_uint_32>(palette.size());
  if (png_image_write_to_stdio(&image, file.stream(), 0, picture.pixels.data(), 0,
                               palette.data()) == 0) {
    file.fail();
  }
}

}  // namespace gridfate::cli
