// Cuts text that arrives in pieces into lines, whatever they end with.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridfate/text.hpp"

namespace gridfate {

/// A place in the text, counted from 1.
struct Place {
  std::int64_t line = 1;
  std::int64_t column = 1;

  Place right(std::size_t columns) const {
    return {line, column + static_cast<std::int64_t>(columns)};
  }
};

[[noreturn]] inline void fail(Place place, const std::string& cause) {
  throw ParseError(place.line, place.column, cause);
}

/// A line without its end, indentation and trailing blanks.
struct Line {
  std::string_view text;
  Place place;
};

class Lines {
 public:
  explicit Lines(const MapReader::Source& source) : source_(&source) {}

  /// The next line, valid until the next call. Throws ParseError for UTF-16, and for more text than
  /// any map within the limits can have, so that endless input comes to an end.
  std::optional<Line> next();

 private:
  std::optional<std::string_view> next_raw();
  bool refill();

  const MapReader::Source* source_;
  std::string_view piece_;  // What is left of the latest piece.
  std::string joined_;      // A line that spans pieces.
  // Where the piece's next line feed and carriage return are, or its end. Each is looked for again
  // only once it is passed, so that text with none of one kind is not searched on every line.
  const char* feed_ = nullptr;
  const char* return_ = nullptr;
  bool after_return_ = false;
  bool ended_ = false;
  std::int64_t line_ = 0;
  std::int64_t bytes_ = 0;
};

}  // namespace gridfate
