// Runs the real program, as a user's shell would.
#pragma once

#include <filesystem>
#include <string>

namespace gridfate::test {

std::string read_file(const std::filesystem::path& path);

struct Outcome {
  int status;  ///< As a shell gives it: 128 and the signal's number, if one ended it.
  std::string out;
  std::string err;
};

/// A new folder, which is removed afterwards.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, const std::string& content) const;

  /// Runs a line of bash in the folder, with `gridfate` on the PATH, $SOURCE naming the checkout,
  /// and /dev/null as standard input.
  Outcome shell(const std::string& line) const;

 private:
  std::filesystem::path root_;
  std::filesystem::path path_;
};

}  // namespace gridfate::test
