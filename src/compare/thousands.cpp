#include "compare/thousands.hpp"

#include <algorithm>
#include <optional>

#include "text/characters.hpp"

namespace gridfate::diagnose {
namespace {

constexpr std::string_view group_marks = ",_'. ";
constexpr std::size_t most_digits = 9;

// The number that begins at `at`, which is the first of its digits.
std::optional<Grouped> grouped_at(std::string_view text, std::size_t at, int line) {
  const auto digits_at = [&](std::size_t from) {
    return text.substr(from, text.find_first_not_of("0123456789", from) - from);
  };
  std::string digits(digits_at(at));
  std::size_t end = at + digits.size();
  if (digits.size() > 3 || digits[0] == '0' || end == text.size()) return std::nullopt;
  const char mark = text[end];
  const bool follows_another = at >= 2 && text[at - 1] == mark && is_digit(text[at - 2]);
  if (follows_another || !is_one_of(mark, group_marks)) return std::nullopt;
  for (; end + 1 < text.size() && text[end] == mark && is_digit(text[end + 1]); end += 4) {
    if (digits_at(end + 1).size() != 3 || digits.size() + 3 > most_digits) return std::nullopt;
    digits += digits_at(end + 1);
  }
  if (digits.size() <= 3) return std::nullopt;
  return Grouped{std::stoll(digits), mark, at, end - at, line};
}

}  // namespace

std::vector<Grouped> grouped_numbers(std::string_view text) {
  std::vector<Grouped> found;
  int line = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    line += text[at] == '\n' ? 1 : 0;
    if (!is_digit(text[at]) || (at > 0 && is_digit(text[at - 1]))) continue;
    if (const auto number = grouped_at(text, at, line)) found.push_back(*number);
  }
  return found;
}

std::string ungrouped(std::string text, std::int64_t count) {
  if (text.find(std::to_string(count)) != std::string::npos) return text;
  const std::vector<Grouped> numbers = grouped_numbers(text);
  const auto sample = std::find_if(numbers.begin(), numbers.end(),
                                   [&](const Grouped& number) { return number.value == count; });
  if (sample == numbers.end()) return text;
  std::string joined;
  std::size_t copied = 0;
  for (const Grouped& number : numbers) {
    if (number.mark != sample->mark) continue;
    joined.append(text, copied, number.at - copied).append(std::to_string(number.value));
    copied = number.at + number.length;
  }
  return joined.append(text, copied);
}

}  // namespace gridfate::diagnose
