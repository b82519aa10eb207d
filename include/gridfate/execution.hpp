// How the engines run. Nothing here changes a result.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace gridfate {

/// How far a long piece of work has come.
struct Progress {
  std::string_view unit;   ///< What is being counted, such as "rounds".
  std::int64_t done = 0;   ///< How many are done.
  std::int64_t total = 0;  ///< How many there are, or 0 if that is not known.
};

struct Execution {
  /// The most threads to use, the caller's included; 0 is one for each core.
  /// Small maps start no threads, whatever this says.
  int threads = 1;

  /// Called now and then during long work, always on the caller's thread. To cancel, throw from
  /// it: the exception reaches the caller once the other threads have stopped.
  std::function<void(const Progress&)> on_progress{};
};

/// The SIMD kernels in use: "avx512", "avx2", "neon" or "portable". The variable GRIDFATE_KERNEL
/// forces one; if it names none that this CPU has, this and all that needs a kernel throw
/// std::invalid_argument.
std::string_view kernel_name();

/// The library's version, such as "1.0.0".
std::string_view version();

}  // namespace gridfate
