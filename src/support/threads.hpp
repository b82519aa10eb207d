// When to use threads, and how to report from among them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <future>
#include <thread>
#include <utility>
#include <vector>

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

/// Cuts 0 to `size` into a band for each thread, and calls `work(first, end)` for each. The band
/// that starts at 0 is the caller's own, and is never empty.
template <class Size, class Work>
void in_bands(int threads, Size size, Work work) {
  const auto edge = [=](int band) {
    return static_cast<Size>((static_cast<std::int64_t>(size) * band + threads - 1) / threads);
  };
  std::vector<std::future<void>> others;
  for (int band = 1; band < threads; ++band) {
    others.push_back(start_task(true, [=] { work(edge(band), edge(band + 1)); }));
  }
  work(edge(0), edge(1));
  for (auto& other : others) other.get();
}

inline void report(const Execution& execution, const Progress& progress) {
  if (execution.on_progress) execution.on_progress(progress);
}

}  // namespace gridfate
