// The man page and the shell completions. Both are written from the options that the parser holds,
// so neither can drift from them.
#pragma once

#include <string>
#include <vector>

namespace gridfate::cli {

/// An option or a positional argument, as `--help` shows it.
struct OptionOutline {
  std::vector<std::string> names;  ///< Such as "-o" and "--output", or just "FILE".
  std::string value;               ///< Such as "N" or "adjacent|sight"; empty for a flag.
  std::string help;
  bool required = false;

  bool is_positional() const { return !names.front().starts_with('-'); }
};

/// The program, or one of its commands.
struct Outline {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<OptionOutline> options;
  std::vector<Outline> commands;
};

/// In roff, for section 1.
std::string man_page(const Outline& program);

/// The script for "bash", "zsh" or "fish". Throws std::invalid_argument for any other shell.
std::string completions(const Outline& program, const std::string& shell);

}  // namespace gridfate::cli
