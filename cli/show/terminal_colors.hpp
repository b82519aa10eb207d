// How tones look on a terminal: as colour numbers, or as letters.
#pragma once

#include <array>

#include "render/film.hpp"

namespace gridfate::cli {

/// A terminal's colour number for each tone.
using TerminalColors = std::array<int, render::palette.size()>;

/// For a terminal that has `count` colours, at least 256. With 2^24, a number is the colour itself.
TerminalColors terminal_colors(int count);

/// The letter for a tone of `frame`.
char letter_of(render::Tone tone, const render::Frame& frame);

}  // namespace gridfate::cli
