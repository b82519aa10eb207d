// The screen and the keyboard. Only terminal.cpp includes ncurses, whose macros take common names.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string_view>

#include "render/paint.hpp"
#include "show/foreground.hpp"
#include "show/terminal_colors.hpp"

struct screen;

namespace gridfate::cli {

/// The keys that are not characters.
namespace key {
inline constexpr int none = -1;
inline constexpr int left = -2;
inline constexpr int right = -3;
inline constexpr int home = -4;
inline constexpr int end = -5;
inline constexpr int other = -6;  ///< It does nothing, but the screen may need to be drawn again.
}  // namespace key

/// Takes over the terminal, and gives it back as it was, even on Ctrl-C or Ctrl-Z.
class Terminal {
 public:
  /// Throws std::runtime_error if standard output is no terminal.
  static void require();

  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// Whether a pixel is a letter, rather than half of a coloured block.
  bool plain() const { return !colors_; }

  /// The pixels above the lines of text. They change when the terminal is resized.
  int width() const;
  int height() const;

  /// `picture` shows `frame`.
  void draw(const render::Picture& picture, const render::Frame& frame, std::string_view status,
            std::string_view legend) const;

  /// Waits that long for a key. Throws on Ctrl-C. The loss of the terminal reads as 'q'.
  int read_key(int milliseconds);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::FILE* keyboard() const { return tty_ ? tty_.get() : stdin; }
  void choose_colors(bool utf8);
  void suspend();

  std::optional<Foreground> foreground_;   // Empty only while suspended.
  std::unique_ptr<std::FILE, Close> tty_;  // Null if the keys come from standard input.
  screen* screen_ = nullptr;
  std::optional<TerminalColors> colors_;
  std::string_view why_plain_;  // Empty if there are colours, or the user wants none.
};

}  // namespace gridfate::cli
