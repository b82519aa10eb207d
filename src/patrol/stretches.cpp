// Numbers a tour that is too long for the cache.
//
// Following one list, each step waits for memory. So every 64th mark starts a *stretch*, which runs
// to the next such mark in its tour, and many stretches are followed at once: first to measure
// them, and then, when a walk over the stretches alone has given each its first number, to number
// them.
#include "patrol/stretches.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "patrol/tours.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

constexpr std::size_t spacing = 64;

struct Stretch {
  std::uint32_t next = 0;
  std::uint32_t size = 0;
  std::uint32_t first_number = 0;  // Stays 0 in the other tours.
};

struct Walker {
  std::size_t stretch;
  std::uint32_t mark;
  std::uint32_t number;
};

// Follows those of the stretches from `next` up to `end` that are `wanted`, a step of each of 32
// walkers in turn. Calls `visit(walker)` at each mark, after reading its link.
template <class Wanted, class Visit>
void follow(const std::uint32_t* marks, Stretch* stretches, std::size_t next, std::size_t end,
            Wanted wanted, Visit visit) {
  const auto send_out = [&](Walker& walker) {
    while (next < end && !wanted(next)) ++next;
    if (next == end) return false;
    walker = {next, static_cast<std::uint32_t>(next * spacing), stretches[next].first_number};
    // Tours stay near where they start, as a rule, and the stretches start in reading order.
    for (std::size_t i = 0; i < spacing; i += 16) {
      __builtin_prefetch(&marks[std::min(next + 1024, end - 1) * spacing] + i);
    }
    ++next;
    return true;
  };
  std::array<Walker, 32> walkers;
  std::size_t walking = 0;
  while (walking < walkers.size() && send_out(walkers[walking])) ++walking;

  while (walking > 0) {
    for (std::size_t i = 0; i < walking; ++i) {
      Walker walker = walkers[i];
      const std::uint32_t link = marks[walker.mark];
      __builtin_prefetch(&marks[link]);
      visit(walker);
      walker.number += is_leave(walker.mark) ? 0 : 4;
      walker.mark = link;
      if (link % spacing == 0) {
        Stretch& stretch = stretches[walker.stretch];
        stretch.next = link / spacing;
        stretch.size = walker.number - stretch.first_number;
        if (!send_out(walker)) walker = walkers[--walking];
      }
      walkers[i] = walker;
    }
  }
}

}  // namespace

std::uint32_t number_long_tour(std::uint32_t* marks, std::size_t size, int threads,
                               const Execution& execution) {
  std::vector<Stretch> all((size + spacing - 1) / spacing);
  Stretch* const stretches = all.data();

  report(execution, {"passes over the lanes", 0, 2});
  in_bands(threads, static_cast<int>(all.size()), [=](std::size_t first, std::size_t end) {
    follow(
        marks, stretches, first, end, [=](std::size_t i) { return marks[i * spacing] != 0; },
        [](const Walker&) {});
  });

  std::uint32_t number = 4;
  for (Stretch* at = stretches; at->first_number == 0; at = &stretches[at->next]) {
    at->first_number = number;
    number += at->size;
  }

  report(execution, {"passes over the lanes", 1, 2});
  in_bands(threads, static_cast<int>(all.size()), [=](std::size_t first, std::size_t end) {
    follow(
        marks, stretches, first, end, [=](std::size_t i) { return stretches[i].first_number != 0; },
        [=](const Walker& walker) { marks[walker.mark] = walker.number; });
  });
  return number;
}

}  // namespace gridfate
