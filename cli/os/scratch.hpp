// A temporary copy of the solver's surroundings, so that what it reads is there and what it writes
// harms nothing. It holds no links, as a write could follow one back to the original.
//
// Copies keep their whole paths, so that relative paths between them still lead somewhere:
//
//   /home/me/aoc/day06.py  ->  /tmp/gridfate-Xy12Ab/root/home/me/aoc/day06.py
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace gridfate::cli {

class Scratch {
 public:
  /// Makes an empty folder. Throws std::system_error.
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }

  /// Where the copy of `original` belongs.
  std::filesystem::path mirror(const std::filesystem::path& original) const;

  /// Copies one file, however large.
  void copy_file(const std::filesystem::path& file) const;

  /// Copies what is in `folders`, nearest first, within bounds on size and number. It passes over
  /// what it cannot read, `.git` and Python's virtual environments.
  void copy_folders(const std::vector<std::filesystem::path>& folders);

  /// Whether the bounds kept anything out.
  bool is_partial() const { return partial_; }

 private:
  bool admit(const std::filesystem::directory_entry& entry);

  std::filesystem::path path_;
  std::uintmax_t bytes_left_ = std::uintmax_t{256} << 20;
  int entries_left_ = 5000;
  bool partial_ = false;
};

/// Puts a new file at `path`, in place of any that is there. Throws if that fails.
void replace_file(const std::filesystem::path& path, std::string_view text);

}  // namespace gridfate::cli
