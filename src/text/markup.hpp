// Takes off a line what a forum, a mail or a program's source has put around it:
//
//     > > [code]..#.^.[/code]
//     ^^^ ^^^^^^      ^^^^^^^
//  quotes opens       closes
#pragma once

#include <string_view>

#include "text/lines.hpp"

namespace gridfate {

struct BareLine : Line {
  int quotes = 0;  ///< A quote mark is a `>` with a blank or the end of the line after it.
  bool opens = false;
  std::string_view closer{};  ///< The fences or tags after the text.
};

BareLine strip_markup(const Line& line);

}  // namespace gridfate
