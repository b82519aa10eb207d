// What a check found, in words and as JSON.
#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "check/findings.hpp"
#include "report/wording.hpp"

namespace gridfate::diagnose {

/// The first paragraph is the verdict. None of them names a command or an option.
Paragraphs describe(const Findings& findings);

/// The sentences of that which qualify the verdict.
std::vector<std::string> remarks(const Findings& findings);

nlohmann::ordered_json to_json(const Findings& findings);

/// Such as "wrong-answer".
std::string_view to_string(Result result);

}  // namespace gridfate::diagnose
