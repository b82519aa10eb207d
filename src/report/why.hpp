// The cause of a rejected number, in words and as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "mistakes/why.hpp"
#include "report/wording.hpp"

namespace gridfate::diagnose {

/// The first paragraph is the verdict. None of them names a command or an option.
Paragraphs describe(const Diagnosis& diagnosis);

/// Whether the number is wrong and its cause is still open, so that other evidence is needed.
bool is_open(const Diagnosis& diagnosis);

/// What to run next, for the command line alone. `map_file` is as a shell needs it.
Paragraphs advice(const Diagnosis& diagnosis, std::string_view map_file);

nlohmann::ordered_json to_json(const Diagnosis& diagnosis);

}  // namespace gridfate::diagnose
