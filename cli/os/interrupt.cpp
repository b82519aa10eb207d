#include "os/interrupt.hpp"

#include <cstddef>
#include <stdexcept>

namespace gridfate::cli {
namespace {

volatile std::sig_atomic_t recorded = 0;

extern "C" void record_signal(int signal) {
  recorded = signal;
}

}  // namespace

InterruptGuard::InterruptGuard() {
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &previous_[i]);
    // What `nohup` or the shell has set to be ignored stays so.
    if (previous_[i].sa_handler != SIG_IGN) std::signal(signals[i], record_signal);
  }
}

InterruptGuard::~InterruptGuard() {
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &previous_[i], nullptr);
  if (recorded != 0) std::raise(recorded);
}

bool is_interrupted() {
  return recorded != 0;
}

void stop_if_interrupted() {
  if (is_interrupted()) throw std::runtime_error("interrupted");
}

}  // namespace gridfate::cli
