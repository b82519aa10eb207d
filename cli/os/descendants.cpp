#include "os/descendants.hpp"

#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace gridfate::cli {
namespace {

std::vector<pid_t> children() {
  std::vector<pid_t> found;
  siginfo_t any{};
  if (waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) != 0) return found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
       entry.increment(error)) {
    // "PID (NAME) STATE PARENT ...", where the name may hold anything.
    std::string status;
    std::getline(std::ifstream(entry->path() / "stat"), status, '\0');
    pid_t id = 0;
    pid_t parent = 0;
    char state = 0;
    std::istringstream(status) >> id;
    std::istringstream(status.substr(status.rfind(')') + 1)) >> state >> parent;
    if (id > 0 && parent == getpid()) found.push_back(id);
  }
  return found;
}

}  // namespace

Descendants::Descendants() : strangers_(children()) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void Descendants::end() const {
  // The children of each one that ends become ours in turn.
  for (bool any = true; any;) {
    any = false;
    for (const pid_t child : children()) {
      if (std::ranges::count(strangers_, child) > 0 || kill(child, SIGKILL) != 0) continue;
      waitpid(child, nullptr, 0);
      any = true;
    }
  }
}

}  // namespace gridfate::cli
