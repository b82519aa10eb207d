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

enum class Tone : std::uint8_t {
  outside,  ///< Off the map.
  floor,
  empty,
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
  early,  ///< A ramp of time: when a seat was taken for good, or when the guard came by.
  late = early + ramp_size - 1,
};

/// The tone of the ramp for `time`, out of 0 to `end`.
constexpr Tone ramp(std::int64_t time, std::int64_t end) {
  return static_cast<Tone>(static_cast<int>(Tone::early) + time * ramp_size / (end + 1));
}

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
};

inline constexpr auto palette = [] {
  std::array<Color, static_cast<std::size_t>(Tone::late) + 1> colors{};
  const auto set = [&](Tone tone, Color color) { colors[static_cast<std::size_t>(tone)] = color; };
  set(Tone::outside, {10, 12, 20});
  set(Tone::floor, {18, 22, 34});
  set(Tone::empty, {40, 48, 70});
  set(Tone::undecided, {108, 104, 116});
  set(Tone::restless_empty, {176, 88, 16});
  set(Tone::restless_occupied, {255, 170, 50});
  set(Tone::obstacle, {112, 118, 136});
  set(Tone::approach, {66, 128, 220});
  set(Tone::loop, {255, 206, 84});
  set(Tone::obstruction, {255, 170, 50});
  set(Tone::added, {240, 84, 60});
  set(Tone::start, {236, 150, 220});
  set(Tone::guard, {255, 255, 255});
  for (int step = 0; step < ramp_size; ++step) {
    const auto mix = [step](int early, int late) {
      return static_cast<std::uint8_t>(early + (late - early) * step / (ramp_size - 1));
    };
    set(ramp(step, ramp_size - 1), {mix(56, 170), mix(116, 250), mix(240, 226)});
  }
  return colors;
}();

}  // namespace gridfate::render
