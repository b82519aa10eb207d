// The requests that need no run: each is a function of its arguments alone.
#pragma once

#include <string_view>

#include "json.hpp"

namespace gridfate::web {

/// `text` as a map of the request's puzzle, or of either. Throws ParseError.
Json read(const Json& request, std::string_view text);

Json generate(const Json& request, const Execution& execution);

/// The rule in its usual spelling, and its crowd if it is a crowd rule.
Json spell_rule(const Json& request);

/// What `gridfate why` says, and the cells that each match counts wrongly or misses.
Json explain(const Json& request, std::string_view text, const Execution& execution);

/// The tones that the page draws with itself, as red, green and blue.
Json named_tones();

}  // namespace gridfate::web
