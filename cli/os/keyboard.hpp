// Reads what a person types, in a way that Ctrl-C can end.
#pragma once

#include <optional>
#include <string>

namespace gridfate::cli {

/// The next line of standard input, cut short if it is very long. Nothing at the end of the input,
/// or once an InterruptGuard has recorded a signal.
std::optional<std::string> read_line();

}  // namespace gridfate::cli
