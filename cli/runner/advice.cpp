#include "runner/advice.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <optional>
#include <sstream>

#include "console.hpp"

namespace gridfate::cli {
namespace {

// The path in a message such as "No such file or directory: 'input.txt'".
std::optional<std::string> missing_path(const std::string& errors) {
  const std::size_t sign = errors.rfind("o such file");
  if (sign == std::string::npos) return std::nullopt;
  const std::string line = errors.substr(sign, errors.find('\n', sign) - sign);
  const std::size_t first = line.find('\'') + 1;
  const std::size_t end = line.find('\'', first);
  if (first == 0 || end == std::string::npos) return std::nullopt;
  const std::filesystem::path path = line.substr(first, end - first);
  return path.is_absolute() ? path.lexically_proximate(std::filesystem::current_path()) : path;
}

}  // namespace

bool lacks_something(const Run& run) {
  const auto signs = {"o such file", "NoSuchFile",    "FileNotFound", "ENOENT", "No module named",
                      "argv[",       "Cannot find m", "not exist",    "sage:",  "not open",
                      "to open",     "opening",       "n't open"};
  const std::string& text = run.errors.empty() ? run.output : run.errors;
  return std::ranges::any_of(
      signs, [&](const char* sign) { return text.find(sign) != std::string::npos; });
}

std::string last_words(const Run& run) {
  constexpr std::size_t most_lines = 8;
  constexpr std::size_t most_bytes = 200;
  const bool errors_first = run.ending == diagnose::Ending::crashes || run.output.empty();
  std::deque<std::string> lines;
  std::istringstream stream(errors_first && !run.errors.empty() ? run.errors : run.output);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, most_bytes));
    if (lines.size() > most_lines) lines.pop_front();
  }
  std::string text;
  for (const std::string& line : lines) text += printable(line) + '\n';
  return text;
}

std::string advice_on(const CannotStart& failure, const std::string& program) {
  std::error_code error;
  const bool is_there =
      program.find('/') != std::string::npos && std::filesystem::is_regular_file(program, error);
  if (!is_there) {
    return "After --, give the program and its arguments as separate words, such as: -- python3 "
           "solver.py. There is no shell, so a program in this folder needs ./ before its name.";
  }
  std::string cause = "The interpreter in its #! line is missing, or that line ends as on Windows.";
  if (failure.code() == std::errc::executable_format_error) {
    cause = "It has no #! line, and is no program for this machine.";
  } else if (failure.code() == std::errc::permission_denied) {
    cause = "It is not marked as executable (chmod +x).";
  }
  return cause + " Name its interpreter first, as in: -- " +
         (program.ends_with(".py") ? "python3 " : "sh ") + program;
}

std::vector<std::string> advice_on_input(const Run& run) {
  if (const std::optional<std::string> path = missing_path(run.errors)) {
    return {"If that missing file is the solver's input, add: --file " + printable(*path)};
  }
  return {
      "The map is offered on standard input, and in any file near by that holds a map and that the "
      "solver reads. If it opens a file that is not there, name that with --file NAME. If it takes "
      "the path as an argument, put {} there in the command.",
      "If the map is pasted into the source, add --embedded SOURCE. If it is compiled in, give a "
      "command that builds the solver too, such as: -- cargo run. An absolute path in the solver "
      "always leads to the real file, so make it relative."};
}

}  // namespace gridfate::cli
