// The map that a command's FILE argument names.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "command.hpp"
#include "gridfate/text.hpp"

namespace gridfate::cli {

/// Errors name the file, and the line and column in it. Skipped titles get a note.
class MapFile {
 public:
  MapFile() = default;
  explicit MapFile(std::string path) : path_(std::move(path)) {}

  /// Declares the FILE argument. Without it the map is standard input if that is piped, or else
  /// input.txt.
  void declare(Command& command);

  /// The file that will be read, or "-" for standard input.
  std::string path() const;

  /// With `text`, these also keep there all that they read.
  SeatMap read_seats(std::string* text = nullptr) const;
  PatrolMap read_patrol(std::string* text = nullptr) const;

 private:
  std::optional<std::string> path_;
};

}  // namespace gridfate::cli
