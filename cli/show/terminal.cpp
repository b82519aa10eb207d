// Each character is two pixels: an upper half block in the colour of one, on the colour of the
// other. Without 256 colours and UTF-8, or under NO_COLOR, it is one pixel, drawn as a letter.
#include "show/terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <clocale>
#include <cstdlib>
#include <stdexcept>
#include <string>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

namespace gridfate::cli {
namespace {

constexpr int escape = '\x1b';
constexpr int control_l = '\f';      // Asks for the whole screen to be drawn again.
constexpr int escape_delay_ms = 50;  // The longest gap within one key's sequence.

// Empty if it is not set.
std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value ? value : "";
}

// Takes up the user's locale, and says whether it is in UTF-8. Over ssh it is often one that this
// machine lacks, and then any other in UTF-8 will do.
bool use_utf8() {
  if (!std::setlocale(LC_CTYPE, "")) {
    std::string name;
    for (const char* const setting : {"LC_ALL", "LC_CTYPE", "LANG"}) {
      if (name.empty()) name = variable(setting);
    }
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (name.find("utf") == std::string::npos) return false;
    if (!std::setlocale(LC_CTYPE, "C.UTF-8")) std::setlocale(LC_CTYPE, "en_US.UTF-8");
  }
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

// The terminal's entry in terminfo, or null for the one that TERM names. One that is newer than
// this machine's entries, such as kitty, speaks as xterm does.
const char* terminal_type() {
  int status = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &status) == OK) {
    del_curterm(cur_term);
    return nullptr;
  }
  return variable("TERM").empty() ? "dumb" : "xterm-256color";
}

// Null if the terminal cannot move its cursor.
SCREEN* open_screen(std::FILE* keyboard) {
  // ncurses would believe these over the window's true size, even after a resize.
  unsetenv("LINES");
  unsetenv("COLUMNS");
  SCREEN* const screen = newterm(terminal_type(), stdout, keyboard);
  if (!screen || tigetstr("cup")) return screen;
  endwin();
  delscreen(screen);
  return nullptr;
}

// Reads what follows an Esc, and says whether anything did. If so, it was a key or a report that
// ncurses does not know, and none of its letters is a command. ECMA-48 gives their forms.
bool skip_sequence() {
  timeout(escape_delay_ms);
  int next = getch();
  while (next == escape) next = getch();
  if (next == ERR) return false;
  const auto skip_until = [](auto is_last) {
    int byte = getch();
    while (byte != ERR && !is_last(byte)) byte = getch();
    return byte;
  };
  if (next == '[' || next == 'O') {
    skip_until([](int byte) { return byte >= '@' && byte != '['; });
  } else if (next == ']' || next == 'P' || next == '_') {
    if (skip_until([](int byte) { return byte == '\a' || byte == escape; }) == escape) getch();
  }
  return true;
}

void draw_block(int line, int column, int upper_color, int lower_color) {
  int pair = alloc_pair(upper_color, lower_color);
  cchar_t block{};
  setcchar(&block, upper_color == lower_color ? L" " : L"\u2580", A_NORMAL, 0, &pair);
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
    tty_.reset(std::fopen("/dev/tty", "r"));
    if (!tty_) throw std::runtime_error("--watch needs a terminal to read keys from");
  }
  const bool utf8 = use_utf8();
  foreground_.emplace();  // ncurses leaves alone the signals that have a handler by then.
  screen_ = open_screen(keyboard());
  if (!screen_) {
    throw std::runtime_error(
        "--watch cannot draw on this kind of terminal (try TERM=xterm-256color)");
  }
  cbreak();
  noecho();
  keypad(stdscr, true);
  set_escdelay(escape_delay_ms);
  curs_set(0);
  if (variable("NO_COLOR").empty()) choose_colors(utf8);
}

void Terminal::choose_colors(bool utf8) {
  const int count = tigetnum("colors");
  if (count < 256 || start_color() == ERR) {
    why_plain_ = " No colour, as TERM has fewer than 256 colours (try TERM=xterm-256color)";
  } else if (!utf8) {
    why_plain_ = " No colour, as the locale is not UTF-8 (try LC_ALL=C.UTF-8)";
  } else {
    use_default_colors();
    colors_ = terminal_colors(count);
  }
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
  const int text_lines = why_plain_.empty() ? 2 : 3;
  return std::max(LINES - text_lines, 1) * (plain() ? 1 : 2);
}

void Terminal::draw(const render::Picture& picture, const render::Frame& frame,
                    std::string_view status, std::string_view legend) const {
  erase();
  const auto color_at = [&](int x, int y) {
    return (*colors_)[static_cast<std::size_t>(picture.at(x, y))];
  };
  for (int y = 0; y < picture.height; y += plain() ? 1 : 2) {
    for (int x = 0; x < picture.width; ++x) {
      if (plain()) {
        mvaddch(y, x, letter_of(picture.at(x, y), frame));
      } else {
        draw_block(y / 2, x, color_at(x, y), color_at(x, y + 1));
      }
    }
  }
  if (!why_plain_.empty()) draw_text(LINES - 3, why_plain_);
  draw_text(LINES - 2, status);
  mvchgat(LINES - 2, 0, -1, A_REVERSE, 0, nullptr);
  draw_text(LINES - 1, legend);
  refresh();
}

void Terminal::suspend() {
  endwin();
  foreground_.reset();  // The job stops here.
  foreground_.emplace();
  refresh();
}

int Terminal::read_key(int milliseconds) {
  timeout(milliseconds);
  const int pressed = getch();
  stop_if_interrupted();
  if (Foreground::asked_to_suspend()) {
    suspend();
    return key::other;
  }
  if (isatty(fileno(keyboard())) == 0) return 'q';
  switch (pressed) {
    case ERR:
      return key::none;
    case escape:
      return skip_sequence() ? key::other : pressed;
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
