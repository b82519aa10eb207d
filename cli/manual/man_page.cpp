#include <string_view>

#include "gridfate/execution.hpp"
#include "manual/manual.hpp"

namespace gridfate::cli {
namespace {

constexpr const char* closing_sections = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
No answer, a wrong answer or a failing solver.
.TP
.B 2
Bad usage or input, or work that could not be finished.
.SH SEE ALSO
The manual, which is installed as
.IR share/doc/gridfate/README.md .
)";

// Lines of text in which roff finds no request, and keeps each character as it is typed.
std::string escaped(std::string_view text) {
  std::string roff;
  for (const char c : text) {
    if (c == '.' && (roff.empty() || roff.back() == '\n')) roff += "\\&";
    switch (c) {
      case '\\':
        roff += "\\e";
        break;
      case '-':
        roff += "\\-";
        break;
      case '\'':
        roff += "\\(aq";
        break;
      case '`':
        roff += "\\(ga";
        break;
      case '^':
        roff += "\\(ha";
        break;
      default:
        roff += c;
    }
  }
  return roff;
}

std::string bold(std::string_view text) {
  return "\\fB" + escaped(text) + "\\fR";
}

std::string italic(std::string_view text) {
  return "\\fI" + escaped(text) + "\\fR";
}

std::string synopsis(const Outline& program, const Outline& command) {
  std::string roff = bold(program.name + " " + command.name) + " [\\fIOPTION\\fR...]";
  for (const OptionOutline& option : command.options) {
    if (!option.is_positional()) continue;
    const std::string name =
        option.value.empty() ? italic(option.names.front()) : bold(option.value);
    roff += option.required ? " " + name : " [" + name + "]";
  }
  return roff + "\n.br\n";
}

std::string options_and_examples(const Outline& command) {
  std::string roff;
  for (const OptionOutline& option : command.options) {
    roff += ".TP\n";
    for (const std::string& name : option.names) {
      roff += (name == option.names.front() ? "" : ", ") + bold(name);
    }
    if (!option.value.empty()) roff += " " + italic(option.value);
    roff += "\n" + escaped(option.help) + (option.required ? " (required)\n" : "\n");
  }
  return roff + ".PP\n.nf\n" + escaped(command.examples) + "\n.fi\n";
}

}  // namespace

std::string man_page(const Outline& program) {
  std::string roff =
      R"(.TH GRIDFATE 1 "" "gridfate )" + std::string(version()) + "\"\n.nh\n.ad l\n";
  roff += ".SH NAME\n" + program.name + " \\- " + escaped(program.summary) + "\n.SH SYNOPSIS\n";
  for (const Outline& command : program.commands) roff += synopsis(program, command);
  roff += ".SH OPTIONS\n" + options_and_examples(program) + ".SH COMMANDS\n";
  for (const Outline& command : program.commands) {
    roff += ".SS " + program.name + " " + command.name + "\n" + escaped(command.summary) + ".\n" +
            options_and_examples(command);
  }
  return roff + closing_sections;
}

}  // namespace gridfate::cli
