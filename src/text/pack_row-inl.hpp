// Turns a row of text into bits, 64 characters at a time.
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "text/pack_row.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

// A bit for each of the 64 characters at `text` that is `symbol`.
HWY_INLINE Word find_all(const char* text, std::uint8_t symbol) {
  const hn::ScalableTag<std::uint8_t> tag;
  Word found = 0;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(tag)) {
    const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(text) + i);
    Word bits = 0;
    hn::StoreMaskBits(tag, bytes == hn::Set(tag, symbol), reinterpret_cast<std::uint8_t*>(&bits));
    found |= bits << i;
  }
  return found;
}

bool pack(std::string_view row, Word* hashes, Word* ells) {
  Word known = ~Word{0};
  const auto pack_word = [&](const char* text, std::size_t index, std::size_t skip) HWY_ATTR {
    const Word hash = find_all(text, '#');
    const Word ell = find_all(text, 'L');
    known &= hash | ell | find_all(text, '.');
    hashes[index] = hash >> skip;
    ells[index] = ell >> skip;
  };

  const std::size_t whole = row.size() / 64;
  const std::size_t rest = row.size() % 64;
  for (std::size_t i = 0; i < whole; ++i) pack_word(&row[i * 64], i, 0);
  if (whole == 0) {
    std::array<char, 64> padded;
    padded.fill('.');
    std::copy(row.begin(), row.end(), padded.begin());
    pack_word(padded.data(), 0, 0);
  } else if (rest > 0) {
    pack_word(&row[row.size() - 64], whole, 64 - rest);  // The last 64, less those already done.
  }
  return known == ~Word{0};
}

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
