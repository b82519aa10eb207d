// An animation, streamed through giflib. Each image holds only the box around what has changed, and
// the pixels in it that have not are transparent, which compresses to almost nothing.
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "render/pace.hpp"
#include "show/formats.hpp"

namespace gridfate::cli {
namespace {

using render::Picture;

constexpr int color_bits = 5;
constexpr int transparent = (1 << color_bits) - 1;
static_assert(render::palette.size() <= transparent);

constexpr int first_hold_ms = 600;
constexpr int last_hold_ms = 3000;

// The cells or pixels that one animation may go over. It thins the frames of large maps.
constexpr std::int64_t work_limit = std::int64_t{1} << 28;
constexpr std::int64_t least_beats = 8;

struct Box {
  int left;
  int top;
  int right;  // These two are inclusive.
  int bottom;
};

// The box around the pixels that differ. An image cannot be empty, so it has at least one.
Box changed_box(const Picture& before, const Picture& after) {
  if (before.pixels.empty()) return {0, 0, after.width - 1, after.height - 1};
  Box box{after.width, after.height, -1, -1};
  for (int y = 0; y < after.height; ++y) {
    if (std::ranges::equal(before.line(y), after.line(y))) continue;
    int left = 0;
    int right = after.width - 1;
    while (before.at(left, y) == after.at(left, y)) ++left;
    while (before.at(right, y) == after.at(right, y)) --right;
    box = {std::min(box.left, left), std::min(box.top, y), std::max(box.right, right), y};
  }
  return box.right < 0 ? Box{} : box;
}

class GifWriter {
 public:
  GifWriter(OutputFile& file, int width, int height)
      : file_(&file), gif_(EGifOpen(file.stream(), write, nullptr)) {
    if (!gif_) throw std::bad_alloc();
    std::array<GifColorType, 1 << color_bits> colors{};
    std::ranges::transform(render::palette, colors.begin(), [](render::Color color) {
      return GifColorType{color.red, color.green, color.blue};
    });
    const ColorMapObject color_map{1 << color_bits, color_bits, false, colors.data()};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), width, height, 8, 0, &color_map));

    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(gif_.get(), loop_for_ever.size(), loop_for_ever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
  }

  void add(Picture picture, int milliseconds) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, (milliseconds + 5) / 10, transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const Box box = changed_box(shown_, picture);
    const int width = box.right - box.left + 1;
    check(EGifPutImageDesc(gif_.get(), box.left, box.top, width, box.bottom - box.top + 1, false,
                           nullptr));
    std::vector<GifPixelType> line(width);
    for (int y = box.top; y <= box.bottom; ++y) {
      for (int x = box.left; x <= box.right; ++x) {
        const bool same = !shown_.pixels.empty() && shown_.at(x, y) == picture.at(x, y);
        line[x - box.left] = same ? transparent : static_cast<GifPixelType>(picture.at(x, y));
      }
      check(EGifPutLine(gif_.get(), line.data(), width));
    }
    shown_ = std::move(picture);
  }

 private:
  // Closing writes the trailer. If that fails, the stream keeps the error for OutputFile::commit.
  struct Close {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
  };

  static int write(GifFileType* gif, const GifByteType* bytes, int count) {
    return static_cast<int>(std::fwrite(bytes, 1, count, static_cast<std::FILE*>(gif->UserData)));
  }

  void check(int status) const {
    if (status == GIF_ERROR) file_->fail();
  }

  OutputFile* file_;
  std::unique_ptr<GifFileType, Close> gif_;
  Picture shown_;
};

}  // namespace

void write_gif(OutputFile& file, render::Film& film, const render::Viewport& viewport,
               const Execution& execution) {
  const render::Frame& first = film.seek(0);
  const std::int64_t work = std::max(std::int64_t{first.width()} * first.height(),
                                     std::int64_t{viewport.width} * viewport.height);
  const render::Pace pace(film, std::max(work_limit / work, least_beats));

  GifWriter gif(file, viewport.width, viewport.height);
  for (std::int64_t beat = 0; beat <= pace.last_beat(); ++beat) {
    int hold_ms = beat == 0 ? first_hold_ms : 0;
    if (beat == pace.last_beat()) hold_ms = last_hold_ms;
    gif.add(paint(film.seek(pace.frame_at(beat)), viewport), std::max(pace.beat_ms(), hold_ms));
    if (execution.on_progress) execution.on_progress({"frames", beat + 1, pace.last_beat() + 1});
  }
}

}  // namespace gridfate::cli
