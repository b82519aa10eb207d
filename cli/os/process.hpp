// Runs a command without a shell, and leaves none of the processes that it starts.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "check/time_limits.hpp"

namespace gridfate::cli {

using Clock = std::chrono::steady_clock;
using diagnose::Seconds;

struct Launch {
  std::vector<std::string> command;
  std::filesystem::path folder;
  std::filesystem::path input;  ///< The file that is its standard input.
  /// Each as NAME=VALUE, or as NAME to unset it. The other variables are ours.
  std::vector<std::string> environment{};
  Seconds limit{};
  /// If given, it also runs out of time this long after it first reads its input or a watched file.
  std::optional<Seconds> limit_after_reading{};
  std::vector<std::filesystem::path> watched{};
};

struct Run {
  diagnose::Ending ending = diagnose::Ending::answers;
  /// For a crash: "exit status 1", or the signal's name.
  std::string exit{};
  bool by_signal = false;
  /// Of long output, only the beginning and the end are kept.
  std::string output{};
  std::string errors{};
  bool read_input = false;
  Seconds time{};
};

class CannotStart : public std::system_error {
 public:
  using std::system_error::system_error;
};

/// Throws CannotStart, and whatever stop_if_interrupted() throws.
Run run_process(const Launch& launch);

}  // namespace gridfate::cli
