#include "show/show.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include <fmt/format.h>

#include "console.hpp"
#include "show/formats.hpp"
#include "show/terminal.hpp"

namespace gridfate::cli {
namespace {

constexpr int default_side = 800;  // In pixels, as are the next two.
constexpr int most_side = 8192;
constexpr int most_scale = 64;

bool is_animated(const std::string& path) {
  std::string ending = std::filesystem::path(path).extension();
  for (char& c : ending) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (ending != ".png" && ending != ".gif") {
    throw std::invalid_argument(fmt::format("'{}' must end in .png or .gif", path));
  }
  return ending == ".gif";
}

render::Viewport whole_map(const render::Frame& frame, std::optional<int> scale) {
  auto zoom =
      scale ? render::Zoom{*scale} : render::Zoom::to_fit(frame, default_side, default_side);
  zoom.pixels = std::min(zoom.pixels, most_scale);
  return {zoom.pixels_for(frame.width()), zoom.pixels_for(frame.height()), zoom};
}

// The patrol with one more obstacle, the `number`th of `obstructions`.
Reel loop_reel(PatrolMap map, const std::vector<Cell>& obstructions, std::int64_t number) {
  const Cell cell = obstructions[number - 1];
  map.set_obstacle(cell);
  const PatrolResult result = run_patrol(map);
  return {render::film_of(std::move(map), result, {.added = cell}),
          fmt::format("obstruction {} of {} at {},{}", number, obstructions.size(), cell.row,
                      cell.col)};
}

}  // namespace

void Show::declare(Command& command) {
  command.flag("--watch", watch_, "Play the run in the terminal");
  command.option(
      "-o,--output", "FILE",
      [this](const std::string& path) {
        animated_ = is_animated(path);
        path_ = path;
      },
      "Save the final picture as FILE.png, or the animation as FILE.gif");
  command.number(
      "--scale", scale_, 1, most_scale,
      fmt::format("Pixels to a cell for --output (default: what fits in {0}x{0})", default_side));
}

void Show::check() const {
  if (scale_ && !path_) throw std::invalid_argument("--scale needs -o FILE.png or -o FILE.gif");
  if (watch_) Terminal::require();
  if (path_) const OutputFile trial(*path_);
}

void Show::check_size(int width, int height) const {
  if (!scale_ || std::max(width, height) * *scale_ <= most_side) return;
  throw std::invalid_argument(fmt::format(
      "the picture would be {}x{}, and the limit is {} a side (lower --scale, or leave it out)",
      width * *scale_, height * *scale_, most_side));
}

void Show::seats(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
                 const SeatsResult& result, std::string_view label) const {
  present({[&](std::int64_t) {
    ProgressLine progress("Filming");
    return Reel{render::film_of(start, seating, limits, result, progress.execution(1)),
                fmt::format("{}: {}, {} occupied", label, to_string(result.fate), result.occupied)};
  }});
}

void Show::patrol(const PatrolMap& map, const PatrolResult& result, std::optional<Cell> added,
                  const std::optional<CellSet>& loop_obstructions) const {
  const auto obstructions =
      watch_ && loop_obstructions ? loop_obstructions->cells() : std::vector<Cell>();
  const auto count = std::ssize(obstructions);
  const auto load = [&](std::int64_t number) {
    if (number > 0) return loop_reel(map, obstructions, number);
    std::string caption =
        fmt::format("{}, {} visited", to_string(result.fate), result.visited.count());
    if (loop_obstructions) caption += ", " + counted(count, "loop obstruction");
    return Reel{render::film_of(map, result, {added, loop_obstructions}), caption};
  };
  present({load, count});
}

void Show::present(const Reels& reels) const {
  if (path_) save(*reels.load(0).film);
  if (watch_) watch(reels);
}

void Show::save(render::Film& film) const {
  const render::Viewport viewport = whole_map(film.seek(0), scale_);
  OutputFile file(*path_);
  if (animated_) {
    ProgressLine progress("Drawing");
    write_gif(file, film, viewport, progress.execution(1));
  } else {
    write_png(file, paint(film.seek(film.last()), viewport));
  }
  file.commit();
}

}  // namespace gridfate::cli
