#include "text/lines.hpp"

#include <algorithm>
#include <utility>

namespace gridfate {
namespace {

// Each leaves ample room for blanks and titles around the largest map.
constexpr std::int64_t most_lines = std::int64_t{4} * max_side;
constexpr std::size_t longest_line = std::size_t{2} * max_side;
constexpr std::int64_t most_bytes = max_cells + max_cells / 4;

const char* find(std::string_view text, char symbol) {
  return text.data() + std::min(text.find(symbol), text.size());
}

// With a byte-order mark, or with the NUL that comes with each ASCII character.
bool is_utf16(std::string_view first_line) {
  if (first_line.starts_with("\xff\xfe") || first_line.starts_with("\xfe\xff")) return true;
  return first_line.size() >= 2 && (first_line[0] == '\0') != (first_line[1] == '\0');
}

bool is_blank(char symbol) {
  return symbol == ' ' || symbol == '\t';
}

}  // namespace

bool Lines::refill() {
  if (!ended_) piece_ = (*source_)();
  ended_ = piece_.empty();
  feed_ = find(piece_, '\n');
  return_ = find(piece_, '\r');
  return !ended_;
}

// The next line as it stands, or the start of it if it is too long.
std::optional<std::string_view> Lines::next_raw() {
  joined_.clear();
  while (joined_.size() <= longest_line && (!piece_.empty() || refill())) {
    if (std::exchange(after_return_, false) && piece_.front() == '\n') {
      piece_.remove_prefix(1);
      continue;
    }
    if (feed_ < piece_.data()) feed_ = find(piece_, '\n');
    if (return_ < piece_.data()) return_ = find(piece_, '\r');
    const std::string_view part = piece_.substr(0, std::min(feed_, return_) - piece_.data());
    piece_.remove_prefix(part.size());
    if (piece_.empty()) {
      joined_ += part.substr(0, longest_line + 1);
      continue;
    }
    after_return_ = piece_.front() == '\r';
    piece_.remove_prefix(1);
    return joined_.empty() ? part : std::string_view(joined_ += part);
  }
  if (joined_.empty()) return std::nullopt;
  return joined_;
}

std::optional<Line> Lines::next() {
  const auto raw = next_raw();
  if (!raw) return std::nullopt;
  Line line{*raw, {++line_, 1}};
  bytes_ += static_cast<std::int64_t>(raw->size());

  if (line_ == 1) {
    if (is_utf16(line.text)) fail(line.place, "the file is in UTF-16; save it as UTF-8");
    if (line.text.starts_with("\xef\xbb\xbf")) line.text.remove_prefix(3);
  }
  if (raw->size() > longest_line) {
    fail(line.place.right(max_side),
         "the line is too long: the limit is " + std::to_string(max_side) + " cells a side");
  }
  if (line_ > most_lines || bytes_ > most_bytes) {
    fail(line.place, "the text is too long: the limit is " + std::to_string(max_side) +
                         " cells a side and " + std::to_string(max_cells) + " in all");
  }

  while (!line.text.empty() && is_blank(line.text.back())) line.text.remove_suffix(1);
  for (; !line.text.empty() && is_blank(line.text.front()); ++line.place.column) {
    line.text.remove_prefix(1);
  }
  return line;
}

}  // namespace gridfate
