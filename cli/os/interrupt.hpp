// Puts off Ctrl-C and its kin until the solver is ended and the scratch folder is removed.
#pragma once

#include <array>
#include <csignal>

namespace gridfate::cli {

/// While one lives, the signals that would end the program are only recorded. When it is
/// destroyed, a recorded signal takes its course. So declare it before all that needs cleaning up.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

  std::array<struct sigaction, signals.size()> previous_{};
};

bool is_interrupted();

/// Throws std::runtime_error if a signal has been recorded. Long work calls it often.
void stop_if_interrupted();

}  // namespace gridfate::cli
