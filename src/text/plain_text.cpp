#include "text/plain_text.hpp"

#include <filesystem>
#include <optional>

#include "text/characters.hpp"

namespace gridfate {
namespace {

// The index of the last character of the terminal's control sequence that begins at `at`: a colour
// (ESC [), a title or a link (ESC ]), or a short one such as the ESC ( B of `tput sgr0`.
std::size_t end_of_escape(std::string_view text, std::size_t at) {
  const auto skip_while = [&](auto is_inside) {
    while (at < text.size() && text[at] != '\n' && is_inside(text[at])) ++at;
  };
  const std::string_view kind = text.substr(++at, 1);
  if (kind == "[") {
    ++at;
    skip_while([](char c) { return c < '@' || c > '~'; });
  } else if (kind == "]") {
    skip_while([](char c) { return c != '\a' && c != '\x1b'; });
    if (text.substr(at).starts_with("\x1b\\")) ++at;
  } else {
    skip_while([](char c) { return c >= ' ' && c <= '/'; });
  }
  return at;
}

// The ASCII that a reader would take a character for, as with a no-break space or a wide comma.
std::optional<char> ascii_twin(char32_t code) {
  constexpr char32_t wide_forms = 0xfee0;  // How far they are from ASCII.
  if (is_space(code)) return ' ';
  if (code == U'−') return '-';
  if (code == U'’') return '\'';
  if (code >= wide_forms + '!' && code <= wide_forms + '~') {
    return static_cast<char>(code - wide_forms);
  }
  return std::nullopt;
}

}  // namespace

std::string in_utf8(std::string_view output) {
  const bool high_first = output.starts_with("\xfe\xff");
  if (!high_first && !output.starts_with("\xff\xfe")) return std::string(output);
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(output[at]); };
  std::u16string units;
  for (std::size_t at = 0; at + 1 < output.size(); at += 2) {
    const int unit = high_first ? (byte(at) << 8) | byte(at + 1) : (byte(at + 1) << 8) | byte(at);
    // No character that is read takes two units, and half of one would make the conversion throw.
    const bool is_half = unit >= 0xd800 && unit <= 0xdfff;
    units += is_half ? u'\ufffd' : static_cast<char16_t>(unit);
  }
  const std::u8string text = std::filesystem::path(units).u8string();  // The standard converter.
  return {text.begin(), text.end()};
}

std::string plain_text(std::string text) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (static_cast<unsigned char>(c) >= 0x80) {
      const auto [code, bytes] = first_character(std::string_view(text).substr(at));
      if (const std::optional<char> twin = ascii_twin(code)) {
        text[kept++] = *twin;
      } else if (!is_invisible(code)) {
        for (std::size_t i = 0; i < bytes; ++i) text[kept++] = text[at + i];
      }
      at += bytes - 1;
    } else if (c >= ' ' || c == '\n') {
      text[kept++] = c;
    } else if (c == '\x1b') {
      at = end_of_escape(text, at);
    } else if (c != '\r') {
      text[kept++] = ' ';
    } else if (text[at + 1] != '\n' && text[at + 1] != '\r') {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
  return text;
}

}  // namespace gridfate
