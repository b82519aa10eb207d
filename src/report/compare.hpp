// A comparison in words and as JSON. Neither gives an answer away, unless it is to be revealed.
#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "compare/comparison.hpp"
#include "report/wording.hpp"

namespace gridfate::diagnose {

/// All that is found. The first paragraph is the verdict.
Paragraphs describe(const Comparison& comparison);

/// What to run next, for the command line alone. `map_file` is as a shell needs it.
Paragraphs advice(const Comparison& comparison, std::string_view map_file);

nlohmann::ordered_json to_json(const Comparison& comparison);

}  // namespace gridfate::diagnose
