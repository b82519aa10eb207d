// gridfate life
#include <memory>

#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/hall_options.hpp"
#include "life/board.hpp"
#include "life/rle.hpp"

namespace gridfate::cli {
namespace {

constexpr const char* life_examples = R"(Examples:
  gridfate life pulsar.rle                       its fate, under the file's rule
  gridfate life glider.cells --size 20x20 --torus --watch
  gridfate life acorn.rle --rounds 5206 --rle > ash.rle
  gridfate life acorn.rle --trace counts         its population, round by round)";

// The map as a .cells file has it.
std::string to_cells(const SeatMap& map) {
  std::string text = to_string(map);
  for (char& symbol : text) {
    if (symbol != '\n') symbol = symbol == '#' ? 'O' : '.';
  }
  return text;
}

constexpr Terms life_terms{"live cell", "pattern", to_cells};

struct LifeOptions : HallOptions {
  std::optional<life::Size> size;
  bool torus = false;
  bool rle = false;

  life::Board place(const life::Pattern& pattern) const {
    return life::place(pattern, {size, torus, rule, rounds});
  }
};

Exit run(const LifeOptions& options) {
  options.show.check(options.file.path());
  std::string text;
  const life::Board board =
      options.place(options.file.read_pattern(options.repeats ? &text : nullptr));
  const SeatMap& map = board.map;
  const Seating& seating = board.seating;
  options.show.check_size(map.width(), map.height());
  options.print_trace(map, seating);

  const int threads = options.threads.value_or(0);
  const std::vector<HallRun> runs{{seating, run_seats(map, seating, options.limits(),
                                                      ProgressLine("Playing").execution(threads))}};
  const SeatsResult& result = runs.front().result;
  const auto median_us = options.time([&](const Execution& execution) {
    const life::Board again = options.place(life::read_pattern(text));
    run_seats(again.map, again.seating, options.limits(), execution);
  });

  const auto edge_round = round_at_edge(board, result.rounds + result.period,
                                        ProgressLine("Finding the edge").execution(threads));
  HallOptions::JsonKeys keys;
  if (edge_round) {
    keys.emplace_back("edge_round", *edge_round);
    note(fmt::format(
        "note: the pattern reaches the edge of this {}x{} board in round {}, and from then on may "
        "differ from an unbounded one; --size sets the board",
        map.width(), map.height(), *edge_round));
  }

  // A pattern that never felt the edge goes back to the unbounded plane that it came from.
  const bool bounded = edge_round || !board.open_width || !board.open_height;
  const Exit exit =
      options.rle
          ? options.report_map(runs.front(), life::to_rle(result.map, seating, bounded), median_us)
          : options.report(runs, median_us, keys);
  options.show.seats(map, seating, options.limits(), result, label(seating));
  return exit;
}

}  // namespace

void add_life_command(Command& program) {
  Command command =
      program.add("life", "Run a Life pattern, from RLE or a .cells file", life_examples);
  const auto options = std::make_shared<LifeOptions>();
  command.option(
      "--size", "WxH",
      [options](const std::string& text) {
        const auto [width, height] = parse_size(text);
        options->size = {width, height};
      },
      "The board (default: the file's, or else a roomy one)");
  command.flag("--torus", options->torus, "Join the board's opposite edges");
  command.flag("--rle", options->rle, "Print the final pattern as RLE, and nothing else");
  options->declare(command, life_terms);
  command.exclude("--rle", {"--map", "--json", "--trace"});
  command.on_run([options] { return run(*options); });
}

}  // namespace gridfate::cli
