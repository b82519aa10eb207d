// What to tell a person whose solver could not be tested.
#pragma once

#include <string>
#include <vector>

#include "check/findings.hpp"
#include "os/process.hpp"

namespace gridfate::cli {

/// Whether what a solver printed says that it lacks its input or a part of itself.
bool lacks_something(const Run& run);

/// The last few lines that it printed, short and printable: of its errors, if it has any.
std::string last_words(const Run& run);

std::string advice_on(const CannotStart& failure, const std::string& program);

/// How to get the map to a solver that does not seem to take it.
std::vector<std::string> advice_on_input(const Run& run);

}  // namespace gridfate::cli
