// When to use threads, and how to report from among them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <future>
#include <thread>
#include <utility>

#include "gridfate/execution.hpp"
#include "gridfate/grid.hpp"

namespace gridfate {

/// Starting a thread takes about as long as solving this many cells.
inline constexpr std::int64_t cells_per_thread = std::int64_t{1} << 17;

/// How many threads to use on a map the size of `cells`.
inline int thread_count(const Execution& execution, const CellSet& cells) {
  const auto worthwhile = std::int64_t{cells.width()} * cells.height() / cells_per_thread;
  if (worthwhile < 2) return 1;
  const std::int64_t allowed =
      execution.threads > 0 ? execution.threads : std::thread::hardware_concurrency();
  return static_cast<int>(std::clamp<std::int64_t>(allowed, 1, worthwhile));
}

/// Starts `task` on another thread if `parallel` and one can be had. If not, it runs in `get()`.
template <class Task>
auto start_task(bool parallel, Task task) {
  return std::async(parallel ? std::launch::async | std::launch::deferred : std::launch::deferred,
                    std::move(task));
}

inline void report(const Execution& execution, const Progress& progress) {
  if (execution.on_progress) execution.on_progress(progress);
}

}  // namespace gridfate
