// Ends the processes that a solver leaves behind outside its own process group, as `timeout` and
// `setsid` do. Only Linux can hand them to us; elsewhere this does nothing.
#pragma once

#include <sys/types.h>

#include <vector>

namespace gridfate::cli {

class Descendants {
 public:
  /// Make it before the solver starts. The children that we have by then are not the solver's.
  Descendants();

  /// Call it once the solver itself has been waited for.
  void end() const;

 private:
  std::vector<pid_t> strangers_;
};

}  // namespace gridfate::cli
