// A diagnosis in words, so that the program and the web page say the same.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mistakes/why.hpp"

namespace gridfate::diagnose {

/// A piece of plain text. Whoever shows it chooses the line breaks and the type.
struct Paragraph {
  enum class Kind : std::uint8_t {
    statement,  ///< Begins a new point.
    detail,     ///< Belongs to the statement before it.
    picture,    ///< Rows of a map, each ending in a line feed; for a fixed-width font.
  };

  Kind kind;
  std::string text;
};

using Paragraphs = std::vector<Paragraph>;

/// All that `why` says. The first paragraph is the verdict.
Paragraphs describe(const Diagnosis& diagnosis);

/// The mistake's id, what it is, and the usual fix.
Paragraphs describe(const Mistake& mistake);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items);
std::vector<std::string> ids_of(const std::vector<const Mistake*>& mistakes);

}  // namespace gridfate::diagnose
