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

struct Bounds {
  int entries;
  std::uintmax_t bytes;
  std::uintmax_t largest_file;
};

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
  /// The other way.
  std::filesystem::path original(const std::filesystem::path& copy) const;

  /// Copies one file, however large, unless its copy is there already.
  void copy_file(const std::filesystem::path& file) const;

  /// Copies what is in `folders`, nearest first, within the bounds. It passes over what it cannot
  /// read, `.git` and Python's virtual environments. Returns false if the bounds kept anything out.
  bool copy_folders(const std::vector<std::filesystem::path>& folders, Bounds bounds) const;

  /// Makes a folder inside this one. Any link on the way, which the solver must have made, goes.
  void make_folder(const std::filesystem::path& folder) const;

  /// Puts a new file inside this folder, in place of anything there. Throws if that fails.
  void write(const std::filesystem::path& file, std::string_view text) const;

 private:
  bool is_wanted(const std::filesystem::directory_entry& entry) const;

  std::filesystem::path path_;
};

/// Whether a file has been read since Scratch::write made it. Some file systems never tell.
bool has_been_read(const std::filesystem::path& file);

}  // namespace gridfate::cli
