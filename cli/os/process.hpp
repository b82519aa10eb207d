// Runs a command without a shell, in a process group of its own, and leaves none of that group.
#pragma once

#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "mistakes/model.hpp"

namespace gridfate::cli {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

struct Launch {
  std::vector<std::string> command;
  std::filesystem::path folder;
  std::filesystem::path input;  ///< The file that is its standard input.
  Seconds limit{};
};

struct Run {
  diagnose::Ending ending = diagnose::Ending::answers;
  /// For a crash: "exit status 1", or the signal's name.
  std::string exit{};
  /// Of long output, only the beginning and the end are kept.
  std::string output{};
  std::string errors{};
  bool read_input = false;
  Seconds time{};
};

class CannotStart : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws CannotStart, and whatever stop_if_interrupted() throws.
Run run_process(const Launch& launch);

}  // namespace gridfate::cli
