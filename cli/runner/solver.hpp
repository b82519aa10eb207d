// The user's solver, set up in a scratch folder and ready to be offered maps.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/process.hpp"
#include "os/scratch.hpp"
#include "puzzle/puzzle.hpp"

namespace gridfate::cli {

class Solver {
 public:
  /// Copies the current folder, and the folder of each file that `command` names. `file` is the
  /// path that the solver opens; std::invalid_argument is thrown if it leads out of its folder.
  Solver(const std::vector<std::string>& command, const std::optional<std::string>& file);

  /// Offers `map` on standard input, in place of `{}`, and as `file`. Throws CannotStart.
  Run run(std::string_view map, Seconds limit);

  /// Whether the map is offered in any way but on standard input.
  bool is_offered_a_file() const { return offered_a_file_; }
  bool copy_is_partial() const { return scratch_.is_partial(); }

  /// The largest map of this puzzle under the current folder: what --file should probably name.
  std::optional<std::string> likely_input(diagnose::Puzzle puzzle) const;

 private:
  std::string adopt(const std::string& argument, bool is_program);

  Scratch scratch_;
  Launch launch_;
  std::vector<std::filesystem::path> folders_;    // The originals that are copied.
  std::vector<std::filesystem::path> map_files_;  // Where each map is written.
  bool offered_a_file_;
};

}  // namespace gridfate::cli
