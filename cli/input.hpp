// The map that a command's FILE argument names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "gridfate/text.hpp"
#include "life/pattern.hpp"

namespace gridfate::cli {

/// Errors name the file, and the line and column in it. Skipped titles get a note.
class MapFile {
 public:
  MapFile() = default;
  explicit MapFile(std::string path) : path_(std::move(path)) {}

  /// Declares the FILE argument. Without it the map is standard input if that is piped, or else
  /// input.txt.
  void declare(Command& command);

  /// The file that is read; "-" for standard input.
  std::string path() const;

  /// With `text`, these also keep there all that they read.
  SeatMap read_seats(std::string* text = nullptr) const;
  PatrolMap read_patrol(std::string* text = nullptr) const;
  life::Pattern read_pattern(std::string* text = nullptr) const;

 private:
  template <class Read>
  auto read_with(Read read, std::string* text) const;
  template <class Map>
  Map read_map(Map (MapReader::*read)(), std::string* text) const;
  std::string name() const;
  void note_skipped(const std::vector<std::int64_t>& lines) const;

  std::optional<std::string> path_;
};

}  // namespace gridfate::cli
