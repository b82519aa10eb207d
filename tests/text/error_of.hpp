#pragma once

#include <string>

#include "gridfate/text.hpp"

namespace gridfate::test {

/// "LINE:COLUMN: cause" for the ParseError that `read` throws, or "" if there is none.
template <class Read>
std::string error_of(Read read) {
  try {
    read();
  } catch (const ParseError& error) {
    return std::to_string(error.line()) + ':' + std::to_string(error.column()) + ": " +
           error.what();
  }
  return "";
}

inline std::string seats_error(const std::string& text) {
  return error_of([&] { parse_seats(text); });
}

inline std::string patrol_error(const std::string& text) {
  return error_of([&] { parse_patrol(text); });
}

}  // namespace gridfate::test
