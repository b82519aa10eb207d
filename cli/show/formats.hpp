// The picture formats. Both are palette-indexed, with the tones as their indices.
#pragma once

#include "render/paint.hpp"
#include "show/output_file.hpp"

namespace gridfate::cli {

void write_png(OutputFile& file, const render::Picture& picture);

/// The whole film, looping, with a hold on its last frame. It keeps two pictures at a time.
void write_gif(OutputFile& file, render::Film& film, const render::Viewport& viewport,
               const Execution& execution = {});

}  // namespace gridfate::cli
