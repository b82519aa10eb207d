// When to use threads, and how to report from among them.
#pragma once

#include <cstdint>
#include <functional>

#include "gridfate/execution.hpp"
#include "gridfate/grid.hpp"

namespace gridfate {

/// How many threads to use on a map the size of `cells`.
int thread_count(const Execution& execution, const CellSet& cells);

/// Cuts 0 to `size` into a band for each thread, and calls `work(first, end)` for each. The band
/// that starts at 0 is the caller's own, and is never empty.
void in_bands(int threads, int size, const std::function<void(int, int)>& work);

inline void report(const Execution& execution, const Progress& progress) {
  if (execution.on_progress) execution.on_progress(progress);
}

}  // namespace gridfate
