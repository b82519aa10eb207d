// Quotes, commas and spaces between symbols are skipped, so `#.L`, `# . L` and `['#', '.', 'L']`
// are all one strip of three symbols. Strips as long as a row, one below another, are a drawing.
#include "compare/drawings.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "compare/tokens.hpp"

namespace gridfate::diagnose {
namespace {

struct Strip {
  std::size_t begin = 0;  // In the text.
  std::size_t end = 0;
  int line = 0;
  int last_line = 0;
  std::string symbols{};
};

// The symbol that each character stands for; a space for those that are skipped, and else 0.
using Legend = std::array<char, 256>;

Legend legend_of(Alphabet alphabet) {
  Legend legend{};
  const auto add = [&](std::string_view printed, std::string_view meant) {
    for (std::size_t i = 0; i < printed.size(); ++i) legend[printed[i]] = meant[i];
  };
  add(" ,'\"", "    ");
  if (alphabet == Alphabet::hall) add(".L#", ".L#");
  if (alphabet == Alphabet::lab) add(".#^>vV<Xx*Oo|-+", ".#^>vv<XXXOO|-+");
  if (alphabet == Alphabet::digits) add("012-.", "012- ");
  return legend;
}

// Go prints a row of runes as numbers, and Rust an enum by its names.
char symbol_named(std::string_view word, Alphabet alphabet) {
  using Name = std::pair<int, char>;
  static constexpr std::array in_hall{
      Name{word_value("46"), '.'},       Name{word_value("76"), 'L'},
      Name{word_value("35"), '#'},       Name{word_value("floor"), '.'},
      Name{word_value("empty"), 'L'},    Name{word_value("free"), 'L'},
      Name{word_value("occupied"), '#'}, Name{word_value("taken"), '#'}};
  static constexpr std::array in_lab{Name{word_value("46"), '.'}, Name{word_value("35"), '#'},
                                     Name{word_value("94"), '^'}, Name{word_value("88"), 'X'},
                                     Name{word_value("79"), 'O'}};
  static constexpr std::array in_digits{Name{word_value("false"), '0'},
                                        Name{word_value("true"), '1'}};
  const auto among = [value = word_value(word)](const auto& names) {
    for (const auto& [name, symbol] : names) {
      if (name == value) return symbol;
    }
    return '\0';
  };
  if (alphabet == Alphabet::hall) return among(in_hall);
  return alphabet == Alphabet::lab ? among(in_lab) : among(in_digits);
}

class StripReader {
 public:
  StripReader(std::string_view text, Alphabet alphabet, std::size_t shortest)
      : text_(text), alphabet_(alphabet), legend_(legend_of(alphabet)), shortest_(shortest) {}

  std::vector<Strip> run() && {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (is_letter(c) || is_digit(c)) {
        read_word();
        continue;
      }
      if (c == '\n') ++line_;
      if (meaning(c) > ' ') {
        add(meaning(c), 1);
        if (c == '-' && alphabet_ == Alphabet::digits) ++at_;    // The 1 of -1.
      } else if (meaning(c) == 0 && (c != '\n' || !in_list_)) {  // NumPy and Node wrap long rows.
        end_strip(c == '[');
      }
      ++at_;
    }
    end_strip(false);
    return std::move(strips_);
  }

 private:
  char meaning(char c) const { return legend_[static_cast<unsigned char>(c)]; }

  void add(char symbol, std::size_t length) {
    if (strip_.symbols.empty()) {
      strip_.begin = at_;
      strip_.line = line_;
    }
    strip_.symbols += symbol;
    strip_.end = at_ + length;
    strip_.last_line = line_;
  }

  // The L of "Loop" is no seat.
  void read_word() {
    std::size_t end = at_;
    bool all_symbols = true;
    for (; end < text_.size() && (is_letter(text_[end]) || is_digit(text_[end])); ++end) {
      all_symbols &= meaning(text_[end]) != 0;
    }
    if (all_symbols) {
      for (; at_ < end; ++at_) add(meaning(text_[at_]), 1);
    } else if (const char named =
                   in_list_ ? symbol_named(text_.substr(at_, end - at_), alphabet_) : '\0') {
      add(named, end - at_);
    } else {
      end_strip(false);
    }
    at_ = end;
  }

  void end_strip(bool list_follows) {
    const bool is_rule = strip_.symbols.find_first_not_of('-') == std::string::npos;
    if (strip_.symbols.size() >= shortest_ && !is_rule) strips_.push_back(strip_);
    strip_.symbols.clear();
    in_list_ = list_follows;
  }

  std::string_view text_;
  Alphabet alphabet_;
  Legend legend_;
  std::size_t shortest_;
  std::size_t at_ = 0;
  int line_ = 1;
  bool in_list_ = false;
  Strip strip_;
  std::vector<Strip> strips_;
};

struct Layout {
  Size size;  // As it is drawn.
  std::optional<Remark> remark;

  std::size_t index_of(Cell cell) const {
    if (remark == Remark::bordered) cell = {cell.row + 1, cell.col + 1};
    if (remark == Remark::transposed) cell = {cell.col, cell.row};
    return static_cast<std::size_t>(cell.row) * size.width + cell.col;
  }
};

using Block = std::vector<const Strip*>;

// The strips of each drawing. Rows belong together if they are spaced alike, so that a header or a
// blank line ends a drawing that lacks a row, and the next one cannot fill it up.
std::vector<Block> blocks_of(const std::vector<Strip>& strips, Size size) {
  std::vector<Block> blocks;
  Block rows;
  const auto gap = [](const Strip* above, const Strip* below) {
    return below->line - above->last_line;
  };
  for (const Strip& strip : strips) {
    if (std::ssize(strip.symbols) == size.area()) {
      blocks.push_back({&strip});
    } else if (std::ssize(strip.symbols) == size.width) {
      if (rows.size() == 2 && gap(rows[1], &strip) < gap(rows[0], rows[1])) {
        rows.erase(rows.begin());
      }
      if (rows.size() >= 2 && gap(rows.back(), &strip) > gap(rows[0], rows[1])) rows.clear();
      rows.push_back(&strip);
      if (std::ssize(rows) == size.height) blocks.push_back(std::exchange(rows, {}));
    }
  }
  return blocks;
}

Drawing drawing_of(const Block& block, const Layout& layout, Size size) {
  std::string drawn;
  for (const Strip* strip : block) drawn += strip->symbols;
  if (!layout.remark) return {block.front()->line, std::move(drawn)};
  Drawing drawing{block.front()->line, ""};
  for (int row = 0; row < size.height; ++row) {
    for (int col = 0; col < size.width; ++col) {
      drawing.symbols += drawn[layout.index_of({row, col})];
    }
  }
  return drawing;
}

// How many of the map's floor cells or obstacles, which never change, a drawing has in place.
std::int64_t agreement(const Drawing& drawing, const Map& map, Alphabet alphabet) {
  const char fixed = puzzle_of(map) == Puzzle::seats ? '.' : '#';
  std::array<std::int64_t, 256> counts{};
  auto symbol = drawing.symbols.begin();
  for (const char original : text_of(map)) {
    if (original == fixed) ++counts[*symbol];
    if (original != '\n') ++symbol;
  }
  return alphabet == Alphabet::digits ? *std::max_element(counts.begin(), counts.end())
                                      : counts[fixed];
}

void note_other_size(const std::vector<Strip>& strips, Drawings& drawings) {
  std::int64_t largest = 0;
  for (std::size_t first = 0, last = 0; first < strips.size(); first = ++last) {
    const std::size_t width = strips[first].symbols.size();
    while (last + 1 < strips.size() && strips[last + 1].symbols.size() == width &&
           strips[last + 1].line <= strips[last].last_line + 1) {
      ++last;
    }
    const Size size{static_cast<int>(width), static_cast<int>(last - first + 1)};
    if (size.height < 3 || size.area() <= largest) continue;
    largest = size.area();
    drawings.other_size = size;
    drawings.other_line = strips[first].line;
  }
}

}  // namespace

Drawings take_drawings(std::string& text, const Map& map, Alphabet alphabet) {
  const Size size = size_of(map);
  const std::vector<Strip> strips =
      StripReader(text, alphabet, std::min({size.width, size.height, 4})).run();

  Layout layout{size, std::nullopt};
  std::vector<Block> blocks;
  std::int64_t best = -1;
  for (const Layout& other : {layout, Layout{{size.width + 2, size.height + 2}, Remark::bordered},
                              Layout{{size.height, size.width}, Remark::transposed}}) {
    std::vector<Block> found = blocks_of(strips, other.size);
    if (found.empty()) continue;
    const std::int64_t fit = agreement(drawing_of(found.front(), other, size), map, alphabet);
    if (fit <= best) continue;
    best = fit;
    layout = other;
    blocks = std::move(found);
  }

  Drawings drawings;
  if (blocks.empty()) note_other_size(strips, drawings);
  if (layout.remark) drawings.remarks.push_back(*layout.remark);
  for (const Block& block : blocks) {
    drawings.all.push_back(drawing_of(block, layout, size));
    for (const Strip* strip : block) {
      const auto begin = text.begin() + static_cast<std::ptrdiff_t>(strip->begin);
      const auto end =
          text.begin() + static_cast<std::ptrdiff_t>(std::min(strip->end, text.size()));
      std::replace_if(begin, end, [](char c) { return c != '\n'; }, ' ');
    }
  }
  return drawings;
}

}  // namespace gridfate::diagnose
