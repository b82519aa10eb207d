#include "text/markup.hpp"

#include <algorithm>
#include <array>

#include "text/characters.hpp"

namespace gridfate {
namespace {

constexpr std::string_view fence_symbols = "`~\"'";  // A fence is three or more of one of these.
constexpr std::array<std::string_view, 3> opening_tags{"[code]", "<code>", "<pre>"};
constexpr std::array<std::string_view, 3> closing_tags{"[/code]", "</code>", "</pre>"};
constexpr std::string_view markup_edges = "`~\"'[]<>";  // What any of them begins or ends with.

// The length of the fence or tag at the start of `text`, or 0.
std::size_t opener_length(std::string_view text) {
  if (text.empty() || !is_one_of(text.front(), markup_edges)) return 0;
  const std::size_t run = std::min(text.find_first_not_of(text.front()), text.size());
  if (run >= 3 && is_one_of(text.front(), fence_symbols)) return run;
  for (const std::string_view tag : opening_tags) {
    if (lower_case(text.substr(0, tag.size())) == tag) return tag.size();
  }
  return 0;
}

// Likewise at its end.
std::size_t closer_length(std::string_view text) {
  if (text.empty() || !is_one_of(text.back(), markup_edges)) return 0;
  const std::size_t run = text.size() - (text.find_last_not_of(text.back()) + 1);
  if (run >= 3 && is_one_of(text.back(), fence_symbols)) return run;
  for (const std::string_view tag : closing_tags) {
    if (text.size() >= tag.size() && lower_case(text.substr(text.size() - tag.size())) == tag) {
      return tag.size();
    }
  }
  return 0;
}

}  // namespace

BareLine strip_markup(const Line& line) {
  Line rest = line;
  int quotes = 0;
  for (; rest.text.starts_with('>'); ++quotes) {
    const Line after = rest.after(1).trimmed();
    if (!after.text.empty() && after.place.column == rest.place.column + 1) break;
    rest = after;
  }
  bool opens = false;
  while (const std::size_t length = opener_length(rest.text)) {
    rest = rest.after(length).trimmed();
    opens = true;
  }
  const std::string_view with_closer = rest.text;
  while (const std::size_t length = closer_length(rest.text)) {
    rest = Line{rest.text.substr(0, rest.text.size() - length), rest.place}.trimmed();
  }
  return {rest, quotes, opens, with_closer.substr(rest.text.size())};
}

}  // namespace gridfate
