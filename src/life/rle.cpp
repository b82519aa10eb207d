#include "life/rle.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "life/board.hpp"
#include "text/characters.hpp"
#include "text/markup.hpp"
#include "text/titles.hpp"

namespace gridfate::life {
namespace {

constexpr std::size_t line_length = 70;
constexpr int far = 1 << 24;  // Beyond any board, yet safe to add to.

// These take a token, and the blanks after it, off the front of `rest` if it is there.
bool take(Line& rest, std::string_view word) {
  if (lower_case(rest.text.substr(0, word.size())) != word) return false;
  rest = rest.after(word.size()).trimmed();
  return true;
}

std::optional<int> take_number(Line& rest) {
  int number = far;  // Stays so if it is out of range.
  const char* const text = rest.text.data();
  const char* const stop = std::from_chars(text, text + rest.text.size(), number).ptr;
  if (stop == text) return std::nullopt;
  rest = rest.after(stop - text).trimmed();
  return std::clamp(number, -far, far);
}

// The end of a rule: "P30,20" is a plane, "T30,20" a torus, and "T30" a square one.
void read_board(Line rest, Pattern& pattern) {
  const Place place = rest.place;
  pattern.torus = take(rest, "t");
  const auto width = pattern.torus || take(rest, "p") ? take_number(rest) : std::nullopt;
  const auto height = take(rest, ",") ? take_number(rest) : width;
  if (!width || !height || *width < 0 || *height < 0 || !rest.text.empty()) {
    fail(place, "the board is neither a plane nor a plain torus, such as :P30,20 or :T30,20");
  }
  pattern.board = {*width, *height};
}

void read_rule(Line rest, Pattern& pattern) {
  if (rest.text.ends_with(',')) rest.text.remove_suffix(1);
  const std::size_t colon = rest.text.find(':');
  const std::string_view name = rest.text.substr(0, colon);
  try {
    pattern.rule = Rule::parse(lower_case(name) == "life" ? "B3/S23" : name);
  } catch (const std::invalid_argument&) {
    std::string shown(name.substr(0, 40));
    std::replace_if(shown.begin(), shown.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    fail(rest.place,
         "the rule '" + shown + "' is not one of two states and eight neighbors, such as B3/S23");
  }
  if (colon != std::string_view::npos) read_board(rest.after(colon + 1), pattern);
}

void read_header(Line rest, Pattern& pattern) {
  const auto side = [&](std::string_view name) {
    const auto number = take(rest, name) && take(rest, "=") ? take_number(rest) : std::nullopt;
    if (!number || *number < 0) fail(rest.place, "a header is like: x = 3, y = 3, rule = B3/S23");
    take(rest, ",");
    return *number;
  };
  pattern.box = {side("x"), side("y")};
  if (rest.text.empty()) return;
  if (!take(rest, "rule") || !take(rest, "=")) {
    fail(rest.place, "a header is like: x = 3, y = 3, rule = B3/S23, on a line of its own");
  }
  read_rule(rest, pattern);
}

// Draws runs, which may break across lines anywhere.
class Pen {
 public:
  explicit Pen(Pattern& pattern) : pattern_(&pattern) {}

  int row() const { return at_.row; }

  // Returns whether the pattern has ended.
  bool draw(const Line& line) {
    for (std::size_t i = 0; i < line.text.size(); ++i) {
      const char symbol = line.text[i];
      if (symbol == '!') return true;
      if (symbol >= '0' && symbol <= '9') {
        count_ = count_.value_or(0) * 10 + (symbol - '0');
        if (*count_ > max_side) fail(line.place.right(i), "the run is too long: " + size_limit());
      } else if (symbol != ' ' && symbol != '\t') {
        draw_run(line.after(i));
      }
    }
    return false;
  }

 private:
  void draw_run(const Line& rest) {
    const int count = count_.value_or(1);
    count_.reset();
    const char symbol = rest.text.front();
    if (!is_one_of(symbol, "$b.oAxy")) {
      fail(rest.place, "unknown character: " + describe_character(rest.text) +
                           " (RLE of two states has counts, b, o, $ and !)");
    }
    if (count == 0) fail(rest.place, "a run of no cells");
    if (is_one_of(symbol, "oAxy")) pattern_->add_live(at_, count, rest.place);
    at_ = symbol == '$' ? Cell{at_.row + count, 0} : Cell{at_.row, at_.col + count};
    if (std::max(at_.row, at_.col) > max_side) {
      fail(rest.place, "the pattern is too large: " + size_limit());
    }
  }

  Pattern* pattern_;
  Cell at_;
  std::optional<int> count_;
};

// Joins runs into lines of at most `line_length`.
class RunWriter {
 public:
  void add(int count, char symbol) {
    if (count == 0) return;
    const std::string run = (count > 1 ? std::to_string(count) : "") + symbol;
    if (text_.size() - line_start_ + run.size() > line_length) {
      text_ += '\n';
      line_start_ = text_.size();
    }
    text_ += run;
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t line_start_ = 0;
};

std::string to_runs(const CellSet& live, const Box& box) {
  RunWriter runs;
  int last_row = box.top;
  for (int row = box.top; row < box.bottom; ++row) {
    for (int col = box.left; col < box.right;) {
      const int start = col;
      const bool alive = live.contains({row, col});
      while (col < box.right && live.contains({row, col}) == alive) ++col;
      if (!alive && col == box.right) break;
      runs.add(row - last_row, '$');
      last_row = row;
      runs.add(col - start, alive ? 'o' : 'b');
    }
  }
  runs.add(1, '!');
  return runs.text() + '\n';
}

}  // namespace

void read_rle_comment(const Line& line, Pattern& pattern) {
  if (line.text.starts_with("#r ")) read_rule(line.after(2).trimmed(), pattern);
  const std::size_t key = line.text.find("Pos=");
  if (!line.text.starts_with("#CXRLE") || key == std::string_view::npos) return;
  Line rest = line.after(key + 4);
  const auto col = take_number(rest);
  const auto row = take(rest, ",") ? take_number(rest) : std::nullopt;
  if (!col || !row) fail(rest.place, "a position is like: Pos=-15,-10");
  pattern.position = {*row, *col};
}

void read_rle(const Line& first, Lines& lines, Pattern& pattern) {
  Pen pen(pattern);
  if (is_rle_header(first.text)) {
    read_header(first, pattern);
  } else if (pen.draw(first)) {
    return;
  }
  while (const auto line = lines.next()) {
    const BareLine bare = strip_markup(*line);
    if (!bare.text.starts_with('#') && pen.draw(bare)) return;
  }
  pattern.cut_short = pen.row() + 1 < pattern.box.height;
}

std::string to_rle(const SeatMap& map, const Seating& seating, bool bounded) {
  using std::to_string;
  const Box box = box_around(map.occupied());
  std::string text = "#CXRLE Pos=" + to_string(box.left - map.width() / 2) + ',' +
                     to_string(box.top - map.height() / 2) + "\nx = " + to_string(box.width()) +
                     ", y = " + to_string(box.height()) + ", rule = " + seating.rule.to_string();
  if (bounded) {
    text += seating.neighbors == Neighbors::torus ? ":T" : ":P";
    text += to_string(map.width()) + ',' + to_string(map.height());
  }
  return text + '\n' + to_runs(map.occupied(), box);
}

}  // namespace gridfate::life
