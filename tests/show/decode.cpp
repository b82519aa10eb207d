#include "show/decode.hpp"

#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace gridfate::test {
namespace {

using render::Color;
using render::Picture;
using render::Tone;

// A file's colour number `index`, which must be that tone's colour.
Tone tone_of(std::size_t index, Color color, const render::Palette& palette) {
  const Color expected = palette.at(index);
  if (color.red != expected.red || color.green != expected.green || color.blue != expected.blue) {
    throw std::runtime_error("a colour is not the palette's");
  }
  return static_cast<Tone>(index);
}

Picture blank(int width, int height) {
  return {width, height, std::vector<Tone>(static_cast<std::size_t>(width) * height)};
}

bool asks_to_loop(const ExtensionBlock& block) {
  constexpr std::string_view name = "NETSCAPE2.0";
  return block.Function == APPLICATION_EXT_FUNC_CODE &&
         std::ranges::equal(std::span(block.Bytes, block.ByteCount), name);
}

}  // namespace

Picture decode_png(const std::filesystem::path& path, const render::Palette& palette) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_file(&image, path.c_str()) == 0) {
    throw std::runtime_error(image.message);
  }
  image.format = PNG_FORMAT_RGB_COLORMAP;
  Picture picture = blank(static_cast<int>(image.width), static_cast<int>(image.height));
  std::vector<std::uint8_t> indices(picture.pixels.size());
  std::array<Color, 256> colors;
  if (png_image_finish_read(&image, nullptr, indices.data(), 0, colors.data()) == 0) {
    throw std::runtime_error(image.message);
  }
  std::ranges::transform(indices, picture.pixels.begin(), [&](std::uint8_t index) {
    return tone_of(index, colors[index], palette);
  });
  return picture;
}

Animation decode_gif(const std::filesystem::path& path, const render::Palette& palette) {
  const auto close = [](GifFileType* gif) { DGifCloseFile(gif, nullptr); };
  const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpenFileName(path.c_str(), nullptr));
  if (!gif || DGifSlurp(gif.get()) != GIF_OK) throw std::runtime_error("the GIF is damaged");

  Animation animation;
  Picture shown = blank(gif->SWidth, gif->SHeight);
  for (int number = 0; number < gif->ImageCount; ++number) {
    const SavedImage& image = gif->SavedImages[number];
    const GifImageDesc& box = image.ImageDesc;
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif.get(), number, &control);
    for (int i = 0; i < box.Width * box.Height; ++i) {
      const int index = image.RasterBits[i];
      if (index == control.TransparentColor) continue;
      const GifColorType color = gif->SColorMap->Colors[index];
      shown.line(box.Top + i / box.Width)[box.Left + i % box.Width] =
          tone_of(index, {color.Red, color.Green, color.Blue}, palette);
    }
    animation.pictures.push_back(shown);
    animation.starts_ms.push_back(animation.length_ms);
    animation.length_ms += 10 * control.DelayTime;
    animation.loops |= std::ranges::any_of(
        std::span(image.ExtensionBlocks, image.ExtensionBlockCount), asks_to_loop);
  }
  return animation;
}

}  // namespace gridfate::test
