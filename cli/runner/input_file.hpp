// A file that holds a map: an input, or source code with the map pasted in.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridfate::cli {

/// The text around and between a map's rows, so that another map can take its place. In
/// `rows = ["..#", ".^."]`, `between` is `", "`.
struct Mold {
  std::string before;
  std::string between = "\n";
  std::string after = "\n";

  /// Whether there is nothing but the map.
  bool is_plain() const;
  std::string filled_with(const diagnose::Map& map) const;
};

struct InputFile {
  std::filesystem::path path;
  diagnose::Map map;
  Mold mold;

  /// Whether it is far larger than the puzzle's example.
  bool is_large() const;
};

/// The largest map in the file, if it is a text file that has one.
std::optional<InputFile> read_input_file(const std::filesystem::path& path,
                                         diagnose::Puzzle puzzle);

/// All the plain or large ones under `folder`: the largest first, and plain ones before source.
std::vector<InputFile> find_input_files(const std::filesystem::path& folder,
                                        diagnose::Puzzle puzzle);

}  // namespace gridfate::cli
