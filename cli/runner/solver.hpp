// The user's solver, set up in a scratch folder and ready to be offered maps.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "os/process.hpp"
#include "os/scratch.hpp"
#include "runner/input_file.hpp"

namespace gridfate::cli {

class Solver {
 public:
  /// Copies the current folder, and the folder of each file that `command` names.
  explicit Solver(const std::vector<std::string>& command);

  const Scratch& scratch() const { return scratch_; }
  /// The originals that were copied at first.
  const std::vector<std::filesystem::path>& folders() const { return folders_; }
  bool copy_is_partial() const { return partial_; }
  /// Copies the small files in and under the next folders up. Returns false if there are none.
  bool widen();

  /// From now on, each map is written to this file in the scratch folder too.
  void offer_in(const std::filesystem::path& copy, Mold mold);
  /// How the map is laid out on standard input and for `{}`.
  void set_mold(Mold mold) { places_.front().mold = std::move(mold); }
  void set_final_newline(bool present);
  void set_python_asserts(bool on);

  /// Offers the map in each place. `text` replaces it in those that hold nothing else, unless it is
  /// just the map's usual text. Throws CannotStart.
  Run run(const diagnose::Request& request, Seconds limit);

  /// The same, but `limit_after_reading` applies too, and the `watched` files are made afresh.
  Run run_watching(const diagnose::Map& map, const std::vector<InputFile>& watched, Seconds limit,
                   Seconds limit_after_reading);
  /// Whether the last run read the map in any of the places where it is offered.
  bool took_the_offer(const Run& run) const;

 private:
  struct Place {
    std::filesystem::path file;
    Mold mold;
  };

  std::string adopt(const std::string& argument, bool is_program);
  std::string adopt_path(const std::string& path);
  Run run(const diagnose::Request& request, const Launch& launch) const;

  Scratch scratch_;
  Launch launch_;
  std::vector<std::filesystem::path> folders_;
  std::vector<std::filesystem::path> outermost_;  // The same, or their parents once it is widened.
  std::vector<Place> places_;
  bool partial_ = false;
};

}  // namespace gridfate::cli
