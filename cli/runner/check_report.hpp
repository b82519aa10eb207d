// What `check` found, in words and as JSON.
#pragma once

#include <string>

#include "report/wording.hpp"
#include "runner/examination.hpp"

namespace gridfate::cli {

diagnose::Paragraphs report_in_words(const CheckPlan& plan, const Findings& findings);

/// One object on one line.
std::string report_as_json(const CheckPlan& plan, const Findings& findings);

}  // namespace gridfate::cli
