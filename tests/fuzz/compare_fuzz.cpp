// Any bytes, as the output of a solver on any of a few maps, give either a printable refusal or a
// comparison that can be put into printable words and JSON.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "report/compare.hpp"

namespace {

using namespace gridfate::diagnose;

void require_printable(const std::string& text) {
  const auto is_printable = [](char c) { return c == '\n' || (c >= ' ' && c < 0x7f); };
  if (text.empty() || !std::all_of(text.begin(), text.end(), is_printable)) std::abort();
}

// The seeds are for the first lab and the first hall. The others loop, oscillate or have one cell.
const std::vector<Map> maps{parse_map(Puzzle::patrol, ".#..../.....#/....../.^..../....../....#."),
                            parse_map(Puzzle::seats, "LLLLLL/L.LLLL/LLLL.L/LLLLLL/.LLLLL"),
                            parse_map(Puzzle::patrol, ".#../...#/#^../..#."),
                            parse_map(Puzzle::seats, ".LL./LLLL/LLLL/.LL."),
                            parse_map(Puzzle::patrol, ".#./#^#/.#."),
                            parse_map(Puzzle::seats, "#L.#"),
                            parse_map(Puzzle::patrol, "^"),
                            parse_map(Puzzle::seats, ".")};

}  // namespace

// The first byte chooses the map, and the second the options.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  CompareOptions options{.reveal = (data[1] & 1) != 0};
  if ((data[1] & 2) != 0) options.part = 1 + (data[1] >> 2 & 1);
  if ((data[1] & 8) != 0) options.order = static_cast<Order>((data[1] >> 6) % 3);
  if ((data[1] & 16) != 0) options.base = data[1] >> 5 & 1;
  try {
    const Comparison comparison = compare(
        maps[data[0] % maps.size()], {reinterpret_cast<const char*>(data) + 2, size - 2}, options);
    for (const Paragraph& paragraph : describe(comparison)) require_printable(paragraph.text);
    for (const Paragraph& paragraph : advice(comparison, "map")) require_printable(paragraph.text);
    require_printable(to_json(comparison).dump());
  } catch (const Unreadable& refusal) {
    require_printable(refusal.what());
  }
  return 0;
}
