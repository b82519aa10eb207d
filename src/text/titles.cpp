#include "text/titles.hpp"

#include <algorithm>
#include <string>

namespace gridfate {
namespace {

bool is_one_of(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

char lower(char symbol) {
  return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}

// A letter or digit that is not a map's symbol, a likely slip for one, or a mark made by --map.
bool is_wordy(char symbol) {
  return is_one_of(lower(symbol), "abcdefghjkmnpqrstuwyz23456789");
}

bool is_control(char symbol) {
  return static_cast<unsigned char>(symbol) < ' ' && symbol != '\t';
}

// "## Day 6 ##" gives "Day 6". Any other line stays as it is.
std::string_view without_heading_marks(std::string_view line) {
  const std::size_t marks = line.find_first_not_of('#');
  if (marks == 0 || marks > 6 || line[marks] != ' ') return line;
  line.remove_prefix(marks + 1);
  const std::size_t last = line.find_last_not_of('#');
  return last != std::string_view::npos && line[last] == ' ' ? line.substr(0, last) : line;
}

std::size_t longest_run_of_cells(std::string_view line) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char symbol : line) {
    run = is_one_of(symbol, ".#L^") ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

}  // namespace

bool is_title(std::string_view line, std::size_t width) {
  const bool as_wide_as_a_row = line.size() == width;
  const bool has_space = line.find(' ') != std::string_view::npos;
  const bool is_fence = line.starts_with("```") || line.starts_with("~~~");
  const bool is_underline = line.size() >= 3 && line.find_first_not_of("-=") == std::string::npos;

  const std::string_view text = without_heading_marks(line);
  // A label with a row after it, as in "Input: L.LL.LL", is no title.
  if (longest_run_of_cells(text) >= (width == 0 ? 4 : std::clamp<std::size_t>(width, 2, 4))) {
    return false;
  }
  if (is_fence) return true;
  if (is_underline) return !as_wide_as_a_row;
  if (std::any_of(text.begin(), text.end(), is_control)) return false;

  const auto wordy = std::count_if(text.begin(), text.end(), is_wordy);
  const auto cells =
      std::count_if(text.begin(), text.end(), [](char c) { return is_one_of(c, ".#L^"); });
  if (wordy < 2 || wordy <= cells) return false;
  return !as_wide_as_a_row || has_space || (cells == 0 && wordy >= 3);
}

bool is_login_page(std::string_view line) {
  std::string text(line);
  std::transform(text.begin(), text.end(), text.begin(), lower);
  return text.find("please log in") != std::string::npos || text.starts_with("<!doctype") ||
         text.starts_with("<html");
}

}  // namespace gridfate
