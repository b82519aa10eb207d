#include "text/scan.hpp"

#include <algorithm>
#include <string>

#include "text/pack_row.hpp"
#include "text/titles.hpp"

namespace gridfate {
namespace {

constexpr std::size_t most_titles = 16;

std::string describe(char symbol) {
  const auto byte = static_cast<unsigned char>(symbol);
  if (symbol == ' ') return "a space";
  if (symbol == '\t') return "a tab";
  if (byte > ' ' && byte < 0x7f) return {'\'', symbol, '\''};
  constexpr std::string_view digits = "0123456789abcdef";
  return std::string(byte < 0x80 ? "the control byte 0x" : "the non-ASCII byte 0x") +
         digits[byte / 16] + digits[byte % 16];
}

[[noreturn]] void fail_on_symbol(const Line& line) {
  const std::size_t index = line.text.find_first_not_of(map_symbols);
  fail(line.place.right(index), "unknown character: " + describe(line.text[index]) +
                                    " (seats maps use . L # and patrol maps . # ^ > v <)");
}

// The text is titles, then rows, then titles, with blank lines anywhere but among the rows.
class Scanner {
 public:
  void take(const Line& line) {
    if (line.text.empty()) {
      if (height_ > 0 && !gap_) gap_ = line.place.line;
    } else if (!take_plain_row(line)) {
      take_unusual(line);
    }
  }

  Scan finish() {
    if (height_ == 0) {
      if (titles_.empty()) fail({}, "the input is empty");
      fail(titles_.front().place, "there is no map here, only text");
    }
    Scan scan{to_set(hashes_), to_set(ells_), start_, first_ell_, std::move(guards_), {}};
    for (const Title& title : titles_) scan.skipped_lines.push_back(title.place.line);
    return scan;
  }

 private:
  struct Title {
    std::string text;
    Place place;
  };

  // Nearly every line is one more row of `.`, `#` and `L`.
  bool take_plain_row(const Line& line) {
    if (line.text.size() != width_ || gap_) return false;
    const std::size_t first = make_room(line);
    if (!pack_row(line.text, &hashes_[first], &ells_[first])) return false;
    note_first_ell(line, first);
    ++height_;
    return true;
  }

  void take_unusual(const Line& line) {
    if (line.text.find_first_not_of(map_symbols) != std::string_view::npos) {
      take_title(line);
      return;
    }
    if (height_ == 0) begin_map(line);
    if (gap_) {
      if (!titles_.empty() && titles_.back().place.line == *gap_) fail_on_title(titles_.back());
      fail({*gap_, 1}, "a blank line inside the map");
    }
    if (line.text.size() != width_) {
      fail(line.place.right(std::min(width_, line.text.size())),
           "this row's length is " + std::to_string(line.text.size()) +
               ", but the first row's is " + std::to_string(width_));
    }
    const std::size_t first = make_room(line);
    if (!pack_row(line.text, &hashes_[first], &ells_[first])) take_rare_symbols(line, first);
    note_first_ell(line, first);
    ++height_;
  }

  void take_title(const Line& line) {
    if (height_ == 0 && is_login_page(line.text)) {
      fail(line.place,
           "this is a web page or a \"please log in\" notice, not a map; log in and save the "
           "input again");
    }
    if (!is_title(line.text, width_)) fail_on_symbol(line);
    if (titles_.size() == most_titles) fail(line.place, "too many lines of text that are no map");
    titles_.push_back({std::string(line.text), line.place});
    if (height_ > 0 && !gap_) gap_ = line.place.line;
  }

  [[noreturn]] static void fail_on_title(const Title& title) {
    fail_on_symbol({title.text, title.place});
  }

  void begin_map(const Line& line) {
    if (line.text.size() > max_side) {
      fail(line.place.right(max_side),
           "the map is too wide: the limit is " + std::to_string(max_side) + " cells a side");
    }
    width_ = line.text.size();
    stride_ = static_cast<std::size_t>(stride_for(static_cast<int>(width_)));
    most_rows_ = std::min<std::size_t>(max_side, max_cells / width_);
    start_ = line.place;
    for (const Title& title : titles_) {
      if (!is_title(title.text, width_)) fail_on_title(title);
    }
  }

  // The index of the next row's first word.
  std::size_t make_room(const Line& line) {
    if (height_ == most_rows_ && !is_title(line.text, width_)) {
      fail(line.place, "the map is too large: the limit is " + std::to_string(max_side) +
                           " cells a side and " + std::to_string(max_cells) + " in all");
    }
    const std::size_t first = height_ * stride_;
    if (first == hashes_.size()) {
      const std::size_t rows = std::min(std::max<std::size_t>(2 * height_, 256), most_rows_ + 1);
      hashes_.resize(rows * stride_);
      ells_.resize(rows * stride_);
    }
    return first;
  }

  void take_rare_symbols(const Line& line, std::size_t first) {
    for (std::size_t col = 0; col < width_; ++col) {
      const char symbol = line.text[col];
      if (symbol == '.' || symbol == '#' || symbol == 'L') continue;
      if (symbol == 'l') {
        ells_[first + col / 64] |= Word{1} << (col % 64);
      } else if (guards_.size() < 2) {
        const auto heading = static_cast<Heading>(guard_symbols.find(symbol == 'V' ? 'v' : symbol));
        const Cell cell{static_cast<int>(height_), static_cast<int>(col)};
        guards_.push_back({{cell, heading}, symbol, line.place.right(col)});
      }
    }
  }

  void note_first_ell(const Line& line, std::size_t first) {
    for (std::size_t i = 0; i < stride_ && !first_ell_; ++i) {
      const Word word = ells_[first + i];
      if (word != 0) first_ell_ = line.place.right(i * 64 + std::countr_zero(word));
    }
  }

  CellSet to_set(const std::vector<Word>& rows) const {
    CellSet set(static_cast<int>(width_), static_cast<int>(height_));
    std::copy_n(rows.begin(), word_count(set), words(set));
    return set;
  }

  std::size_t width_ = 0;
  std::size_t height_ = 0;
  std::size_t stride_ = 0;
  std::size_t most_rows_ = 0;
  std::vector<Word> hashes_;
  std::vector<Word> ells_;
  Place start_;
  std::optional<Place> first_ell_;
  std::vector<ScannedGuard> guards_;
  std::vector<Title> titles_;
  std::optional<std::int64_t> gap_;  // The first line after the rows.
};

}  // namespace

Scan scan_text(const MapReader::Source& source) {
  Lines lines(source);
  Scanner scanner;
  while (const auto line = lines.next()) scanner.take(*line);
  return scanner.finish();
}

}  // namespace gridfate
