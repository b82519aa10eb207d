#include "runner/input_file.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <tuple>

#include "check/shape.hpp"
#include "gridfate/text.hpp"

namespace gridfate::cli {
namespace {

namespace fs = std::filesystem;
using diagnose::Puzzle;
using Rows = std::vector<std::string_view>;

std::string_view gap(std::string_view row, std::string_view next) {
  return {row.data() + row.size(), next.data()};
}

// Runs of map symbols of one length, with the same text between each and the next.
std::vector<Rows> blocks_in(std::string_view text, Puzzle puzzle) {
  constexpr std::size_t shortest_row = 3;
  constexpr std::size_t longest_gap = 100;
  const std::string_view symbols = puzzle == Puzzle::seats ? ".L#" : ".#^";
  std::vector<Rows> blocks;
  for (std::size_t at = 0; (at = text.find_first_of(symbols, at)) != std::string_view::npos;) {
    const std::string_view row = text.substr(at, text.find_first_not_of(symbols, at) - at);
    at += row.size();
    if (row.size() < shortest_row) continue;
    const auto goes_on = [&](const Rows& rows) {
      const std::string_view between = gap(rows.back(), row);
      return row.size() == rows[0].size() && between.size() <= longest_gap &&
             (rows.size() == 1 || between == gap(rows[0], rows[1]));
    };
    if (blocks.empty() || !goes_on(blocks.back())) blocks.emplace_back();
    blocks.back().push_back(row);
  }
  std::erase_if(blocks, [](const Rows& rows) { return rows.size() < 2; });
  std::ranges::stable_sort(blocks, std::greater{},
                           [](const Rows& rows) { return rows.size() * rows[0].size(); });
  return blocks;
}

}  // namespace

bool Mold::is_plain() const {
  return (before + between + after).find_first_not_of(" \t\r\n\xef\xbb\xbf") == std::string::npos;
}

std::string Mold::filled_with(const diagnose::Map& map) const {
  std::string text = before;
  for (const std::string& row : diagnose::rows_of(map)) text += row + between;
  text.resize(text.size() - between.size());
  return text + after;
}

bool InputFile::is_large() const {
  return diagnose::least_side(map) >= 40;
}

std::optional<InputFile> read_input_file(const fs::path& path, Puzzle puzzle) {
  constexpr std::uintmax_t largest_file = 256 << 10;
  std::error_code error;
  if (!fs::is_regular_file(path, error) || fs::file_size(path, error) > largest_file) return {};
  std::ostringstream stream;
  stream << std::ifstream(path, std::ios::binary).rdbuf();
  const std::string text = std::move(stream).str();
  if (text.find('\0') != std::string::npos) return std::nullopt;

  for (const Rows& rows : blocks_in(text, puzzle)) {
    std::string map;
    for (const std::string_view row : rows) map.append(row) += '\n';
    const bool legal = puzzle == Puzzle::seats ? map.find('L') != std::string::npos
                                               : std::ranges::count(map, '^') == 1;
    if (!legal || std::max(rows.size(), rows[0].size()) > max_side) continue;
    const Mold mold{{text.data(), rows.front().data()},
                    std::string(gap(rows[0], rows[1])),
                    {rows.back().data() + rows.back().size(), text.data() + text.size()}};
    return InputFile{path, diagnose::parse_map(puzzle, map), mold};
  }
  return std::nullopt;
}

std::vector<InputFile> find_input_files(const fs::path& folder, Puzzle puzzle) {
  std::vector<InputFile> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    std::optional<InputFile> file = read_input_file(*entry, puzzle);
    if (file && (file->mold.is_plain() || file->is_large())) files.push_back(std::move(*file));
  }
  std::ranges::sort(files, {}, [](const InputFile& file) {
    return std::tuple(-diagnose::size_of(file.map).area(), !file.mold.is_plain(), file.path);
  });
  return files;
}

}  // namespace gridfate::cli
