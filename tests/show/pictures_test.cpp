// Films and picture files, held against the engines.
#include <gif_lib.h>
#include <gtest/gtest.h>
#include <png.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <random>

#include "render/pace.hpp"
#include "show/formats.hpp"

namespace gridfate::render {
namespace {

constexpr int side = 24;
constexpr int scale = 5;
constexpr Viewport whole{side * scale, side* scale, {scale}};

std::vector<Cell> all_cells() {
  std::vector<Cell> cells;
  for (int i = 0; i < side * side; ++i) cells.push_back({i / side, i % side});
  return cells;
}

CellSet scatter(unsigned seed, unsigned percent) {
  std::mt19937 random(seed);
  CellSet set(side, side);
  for (const Cell cell : all_cells()) set.set(cell, random() % 100 < percent);
  return set;
}

bool looks_occupied(Tone tone) {
  return tone >= Tone::early || tone == Tone::restless_occupied;
}

struct Hall {
  explicit Hall(Rule rule) : seating{Neighbors::adjacent, rule} {}

  Seating seating;
  RoundLimits limits{.rounds = 60};
  SeatMap start{scatter(1, 80), CellSet(side, side)};
  SeatsResult result = run_seats(start, seating, limits);
  std::unique_ptr<Film> film = film_of(start, seating, limits, result);
};

TEST(SeatsFilm, ShowsEachDecidedSeatAsItIs) {
  for (const Rule rule : {Rule::crowd(4), Rule::crowd(2), Rule::parse("B03/S23")}) {
    const Hall hall(rule);
    SeatMap map = hall.start;
    for (std::int64_t round = 0; round <= hall.film->last(); ++round) {
      const Frame& frame = hall.film->seek(round);
      for (const Cell cell : all_cells()) {
        if (frame[cell].tone == Tone::undecided && round < hall.film->last()) continue;
        ASSERT_EQ(looks_occupied(frame[cell].tone), map.occupied().contains(cell)) << round;
      }
      map = next_round(map, hall.seating);
    }
  }
}

TEST(SeatsFilm, FlashesAtMostThreeTimesASecond) {
  for (const Rule rule : {Rule::crowd(4), Rule::crowd(2), Rule::parse("B03/S23")}) {
    const Hall hall(rule);
    const Pace pace(*hall.film);
    std::vector<Frame> frames;
    for (int beat = 0; beat <= pace.last_beat(); ++beat) {
      frames.push_back(hall.film->seek(pace.frame_at(beat)));
    }
    for (const Cell cell : all_cells()) {
      std::vector<std::size_t> changes_ms;
      for (std::size_t beat = 1; beat < frames.size(); ++beat) {
        if (frames[beat][cell] != frames[beat - 1][cell])
          changes_ms.push_back(beat * pace.beat_ms());
      }
      for (std::size_t i = 6; i < changes_ms.size(); ++i) {
        ASSERT_GT(changes_ms[i] - changes_ms[i - 6], 1000U);
      }
    }
  }
}

TEST(PatrolFilm, DrawsTheVisitedCellsAndSeeksBack) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CellSet obstacles = scatter(seed, 20);
    obstacles.set({12, 12}, false);
    const PatrolMap map(obstacles, {{12, 12}});
    const PatrolResult result = run_patrol(map);
    const auto film = film_of(map, result);
    const Frame middle = film->seek(film->last() / 2);
    const Frame& end = film->seek(film->last());
    for (const Cell cell : all_cells()) {
      ASSERT_EQ(end[cell].links != 0 || end[cell].tone == Tone::start,
                result.visited.contains(cell));
    }
    EXPECT_TRUE(film->seek(film->last() / 2) == middle);
  }
}

class PictureFile : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(folder.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(folder); }
  std::string path() const { return folder + "/picture"; }

  std::string folder = testing::TempDir() + "gridfate-XXXXXX";
};

TEST_F(PictureFile, PngHasTheFinalMap) {
  const Hall hall(Rule::crowd(4));
  cli::OutputFile file(path());
  cli::write_png(file, paint(hall.film->seek(hall.film->last()), whole));
  file.commit();

  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  ASSERT_NE(png_image_begin_read_from_file(&image, path().c_str()), 0);
  image.format = PNG_FORMAT_RGB_COLORMAP;
  Picture read{whole.width, whole.height, std::vector<Tone>(PNG_IMAGE_SIZE(image))};
  std::array<Color, 256> colors;
  ASSERT_NE(png_image_finish_read(&image, nullptr, read.pixels.data(), 0, colors.data()), 0);
  for (const Cell cell : all_cells()) {
    ASSERT_EQ(looks_occupied(read.at(cell.col * scale + 2, cell.row * scale + 2)),
              hall.result.map.occupied().contains(cell));
  }
}

TEST_F(PictureFile, GifHasEveryBeat) {
  const Hall hall(Rule::crowd(4));
  const Pace pace(*hall.film);
  cli::OutputFile file(path());
  cli::write_gif(file, *hall.film, whole);
  file.commit();

  GifFileType* const gif = DGifOpenFileName(path().c_str(), nullptr);
  ASSERT_NE(gif, nullptr);
  EXPECT_EQ(DGifSlurp(gif), GIF_OK);
  EXPECT_EQ(gif->ImageCount, pace.last_beat() + 1);
  std::vector<Tone> shown(static_cast<std::size_t>(whole.width) * whole.height);
  GraphicsControlBlock control{};
  for (int beat = 0; beat < gif->ImageCount; ++beat) {
    DGifSavedExtensionToGCB(gif, beat, &control);
    const GifImageDesc& box = gif->SavedImages[beat].ImageDesc;
    for (int i = 0; i < box.Width * box.Height; ++i) {
      const int index = gif->SavedImages[beat].RasterBits[i];
      if (index == control.TransparentColor) continue;
      shown[(box.Top + i / box.Width) * whole.width + box.Left + i % box.Width] =
          static_cast<Tone>(index);
    }
    EXPECT_TRUE(shown == paint(hall.film->seek(pace.frame_at(beat)), whole).pixels) << beat;
  }
  EXPECT_EQ(control.DelayTime, 300);
  DGifCloseFile(gif, nullptr);
}

TEST_F(PictureFile, AnUnfinishedWriteKeepsTheEarlierFile) {
  std::ofstream(path()) << "earlier";
  const auto write_until = [&](void (*stop)()) {
    const cli::OutputFile file(path());
    std::fputs("half", file.stream());
    stop();
  };
  write_until([] {});
  EXPECT_EXIT(
      {
        std::signal(SIGTERM, SIG_DFL);
        write_until([] { std::raise(SIGTERM); });
      },
      testing::KilledBySignal(SIGTERM), "");
  EXPECT_EQ(std::filesystem::file_size(path()), 7U);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
}

}  // namespace
}  // namespace gridfate::render
