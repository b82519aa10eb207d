// Any bytes give either a printable error with a place, or a map that survives being written and
// read again; and the same one however the bytes are cut into pieces.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "gridfate/text.hpp"

namespace {

using gridfate::MapReader;

void require(bool holds) {
  if (!holds) std::abort();
}

std::string written(MapReader reader) {
  return std::visit([](const auto& map) { return gridfate::to_string(map); }, reader.read_either());
}

std::string outcome(const MapReader& reader) {
  try {
    std::string text = written(reader);
    require(written(MapReader(text)) == text);
    return text;
  } catch (const gridfate::ParseError& error) {
    const std::string cause = error.what();
    require(error.line() >= 1 && error.column() >= 1);
    require(std::all_of(cause.begin(), cause.end(), [](char c) { return c >= ' ' && c < 0x7f; }));
    return std::to_string(error.line()) + ':' + std::to_string(error.column()) + cause;
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  std::string_view rest = text;
  const MapReader in_pieces([&] {
    const std::string_view piece = rest.substr(0, size % 7 + 1);
    rest.remove_prefix(piece.size());
    return piece;
  });
  require(outcome(MapReader(text)) == outcome(in_pieces));
  return 0;
}
