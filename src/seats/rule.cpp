#include <stdexcept>

#include "gridfate/seats.hpp"

namespace gridfate {
namespace {

// Reads a letter and its digits, such as "S23", as a bit for each digit.
std::optional<int> parse_counts(std::string_view text, std::string_view letters) {
  if (text.find_first_of(letters) != 0) return std::nullopt;
  int counts = 0;
  for (const char digit : text.substr(1)) {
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
  const std::size_t slash = text.find('/');
  if (slash != std::string_view::npos) {
    const auto fills = parse_counts(text.substr(0, slash), "Bb");
    const auto stays = parse_counts(text.substr(slash + 1), "Ss");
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
  return neighbors == Neighbors::adjacent ? "adjacent" : "sight";
}

}  // namespace gridfate
