// How a command declares its options. CLI11 does the parsing and the help, and is included only by
// command.cpp, as it takes longer to compile than any of our own files.
#pragma once

#include <charconv>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace CLI {
class App;
}

namespace gridfate::cli {

/// The program's exit status.
enum class Exit : unsigned char {
  done = 0,
  negative = 1,  ///< No answer, a wrong answer or a failing solver.
  error = 2,     ///< Bad usage or input, or work that could not be finished.
};

/// All of `text` as a decimal number from `least` to `most`. Throws std::invalid_argument if not.
template <class Integer>
Integer parse_number(std::string_view text, Integer least,
                     Integer most = std::numeric_limits<Integer>::max()) {
  Integer value{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc{} && stop == text.data() + text.size() && value >= least &&
      value <= most) {
    return value;
  }
  throw std::invalid_argument("'" + std::string(text) + "' is not a whole number from " +
                              std::to_string(least) + " to " + std::to_string(most));
}

/// "WxH", or "N" for a square, as a width and a height. Throws std::invalid_argument if it is none.
std::pair<int, int> parse_size(std::string_view text);

/// One command of the program. The variables given to it must live until it has run.
class Command {
 public:
  /// Takes an option's value, and throws std::invalid_argument with the cause to refuse it.
  using Setter = std::function<void(const std::string&)>;

  Command(CLI::App& app, Exit& exit, std::span<const char* const> arguments)
      : app_(&app), exit_(&exit), arguments_(arguments) {}

  /// Adds a command below this one. Its help ends with `examples`.
  Command add(const std::string& name, const std::string& summary, const std::string& examples);

  void flag(const std::string& name, bool& target, const std::string& help);

  /// An option with a value, such as "-o,--output", or, without dashes, a positional argument.
  void option(const std::string& name, const std::string& value_name, Setter setter,
              const std::string& help);

  template <class Integer>
  void number(const std::string& name, std::optional<Integer>& target,
              std::type_identity_t<Integer> least, std::type_identity_t<Integer> most,
              const std::string& help) {
    option(
        name, "N",
        [&target, least, most](const std::string& text) {
          target = parse_number(text, least, most);
        },
        help);
  }

  /// An option that takes one of two words.
  template <class Value>
  void either(const std::string& name, std::optional<Value>& target,
              const std::pair<std::string, std::type_identity_t<Value>>& one,
              const std::pair<std::string, std::type_identity_t<Value>>& other,
              const std::string& help) {
    const auto set = [&target, one, other](const std::string& text) {
      if (text != one.first && text != other.first) {
        throw std::invalid_argument("'" + text + "' is neither " + one.first + " nor " +
                                    other.first);
      }
      target = text == one.first ? one.second : other.second;
    };
    option(name, one.first + '|' + other.first, set, help);
  }

  /// All the remaining arguments, such as those after `--`.
  void rest(const std::string& name, std::vector<std::string>& target, const std::string& help);

  void require(const std::string& name);
  /// Refuses `name` together with any of `others`.
  void exclude(const std::string& name, const std::vector<std::string>& others);

  /// What the command does. Any exception that it throws becomes a message and Exit::error.
  void on_run(std::function<Exit()> action);

 private:
  CLI::App* app_;
  Exit* exit_;
  std::span<const char* const> arguments_;
};

/// A command's name, and the function that adds it to the program.
struct Declaration {
  std::string_view name;
  void (*add_to)(Command& program);
};

/// Runs the command that the arguments name.
Exit run_command_line(int argc, const char* const* argv, std::span<const Declaration> commands);

}  // namespace gridfate::cli
