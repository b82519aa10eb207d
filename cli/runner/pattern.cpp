#include "runner/pattern.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

namespace gridfate::cli {
namespace {

std::string with_digit_classes(const std::string& expression) {
  std::string posix;
  for (std::size_t i = 0; i < expression.size(); ++i) {
    const std::string token = expression.substr(i, expression[i] == '\\' ? 2 : 1);
    posix += token == "\\d" ? "[0-9]" : token;
    i += token.size() - 1;
  }
  return posix;
}

}  // namespace

Pattern::Pattern(const std::string& expression, std::optional<int> part) {
  const std::string posix = with_digit_classes(expression);
  if (const int error = regcomp(&regex_, posix.c_str(), REG_EXTENDED | REG_NEWLINE); error != 0) {
    std::array<char, 100> cause{};
    regerror(error, &regex_, cause.data(), cause.size());
    throw std::invalid_argument(std::string("--pattern: ") + cause.data());
  }
  if (regex_.re_nsub == 2) parts_ = {1, 2};
  if (regex_.re_nsub == 1 && part) parts_ = {*part};
  if (parts_.empty()) {
    regfree(&regex_);
    throw std::invalid_argument(
        R"(--pattern needs two groups, as in 'A=(\d+)|B=(\d+)', or one group and --part)");
  }
}

diagnose::Answers Pattern::read(std::string output) const {
  std::ranges::replace(output, '\0', ' ');
  diagnose::Answers answers;
  std::array<regmatch_t, 3> groups{};
  for (std::size_t at = 0; at < output.size(); at += std::max<regoff_t>(groups[0].rm_eo, 1)) {
    const char* const rest = output.c_str() + at;
    const int flags = at == 0 || output[at - 1] == '\n' ? 0 : REG_NOTBOL;
    if (regexec(&regex_, rest, groups.size(), groups.data(), flags) != 0) break;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const regmatch_t group = groups[i + 1];
      std::int64_t value = 0;
      if (group.rm_so >= 0 &&
          std::from_chars(rest + group.rm_so, rest + group.rm_eo, value).ec == std::errc{}) {
        answers[parts_[i]] = value;
      }
    }
  }
  return answers;
}

}  // namespace gridfate::cli
