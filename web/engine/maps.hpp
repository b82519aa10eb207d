// The requests that need no run: each is a function of its arguments alone.
#pragma once

#include <string_view>

#include "json.hpp"

namespace gridfate::web {

/// The map's puzzle and size, and its text unless it is too large for the page.
Json describe_map(const Map& map);

/// The request's neighbors and rule.
Seating seating_of(const Json& request);

/// `text` as a map of the request's puzzle, or else of either or as a Life pattern. Throws
/// ParseError.
Json read(const Json& request, std::string_view text);

Json generate(const Json& request, const Execution& execution);

/// The rule in its usual spelling, and its crowd if it is a crowd rule.
Json spell_rule(const Json& request);

/// The hall in `text` after the request's rounds, as text.
Json round_text(const Json& request, std::string_view text, const Execution& execution);

/// The tones that the page draws with itself, as red, green and blue.
Json named_tones();

}  // namespace gridfate::web
