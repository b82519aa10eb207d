// The one palette. Frames and pictures hold tones, and a tone's value is its palette index.
//
// The ground is dark, and what matters is told apart by lightness and by blue against yellow,
// which the common kinds of colour blindness keep.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gridfate::render {

/// How many tones run from `Tone::early` to `Tone::late`.
inline constexpr int ramp_size = 16;
/// That ramp has dimmer copies: shade 0 is for empty seats, and those between for blends of both.
inline constexpr int full_shade = 4;

// NOLINTNEXTLINE(readability-enum-initial-value): the ramps have names only for their ends.
enum class Tone : std::uint8_t {
  outside,  ///< Off the map.
  floor,
  empty,              ///< An empty seat that has no time to show.
  undecided,          ///< A seat that has a change still to come.
  restless_empty,     ///< A seat that never settles, in the last frame.
  restless_occupied,  ///< The same, but occupied.
  obstacle,
  approach,  ///< The route into a loop.
  loop,
  obstruction,  ///< A cell where one more obstacle makes the guard loop.
  added,        ///< The obstruction that this run has.
  start,
  guard,
  shades,                                   ///< The first of the dimmer ramps.
  early = shades + full_shade * ramp_size,  ///< When a seat was taken, or the guard came by.
  late = early + ramp_size - 1,
};

/// `level` is 0 to `full_shade`, and `step` is below `ramp_size`.
constexpr Tone shade(std::int64_t level, std::int64_t step) {
  return static_cast<Tone>(static_cast<int>(Tone::shades) + level * ramp_size + step);
}

/// The level of a tone that `shade` gave.
constexpr int level_of(Tone tone) {
  return (static_cast<int>(tone) - static_cast<int>(Tone::shades)) / ramp_size;
}

/// The tone for `time`, out of 0 to `end`.
constexpr Tone ramp(std::int64_t time, std::int64_t end, int level = full_shade) {
  return shade(level, time * ramp_size / (end + 1));
}

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
};

/// The colour that is `part` out of `whole` of the way between two others.
constexpr Color mix(Color from, Color to, int part, int whole) {
  const auto channel = [&](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * part / whole);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

inline constexpr auto palette = [] {
  std::array<Color, static_cast<std::size_t>(Tone::late) + 1> colors{};
  const auto set = [&](Tone tone, Color color) { colors[static_cast<std::size_t>(tone)] = color; };
  set(Tone::outside, {10, 12, 20});
  set(Tone::floor, {18, 22, 34});
  set(Tone::empty, {40, 48, 70});
  set(Tone::undecided, {98, 92, 104});
  set(Tone::restless_empty, {176, 88, 16});
  set(Tone::restless_occupied, {255, 170, 50});
  set(Tone::obstacle, {104, 108, 122});
  set(Tone::approach, {66, 128, 220});
  set(Tone::loop, {255, 206, 84});
  set(Tone::obstruction, {255, 170, 50});
  set(Tone::added, {240, 84, 60});
  set(Tone::start, {236, 150, 220});
  set(Tone::guard, {255, 255, 255});

  // Light adds up faster than its sRGB values do, so a few occupied seats give much of it.
  constexpr std::array<int, full_shade + 1> percent_bright{0, 48, 70, 86, 100};
  for (int step = 0; step < ramp_size; ++step) {
    const Color dim = mix({30, 40, 84}, {44, 84, 82}, step, ramp_size - 1);
    const Color bright = mix({56, 116, 240}, {170, 250, 226}, step, ramp_size - 1);
    for (int level = 0; level <= full_shade; ++level) {
      set(shade(level, step), mix(dim, bright, percent_bright[level], 100));
    }
  }
  return colors;
}();

}  // namespace gridfate::render
