// The maps that a solver is tried on before anything is known of it.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "check/observation.hpp"
#include "check/shape.hpp"

namespace gridfate::diagnose {

struct Plan {
  Puzzle puzzle = Puzzle::seats;
  /// The parts that the solver answers.
  std::vector<int> parts{1, 2};
  /// The one part that matters, if the other need not be there.
  std::optional<int> only_part{};
  std::uint64_t seed = 1;
  /// The person's own input, to try in place of a generated map of puzzle size. It has answers.
  std::optional<Map> own_input{};
  /// Keep every map to this size, whose sides are `least_held_side` or more.
  std::optional<Size> size{};
  /// A person makes each run, so there are as few as can be.
  bool by_hand = false;
  /// A missing part fails, and so does a time-out at puzzle size.
  bool strict = false;
};

/// One map of the survey.
struct Probe {
  /// Called when its turn comes, as some maps take long to make.
  std::function<Map()> make;
  Wait wait = Wait::sure;
  /// Tried even once a failure is known, as it may show another mistake.
  bool essential = false;
  /// Where it goes, if it has to be padded.
  Corner corner = Corner::top_left;
};

std::deque<Probe> survey_for(const Plan& plan);

/// What to try by hand if the first map was not finished: whether the solver hangs or is slow.
std::vector<Probe> probes_after_a_hang(const Plan& plan);

/// Small maps of this shape, to choose tests of a suspect from.
std::vector<Map> small_maps(const Plan& plan, Shape shape);

/// Larger and larger maps, to find a small one that shows an unknown bug.
std::vector<Map> ladder(const Plan& plan);

/// What the puzzle rules out, and a phrase for it. A failure there is only remarked on.
struct Oddity {
  Request request;
  std::string_view phrase;
};

std::vector<Oddity> oddities(const Plan& plan, std::optional<Size> size);

}  // namespace gridfate::diagnose
