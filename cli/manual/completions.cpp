#include <algorithm>
#include <stdexcept>
#include <string_view>

#include "manual/manual.hpp"

namespace gridfate::cli {
namespace {

// The words that a value such as "adjacent|sight" allows, with spaces between; or none.
std::string choices(const OptionOutline& option) {
  if (option.value.find('|') == std::string::npos) return "";
  std::string words = option.value;
  std::ranges::replace(words, '|', ' ');
  return words;
}

bool takes_path(const OptionOutline& option) {
  if (option.is_positional()) return choices(option).empty();
  return option.value == "FILE" || option.value == "FOLDER" || option.value == "SOURCE";
}

// `text` with a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

std::string double_quoted(std::string_view text, std::string_view special = "\\\"$`") {
  return '"' + escaped(text, special) + '"';
}

constexpr const char* bash_head = R"(_gridfate() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command= words= files=
  ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}
  case "$command $before" in
)";

constexpr const char* bash_tail = R"(  esac
  [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " != *" -- "* ]] || words= files=yes
  COMPREPLY=($(compgen -W "$words" -- "$word"))
  [[ $files ]] || compopt +o default 2>/dev/null
  return 0
}
complete -o default -F _gridfate gridfate
)";

// The branches of the `case`: one for each option's value, then one for all else.
std::string bash_branches(const Outline& command, const std::string& name) {
  std::string script;
  std::string options;
  std::string first_words;
  for (const Outline& below : command.commands) first_words += below.name + " ";
  for (const OptionOutline& option : command.options) {
    if (option.is_positional()) {
      first_words += choices(option);
      continue;
    }
    for (const std::string& spelling : option.names) {
      options += spelling + " ";
      if (option.value.empty()) continue;
      script += "    '" + name + " " + spelling + "') ";
      script += takes_path(option) ? "files=yes ;;\n" : "words='" + choices(option) + "' ;;\n";
    }
  }
  script += "    '" + name + " '*)\n      if [[ $word == -* ]]; then words='" + options + "'\n";
  if (!first_words.empty()) {
    script += "      elif ((COMP_CWORD <= 2)); then words='" + first_words + "'\n";
  }
  return script + "      else files=yes; fi ;;\n";
}

std::string bash(const Outline& program) {
  std::string script = bash_head + bash_branches(program, "");
  for (const Outline& command : program.commands) script += bash_branches(command, command.name);
  return script + bash_tail;
}

// The specifications that `_arguments` takes.
std::string zsh_options(const Outline& command) {
  std::string script;
  for (const OptionOutline& option : command.options) {
    std::string action = choices(option).empty() ? " " : "(" + choices(option) + ")";
    if (takes_path(option)) action = "_files";
    for (const std::string& name : option.names) {
      std::string spec = name + "[" + escaped(option.help, "\\[]:") + "]";
      if (!option.value.empty()) spec += ":" + escaped(option.value, ":") + ":" + action;
      if (option.is_positional()) spec = ":" + name + ":" + action;
      if (name == "COMMAND") spec = "*::COMMAND:_normal";
      script += " \\\n      " + double_quoted(spec);
    }
  }
  return script;
}

std::string zsh(const Outline& program) {
  std::string names;
  std::string branches;
  for (const Outline& command : program.commands) {
    names += "\n    " + double_quoted(command.name + ":" + command.summary);
    branches += "    " + command.name + ") _arguments -S" + zsh_options(command) + " ;;\n";
  }
  return "#compdef gridfate\n_gridfate() {\n  local -a names=(" + names + ")\n" +
         "  if [[ $words[2] == -* ]]; then\n    _arguments" + zsh_options(program) + R"(
    return
  elif ((CURRENT == 2)); then
    _describe command names
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
)" + branches +
         R"(  esac
}
if [[ $funcstack[1] == _gridfate ]]; then _gridfate "$@"; else compdef _gridfate gridfate; fi
)";
}

std::string fish_line(const std::string& when, const std::string& what, const std::string& help) {
  return "complete -c gridfate -n '" + when + "'" + what + " -d " + double_quoted(help, "\\\"$") +
         "\n";
}

std::string fish_options(const Outline& command, const std::string& when) {
  std::string script;
  for (const OptionOutline& option : command.options) {
    const std::string words = " -a '" + choices(option) + "'";
    if (option.is_positional()) {
      if (takes_path(option)) continue;
      script += fish_line(when + "; and not __fish_seen_subcommand_from " + choices(option),
                          " -f" + words, option.help);
      continue;
    }
    std::string what;
    for (const std::string& name : option.names) {
      what += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    if (!option.value.empty()) what += takes_path(option) ? " -r" : " -x" + words;
    script += fish_line(when, what, option.help);
  }
  return script;
}

std::string fish(const Outline& program) {
  std::string script = R"(function __gridfate_command_is
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"
end
)" + fish_options(program, "__gridfate_command_is");
  for (const Outline& command : program.commands) {
    script += fish_line("__gridfate_command_is", " -f -a " + command.name, command.summary);
    script += fish_options(command, "__gridfate_command_is " + command.name);
  }
  return script;
}

}  // namespace

std::string completions(const Outline& program, const std::string& shell) {
  if (shell == "bash") return bash(program);
  if (shell == "zsh") return zsh(program);
  if (shell == "fish") return fish(program);
  throw std::invalid_argument("'" + shell + "' is not one of bash, zsh and fish");
}

}  // namespace gridfate::cli
