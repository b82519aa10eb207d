// The player of --watch.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "render/film.hpp"

namespace gridfate::cli {

/// A film, with the words for the status line.
struct Reel {
  std::unique_ptr<render::Film> film;
  std::string caption;  ///< What the run comes to.
};

/// What there is to watch: the run itself is reel 0, and each obstruction's loop is one more.
struct Reels {
  std::function<Reel(std::int64_t number)> load;
  std::int64_t last = 0;
};

/// Plays until the user quits.
void watch(const Reels& reels);

}  // namespace gridfate::cli
