// Tells the text around a map from its rows. Skipping a row would give a wrong answer in silence,
// so whatever is in doubt counts as a row, and gets an error if it is a bad one.
#pragma once

#include <cstddef>
#include <string_view>

namespace gridfate {

inline constexpr std::string_view guard_symbols = "^>v<";  // In the order of Heading.
inline constexpr std::string_view map_symbols = ".#Ll^>vV<";

/// Whether `line` is a title or Markdown fence beside a map `width` wide; 0 if that is not known
/// yet. No line that is a title for some width fails to be one for 0.
bool is_title(std::string_view line, std::size_t width);

/// Whether `line` opens a web page or asks the reader to log in.
bool is_login_page(std::string_view line);

}  // namespace gridfate
