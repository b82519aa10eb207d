#include <stdexcept>
#include <utility>

#include "gridfate/seats.hpp"
#include "text/characters.hpp"

namespace gridfate {
namespace {

// Reads digits, with or without a letter before them, such as "s23", as a bit for each digit.
std::optional<int> parse_counts(std::string_view text, char letter) {
  if (text.starts_with(letter)) text.remove_prefix(1);
  int counts = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '8') return std::nullopt;
    counts |= 1 << (digit - '0');
  }
  return counts;
}

std::string to_digits(int counts) {
  std::string digits;
  for (int count = 0; count <= 8; ++count) {
    if (((counts >> count) & 1) != 0) digits += static_cast<char>('0' + count);
  }
  return digits;
}

}  // namespace

Rule Rule::crowd(int crowd) {
  if (crowd < 1 || crowd > 9) throw std::invalid_argument("a crowd is 1 to 9 neighbors");
  return {1, (1 << crowd) - 1};
}

Rule Rule::parse(std::string_view text) {
  std::string rule = lower_case(text);
  std::erase(rule, ' ');
  // The halves meet at a slash, or else at the second one's letter.
  const std::size_t slash = rule.find_first_of("/_");
  const bool glued = slash == std::string::npos && rule.find_first_of("bs") == 0;
  const std::size_t middle = glued ? rule.find_first_of("bs", 1) : slash;
  if (middle != std::string::npos) {
    std::string first = rule.substr(0, middle);
    std::string second = rule.substr(glued ? middle : middle + 1);
    if (first.starts_with('b') || second.starts_with('s')) std::swap(first, second);
    const auto stays = parse_counts(first, 's');  // With no letters, as in "23/3", S is first.
    const auto fills = parse_counts(second, 'b');
    if (fills && stays) return {*fills, *stays};
  }
  throw std::invalid_argument(
      "a rule is like B3/S23: the neighbor counts, 0 to 8, at which a seat fills (B) and stays "
      "(S)");
}

std::string Rule::to_string() const {
  return 'B' + to_digits(fills_) + "/S" + to_digits(stays_);
}

Seating Seating::part(int part) {
  if (part == 1) return {Neighbors::adjacent, Rule::crowd(4)};
  if (part == 2) return {Neighbors::sight, Rule::crowd(5)};
  throw std::invalid_argument("the puzzle has parts 1 and 2");
}

std::string_view to_string(Neighbors neighbors) {
  constexpr std::array names{"adjacent", "sight", "torus"};
  return names.at(static_cast<std::size_t>(neighbors));
}

}  // namespace gridfate
