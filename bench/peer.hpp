// Someone else's solver: `COMMAND FILE REPEATS` prints its answers and then its median
// microseconds.
#pragma once

#include <string>

#include "cases.hpp"

namespace gridfate::bench {

class Peer {
 public:
  /// Keeps `text` in a temporary file. The command is the user's own, and goes to the shell.
  Peer(std::string command, const std::string& text);
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  ~Peer();

  /// Throws std::runtime_error if the peer fails or its answers are not `expected`.
  double median_us(int repeats, const Answers& expected) const;

 private:
  std::string command_;
  std::string file_ = "/tmp/gridfate-bench-XXXXXX";
};

}  // namespace gridfate::bench
