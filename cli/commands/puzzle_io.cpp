#include "commands/puzzle_io.hpp"

#include <sstream>

#include "console.hpp"

namespace gridfate::cli {
namespace {

using diagnose::Puzzle;
using Kind = diagnose::Paragraph::Kind;

std::string wrap(const std::string& text, const std::string& indent) {
  std::string lines;
  std::string line;
  std::istringstream words(printable(text));
  for (std::string word; words >> word;) {
    if (!line.empty() && line.size() + 1 + word.size() > text_columns) {
      lines += line + '\n';
      line.clear();
    }
    line += (line.empty() ? indent : " ") + word;
  }
  return lines + line + '\n';
}

std::string indent_picture(const std::string& text) {
  std::string lines;
  std::istringstream rows(text);
  for (std::string row; std::getline(rows, row);) {
    lines += (row.empty() ? "" : "    ") + printable(row) + '\n';
  }
  return lines;
}

}  // namespace

void declare_puzzle(Command& command, Puzzle& puzzle) {
  const auto set = [&puzzle](const std::string& name) {
    if (name != "seats" && name != "patrol") {
      throw std::invalid_argument("'" + name + "' is neither seats nor patrol");
    }
    puzzle = name == "seats" ? Puzzle::seats : Puzzle::patrol;
  };
  command.option("PUZZLE", "", set, "seats or patrol");
  command.require("PUZZLE");
}

diagnose::Map read_map(const MapFile& file, Puzzle puzzle) {
  if (puzzle == Puzzle::seats) return file.read_seats();
  return file.read_patrol();
}

void print_paragraphs(const diagnose::Paragraphs& paragraphs) {
  std::string text;
  for (const auto& [kind, words] : paragraphs) {
    if (kind == Kind::statement && !text.empty()) text += '\n';
    text += kind == Kind::picture ? indent_picture(words)
                                  : wrap(words, kind == Kind::detail ? "  " : "");
  }
  print(text);
}

}  // namespace gridfate::cli
