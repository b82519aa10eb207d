// Random choices for properties. RapidCheck shrinks each of them when a property fails.
#pragma once

#include <gtest/gtest.h>

#ifdef GRIDFATE_RAPIDCHECK
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>
#else
#include "support/unshrunk.hpp"
#endif

#include <vector>

#include "gridfate/generate.hpp"

namespace gridfate::test {

/// From `least` to `most`, both included, however early in the run it is.
inline int pick(int least, int most) {
#ifdef GRIDFATE_RAPIDCHECK
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
#else
  return least + static_cast<int>(unshrunk::dice() % static_cast<unsigned>(most - least + 1));
#endif
}

inline int pick_from(const std::vector<int>& choices) {
  return choices[pick(0, static_cast<int>(choices.size()) - 1)];
}

/// A map that is small, or a single row or column, or whose width or height is about that of a few
/// words, vectors or tiles.
inline Recipe pick_recipe(Style style, const std::vector<int>& percentages) {
  Recipe recipe{pick(1, 24), pick(1, 24), static_cast<std::uint64_t>(pick(0, 1 << 30)), style,
                pick_from(percentages) / 100.0};
  switch (pick(0, 6)) {
    case 1:
      recipe.width = pick(1, 300);
      recipe.height = 1;
      break;
    case 2:
      recipe.width = 1;
      recipe.height = pick(1, 300);
      break;
    case 3:
    case 4:
      recipe.width = pick_from({56, 64, 112, 128, 256, 512}) + pick(-2, 2);
      recipe.height = pick(2, 6);
      break;
    case 5:
      recipe.width = pick(2, 8);
      recipe.height = pick_from({32, 64, 128, 256}) + pick(-2, 2);
      break;
    default:
      break;
  }
  return recipe;
}

}  // namespace gridfate::test
