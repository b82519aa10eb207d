// Finds the pattern in a file. Until a line shows that the file is RLE, it is read as a picture.
#include "life/pattern.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "life/rle.hpp"
#include "text/characters.hpp"
#include "text/markup.hpp"
#include "text/titles.hpp"

namespace gridfate::life {
namespace {

constexpr std::string_view live_symbols = "Oo*#X";
constexpr std::string_view picture_symbols = "Oo*#X.L";
constexpr std::size_t most_titles = 16;
// RLE may come as millions of short lines, or as a single one.
constexpr TextLimits limits{std::int64_t{1} << 23, std::size_t{1} << 26, 2 * max_cells};

// The name of the format that begins with this line, if it is one that only Golly reads.
std::optional<std::string_view> other_format(std::string_view line) {
  if (line.starts_with("[M2]")) return "macrocell";
  if (line.starts_with("#MCell")) return "MCell";
  if (line.starts_with("#Life 1.0")) return "Life 1.0x";
  return std::nullopt;
}

// The characters of `text` that are one of `symbols`.
std::size_t count_of(std::string_view text, std::string_view symbols) {
  return std::count_if(text.begin(), text.end(), [&](char c) { return is_one_of(c, symbols); });
}

// "#C text" is a comment, but "#..#" is a row, and so is "#.,#", with a typo.
bool is_comment(std::string_view line) {
  if (!line.starts_with('#')) return line.starts_with('!');
  if (is_made_of(line, picture_symbols)) return false;
  return !is_one_of(line[1], ".#") || 2 * count_of(line, picture_symbols) < line.size();
}

class Reader {
 public:
  explicit Reader(const MapReader::Source& source) : lines_(source, limits) {}

  Pattern read() {
    while (const auto line = lines_.next()) {
      const BareLine bare = strip_markup(*line);
      const bool headless = height_ == 0 && is_rle_data(bare.text);
      if (headless && !pattern_.skipped_lines.empty()) {
        fail(bare.place, "RLE below other text needs its header, such as: x = 3, y = 3");
      }
      if (headless || is_rle_header(bare.text)) {
        // What looked like a picture was a banner. Only the comments count.
        pattern_.rows.clear();
        pattern_.longest_row = 0;
        pattern_.box = {};
        read_rle(bare, lines_, pattern_);
        return std::move(pattern_);
      }
      take(bare);
    }
    if (fault_) throw ParseError(*fault_);
    if (height_ == 0) fail({}, "there is no pattern here: neither RLE nor rows of . and O");
    return std::move(pattern_);
  }

 private:
  void take(const BareLine& line) {
    if (const auto format = other_format(line.text)) {
      fail(line.place, "this is a " + std::string(*format) +
                           " file; save it from Golly as RLE, or use RLE or .cells");
    }
    if (line.text.empty()) {
      if (height_ > 0 && !line.opens && line.closer.empty()) ++height_;
    } else if (is_comment(line.text)) {
      read_rle_comment(line, pattern_);
    } else if (is_made_of(line.text, picture_symbols)) {
      take_row(line);
    } else {
      take_title(line);
    }
  }

  void take_row(const BareLine& line) {
    if (!indent_ && !line.opens) indent_ = line.place.column;
    if (indent_ && line.place.column != *indent_) {
      note_fault(error_at(line.place, "the rows are not indented alike; write . for a dead cell"));
    }
    if (gap_) note_fault(*gap_);
    if (height_ >= max_side || line.text.size() > max_side) {
      fail(line.place, "the pattern is too large: " + size_limit());
    }
    const auto width = static_cast<int>(line.text.size());
    for (int col = 0; col < width; ++col) {
      if (is_one_of(line.text[col], live_symbols)) pattern_.add_live({height_, col}, 1, line.place);
    }
    pattern_.box = {std::max(pattern_.box.width, width), ++height_};
  }

  void take_title(const BareLine& line) {
    refuse_binary(line);
    const Line rest = line.after(line.text.find_first_not_of(picture_symbols));
    const ParseError typo =
        error_at(rest.place, "unknown character: " + describe_character(rest.text) +
                                 " (a pattern is RLE, or rows of . and O)");
    if (pattern_.skipped_lines.size() == most_titles) throw ParseError(fault_.value_or(typo));
    if (2 * count_of(line.text, picture_symbols) >= line.text.size() || !is_title(line, 0)) {
      note_fault(typo);
    }
    if (height_ > 0 && !gap_) gap_ = typo;
    pattern_.skipped_lines.push_back(line.place.line);
  }

  void note_fault(const ParseError& fault) {
    if (!fault_) fault_ = fault;
  }

  Lines lines_;
  Pattern pattern_;
  int height_ = 0;  // A blank line below the first row is a row too.
  std::optional<std::int64_t> indent_;
  std::optional<ParseError> gap_;    // Once a title has ended the rows: the error for one more.
  std::optional<ParseError> fault_;  // The first, which stands unless RLE follows.
};

MapReader::Source source_of(std::string_view text) {
  return [text]() mutable { return std::exchange(text, {}); };
}

}  // namespace

void Pattern::add_live(Cell first, int count, Place place) {
  const auto height = static_cast<std::size_t>(first.row) + 1;
  const auto end = static_cast<std::size_t>(first.col) + count;
  longest_row = std::max(longest_row, end);
  if (std::max(height, longest_row) > max_side || std::uint64_t{height} * longest_row > max_cells) {
    fail(place, "the pattern is too large: " + size_limit());
  }
  rows.resize(height);
  rows.back().resize(first.col, false);
  rows.back().resize(end, true);
}

Pattern read_pattern(const MapReader::Source& source) {
  return Reader(source).read();
}

Pattern read_pattern(std::string_view text) {
  return read_pattern(source_of(text));
}

bool is_pattern(std::string_view text) {
  const MapReader::Source source = source_of(text);
  bool drawn = false;
  try {
    Lines lines(source, limits);
    while (const auto line = lines.next()) {
      const std::string_view bare = strip_markup(*line).text;
      if (is_rle_header(bare) || other_format(bare)) return true;
      if (is_made_of(bare, map_symbols)) {
        if (!is_made_of(bare, ".#")) return false;  // A seat or a guard.
      } else if (is_rle_data(bare) || (is_made_of(bare, ".O*") && !is_made_of(bare, "*"))) {
        drawn = true;
      }
    }
  } catch (const ParseError&) {
    return false;
  }
  return drawn;
}

}  // namespace gridfate::life
