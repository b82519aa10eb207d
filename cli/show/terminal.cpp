// Each character is two pixels: an upper half block in the colour of one, on the colour of the
// other. Without 256 colours and UTF-8, or under NO_COLOR, it is one pixel, drawn as a letter.
#include "show/terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <limits>
#include <stdexcept>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace gridfate::cli {
namespace {

using render::Tone;

constexpr int text_lines = 2;
constexpr int control_l = '\f';  // Asks for the whole screen to be drawn again.

// The nearest of the 240 fixed colours: a cube of 6 levels a side from 16, and greys from 232.
constexpr int nearest_color(render::Color color) {
  const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
  int nearest = 0;
  int least = std::numeric_limits<int>::max();
  for (int i = 0; i < 240; ++i) {
    const int grey = 8 + 10 * (i - 216);
    const int red = color.red - (i < 216 ? level(i / 36) : grey);
    const int green = color.green - (i < 216 ? level(i / 6 % 6) : grey);
    const int blue = color.blue - (i < 216 ? level(i % 6) : grey);
    if (const int distance = red * red + green * green + blue * blue; distance < least) {
      least = distance;
      nearest = 16 + i;
    }
  }
  return nearest;
}

constexpr auto terminal_colors = [] {
  std::array<int, render::palette.size()> colors{};
  for (std::size_t i = 0; i < colors.size(); ++i) {
    render::Color color = render::palette[i];
    // The cube has no level below 95, and that much red would turn the blue shades purple.
    if (static_cast<Tone>(i) >= render::shade(1, 0) && color.red < 95) color.red = 0;
    colors[i] = nearest_color(color);
  }
  return colors;
}();

char letter_of(Tone tone, std::optional<Guard> guard) {
  constexpr std::string_view letters = " .L?!%#X*O@S";  // In the order of the tones.
  static_assert(letters.size() == static_cast<std::size_t>(Tone::guard));
  if (tone == Tone::guard) return "^>v<"[static_cast<int>(guard->heading)];
  if (tone >= Tone::shades) return guard ? 'X' : "L:+*#"[render::level_of(tone)];
  return letters[static_cast<std::size_t>(tone)];
}

void draw_block(int line, int column, Tone upper, Tone lower) {
  int pair = alloc_pair(terminal_colors[static_cast<std::size_t>(upper)],
                        terminal_colors[static_cast<std::size_t>(lower)]);
  cchar_t block{};
  setcchar(&block, upper == lower ? L" " : L"\u2580", A_NORMAL, 0, &pair);
  mvadd_wch(line, column, &block);
}

void draw_text(int line, std::string_view text) {
  mvaddnstr(line, 0, text.data(), std::min(static_cast<int>(text.size()), COLS));
}

}  // namespace

void Terminal::require() {
  if (isatty(STDOUT_FILENO) == 0) {
    throw std::runtime_error("--watch needs a terminal (to save the run, use -o FILE.gif)");
  }
}

Terminal::Terminal() {
  require();
  if (isatty(STDIN_FILENO) == 0) {
    keyboard_.reset(std::fopen("/dev/tty", "r"));
    if (!keyboard_) throw std::runtime_error("--watch needs a terminal to read keys from");
  }
  std::setlocale(LC_CTYPE, "");
  screen_ = newterm(nullptr, stdout, keyboard_ ? keyboard_.get() : stdin);
  if (screen_ && !tigetstr("cup")) {
    endwin();
    delscreen(screen_);
    screen_ = nullptr;
  }
  if (!screen_) {
    throw std::runtime_error("--watch cannot draw on this kind of terminal (try TERM=xterm)");
  }
  cbreak();
  noecho();
  keypad(stdscr, true);
  set_escdelay(50);
  curs_set(0);

  const char* const no_color = std::getenv("NO_COLOR");
  if ((no_color && *no_color != '\0') || std::string_view(nl_langinfo(CODESET)) != "UTF-8") return;
  if (tigetnum("colors") != 256 || start_color() == ERR) return;
  use_default_colors();
  plain_ = false;
}

Terminal::~Terminal() {
  endwin();
  delscreen(screen_);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the open screen.
int Terminal::width() const {
  return std::max(COLS, 1);
}

int Terminal::height() const {
  return std::max(LINES - text_lines, 1) * (plain_ ? 1 : 2);
}

void Terminal::draw(const render::Picture& picture, std::optional<Guard> guard,
                    std::string_view status, std::string_view legend) const {
  erase();
  for (int y = 0; y < picture.height; y += plain_ ? 1 : 2) {
    for (int x = 0; x < picture.width; ++x) {
      if (plain_) {
        mvaddch(y, x, letter_of(picture.at(x, y), guard));
      } else {
        draw_block(y / 2, x, picture.at(x, y), picture.at(x, y + 1));
      }
    }
  }
  draw_text(LINES - 2, status);
  mvchgat(LINES - 2, 0, -1, A_REVERSE, 0, nullptr);
  draw_text(LINES - 1, legend);
  refresh();
}

int Terminal::read_key(int milliseconds) {
  timeout(milliseconds);
  const int pressed = getch();
  stop_if_interrupted();
  if (isatty(fileno(keyboard_ ? keyboard_.get() : stdin)) == 0) return 'q';
  switch (pressed) {
    case ERR:
      return key::none;
    case control_l:
      clearok(curscr, true);
      return pressed;
    case KEY_LEFT:
      return key::left;
    case KEY_RIGHT:
      return key::right;
    case KEY_HOME:
      return key::home;
    case KEY_END:
      return key::end;
    default:
      return pressed;
  }
}

}  // namespace gridfate::cli
