#include "input.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include <fmt/format.h>

#include "console.hpp"

namespace gridfate::cli {
namespace {

// A terminal is not piped, and neither is the /dev/null that scripts and editors often supply.
bool standard_input_is_piped() {
  struct stat status{};
  return fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

template <class Map>
Map read_map(const std::optional<std::string>& given, std::string* text, Map (MapReader::*read)()) {
  const std::string path = given.value_or(standard_input_is_piped() ? "-" : "input.txt");
  const std::string name = path == "-" ? "<stdin>" : path;
  const auto failure = [&] {
    return std::runtime_error(
        fmt::format("cannot read {}: {}{}", name, std::strerror(errno),
                    given ? "" : " (name the map's file, or pipe the map in)"));
  };

  const std::unique_ptr<std::FILE, CloseFile> opened(path == "-" ? nullptr
                                                                 : std::fopen(path.c_str(), "rb"));
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (!file) throw failure();

  std::array<char, 1 << 16> buffer;
  MapReader reader([&] {
    const std::string_view piece(
        buffer.data(),
        std::feof(file) != 0 ? 0 : std::fread(buffer.data(), 1, buffer.size(), file));
    if (std::ferror(file) != 0) throw failure();
    if (text) *text += piece;
    return piece;
  });
  try {
    Map map = (reader.*read)();
    for (const auto line : reader.skipped_lines()) {
      note(fmt::format("{}:{}: note: skipped this line, as it is not part of the map", name, line));
    }
    return map;
  } catch (const ParseError& error) {
    throw std::runtime_error(
        fmt::format("{}:{}:{}: {}", name, error.line(), error.column(), error.what()));
  }
}

}  // namespace

void MapFile::declare(Command& command) {
  command.option(
      "FILE", "", [this](const std::string& path) { path_ = path; },
      "The map; - is standard input (default: standard input if piped, else input.txt)");
}

std::string MapFile::path() const {
  return path_.value_or(standard_input_is_piped() ? "-" : "input.txt");
}

SeatMap MapFile::read_seats(std::string* text) const {
  return read_map(path_, text, &MapReader::read_seats);
}

PatrolMap MapFile::read_patrol(std::string* text) const {
  return read_map(path_, text, &MapReader::read_patrol);
}

}  // namespace gridfate::cli
