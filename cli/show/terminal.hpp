// The screen and the keyboard. Only terminal.cpp includes ncurses, whose macros take common names.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string_view>

#include "os/interrupt.hpp"
#include "render/paint.hpp"

struct screen;

namespace gridfate::cli {

/// The keys that are not characters.
namespace key {
inline constexpr int none = -1;
inline constexpr int left = -2;
inline constexpr int right = -3;
inline constexpr int home = -4;
inline constexpr int end = -5;
}  // namespace key

/// Takes over the terminal, and gives it back as it was, even on Ctrl-C.
class Terminal {
 public:
  /// Throws std::runtime_error if standard output is no terminal.
  static void require();

  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// Whether a pixel is a letter, rather than half of a coloured block.
  bool plain() const { return plain_; }

  /// The pixels above the two lines of text. They change when the terminal is resized.
  int width() const;
  int height() const;

  void draw(const render::Picture& picture, std::optional<Guard> guard, std::string_view status,
            std::string_view legend) const;

  /// Waits that long for a key. Throws on Ctrl-C. The loss of the terminal reads as 'q'.
  int read_key(int milliseconds);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  InterruptGuard interrupt_guard_;
  std::unique_ptr<std::FILE, Close> keyboard_;  // Null if that is standard input.
  screen* screen_ = nullptr;
  bool plain_ = true;
};

}  // namespace gridfate::cli
