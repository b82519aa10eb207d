#include "commands/trace.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands/solve_options.hpp"
#include "gridfate/text.hpp"

namespace gridfate::cli {
namespace {

// `ending` holds the keys that only the last JSON line has.
void print_round(const Stepper& hall, const RoundFormat& format, std::string_view ending = "") {
  const std::int64_t occupied = hall.map().occupied().count();
  const bool maps = format.kind == RoundTrace::maps;
  if (format.json) {
    const std::string map =
        maps ? fmt::format(R"(,"map":["{}"])", fmt::join(map_rows(to_string(hall.map())), R"(",")"))
             : "";
    print(fmt::format(R"({{"round":{},"occupied":{}{}{}}})", hall.round(), occupied, map, ending) +
          '\n');
  } else {
    print(fmt::format("round {}: {} occupied\n{}", hall.round(), occupied,
                      maps ? format.draw(hall.map()) + '\n' : ""));
  }
}

// A route has millions of short lines, so they go out in blocks.
class RouteWriter {
 public:
  explicit RouteWriter(bool json) : json_(json) {}

  void step(std::int64_t number, Guard guard) {
    const auto [row, col] = guard.cell;
    const std::string_view heading = to_string(guard.heading);
    if (json_) {
      line(R"({{"step":{},"cell":[{},{}],"heading":"{}"}})", number, row, col, heading);
    } else {
      line("step {}: {},{} {}", number, row, col, heading);
    }
  }

  void leg(std::int64_t number, const Leg& leg) {
    const auto [row, col] = leg.from.cell;
    const std::string_view heading = to_string(leg.from.heading);
    const Cell to = leg.last();
    if (json_) {
      line(R"({{"leg":{},"cell":[{},{}],"heading":"{}","steps":{},"to":[{},{}]}})", number, row,
           col, heading, leg.steps, to.row, to.col);
    } else {
      line("leg {}: {},{} {} {} to {},{}", number, row, col, heading, counted(leg.steps, "step"),
           to.row, to.col);
    }
  }

  void finish(std::string_view fate) {
    if (json_) text_.insert(text_.size() - 2, fmt::format(R"(,"fate":"{}")", fate));
    print(text_);
  }

 private:
  static constexpr std::size_t block = 1 << 16;

  template <class... Values>
  void line(fmt::format_string<Values...> format, Values&&... values) {
    if (text_.size() >= block) print(std::exchange(text_, {}));
    fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
    text_ += '\n';
  }

  bool json_;
  std::string text_;  // Always holds the latest line.
};

}  // namespace

// The engine looks for the fate over ever longer stretches, and the trace follows it. So lines come
// at once however long the run is, and nothing here has to remember a map.
void trace_rounds(const SeatMap& start, const Seating& seating, const RoundLimits& limits,
                  const Execution& execution, const RoundFormat& format) {
  Stepper hall(start, seating);
  for (std::int64_t horizon = 16;; horizon *= 4) {
    const std::int64_t most = std::min(horizon, limits.rounds.value_or(horizon));
    const SeatsResult ahead = run_seats(start, seating, {most, limits.max_rounds}, execution);
    const std::int64_t last = std::min(ahead.rounds + ahead.period, most);
    for (; hall.round() < last; hall.step()) print_round(hall, format);
    if (last == horizon) continue;
    print_round(hall, format,
                fmt::format(R"(,"fate":"{}","period":{})", to_string(ahead.fate), ahead.period));
    return;
  }
}

void trace_route(const PatrolMap& map, const PatrolResult& patrol,
                 std::optional<std::int64_t> most_steps, RouteTrace kind, bool json) {
  const std::int64_t last_step = std::min(patrol.steps, most_steps.value_or(patrol.steps));
  const bool stopped = last_step < patrol.steps;
  RouteWriter writer(json);
  if (kind == RouteTrace::steps) writer.step(0, map.guard());

  Route route(map);
  std::int64_t steps = 0;
  for (std::int64_t number = 1; auto leg = route.next(); ++number) {
    const auto taken = static_cast<int>(std::min<std::int64_t>(leg->steps, last_step - steps));
    if (kind == RouteTrace::legs) {
      writer.leg(number, stopped ? Leg{leg->from, taken} : *leg);
    } else {
      for (int i = 1; i <= taken; ++i) {
        writer.step(steps + i, {leg->from.ahead(i), leg->from.heading});
      }
    }
    steps += taken;
    // A looping guard may still have turns to make on her last cell before she repeats herself.
    const bool repeats = patrol.fate == PatrolFate::loops && number >= patrol.turns;
    if (steps == last_step && (stopped || repeats)) break;
  }
  writer.finish(stopped ? "stopped" : to_string(patrol.fate));
}

}  // namespace gridfate::cli
