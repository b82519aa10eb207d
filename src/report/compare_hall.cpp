// Why a seat is wrong.
#include <algorithm>

#include <fmt/format.h>

#include "report/compare_words.hpp"

namespace gridfate::diagnose {
namespace {

std::string_view state_of(Seat seat) {
  if (seat == Seat::floor) return "floor";
  return seat == Seat::empty ? "empty" : "occupied";
}

char symbol_of(Seat seat) {
  return std::string_view(".L#").at(static_cast<std::size_t>(seat));
}

std::string neighbors_in_state(const SeatCase& seat, const std::vector<Cell>& neighbors,
                               Seat state) {
  std::vector<std::string> names;
  for (const Cell cell : neighbors) {
    if (seat.before.at(cell) == state) names.push_back(row_and_column(cell));
  }
  if (names.empty()) return fmt::format("none is {}", state_of(state));
  return fmt::format("{} {} {}", listed(names), names.size() == 1 ? "is" : "are", state_of(state));
}

std::string rule_sentence(Seat state, int count, const Rule& rule) {
  const std::string with = "With " + with_count(count, "occupied neighbour");
  if (state == Seat::empty) {
    return with + (rule.fills(count) ? " an empty seat fills"
                                     : " an empty seat stays empty, as it fills only with none");
  }
  return fmt::format("{} an occupied seat {}, as it takes {} or more to empty it", with,
                     rule.stays(count) ? "stays occupied" : "empties", rule.as_crowd().value_or(0));
}

// `when` is the time of the map before, and `theirs` introduces what the output has after it.
void explain_seat(const SeatCase& seat, const std::string& when, std::string_view theirs,
                  Explanation& out) {
  const Seating seating = Seating::part(out.finding().part);
  const Seat state = seat.before.at(seat.cell);
  if (state == Seat::floor || seat.printed == Seat::floor) {
    out.add(fmt::format(
        "On the map, {} is {}, and a round never changes what is floor. Your output has it {}.",
        out.name(seat.cell), state == Seat::floor ? "floor" : "a seat",
        seat.printed == Seat::floor ? "as floor" : state_of(seat.printed)));
  } else {
    const std::vector<Cell> neighbors = neighbors_of(seat.before, seat.cell, seating.neighbors);
    const auto count = std::count_if(neighbors.begin(), neighbors.end(), [&](Cell cell) {
      return seat.before.at(cell) == Seat::occupied;
    });
    std::string text =
        fmt::format("{} the seat at {} is {}. It {} {}", when, out.name(seat.cell), state_of(state),
                    seating.neighbors == Neighbors::sight ? "sees" : "is next to",
                    with_count(std::ssize(neighbors), "seat"));
    if (!neighbors.empty()) {
      text += fmt::format(": {}; {}", neighbors_in_state(seat, neighbors, Seat::occupied),
                          neighbors_in_state(seat, neighbors, Seat::empty));
    }
    out.add(text + ".");
    out.add(fmt::format("{}. {} {}.", rule_sentence(state, static_cast<int>(count), seating.rule),
                        theirs, state_of(seat.printed)));
  }
  out.draw(seat.cell, [&](Cell cell) { return symbol_of(seat.before.at(cell)); });
}

void explain_count(const RoundDifference& difference, Explanation& out) {
  std::string text =
      difference.stops
          ? "Your solver takes the round before for the last, but the seats still change"
          : fmt::format("Your count, {}, is too {}", difference.printed_count,
                        difference.printed_count > difference.right_count ? "high" : "low");
  if (out.reveals()) text += fmt::format(": the right count is {}", difference.right_count);
  out.add(text + ".");
  out.add("To see which seat goes wrong, and why, print the hall after each round.");
}

void explain_end(const RoundDifference& difference, Explanation& out) {
  if (difference.seat) {
    explain_seat(*difference.seat, "Your hall has not settled. In it,", "Your solver leaves it",
                 out);
  } else {
    out.add("Your hall is settled, so no seat in it breaks the rule: an earlier round went wrong.");
  }
  out.add("To see the first round that goes wrong, print the hall after each round.");
}

}  // namespace

void explain(const RoundDifference& difference, Explanation& out) {
  const int part = out.finding().part;
  if (!difference.round) {
    out.say(fmt::format("Your seats differ from those that part {} ends with.", part));
    explain_end(difference, out);
  } else if (!difference.seat) {
    out.say(
        fmt::format("Your counts for part {} first differ in round {}.", part, *difference.round));
    explain_count(difference, out);
  } else {
    out.say(fmt::format("Your rounds for part {} first differ in round {}, at {}.", part,
                        *difference.round, row_and_column(difference.seat->cell)));
    explain_seat(*difference.seat,
                 *difference.round == 1 ? "On the map,"
                                        : fmt::format("After round {},", *difference.round - 1),
                 difference.stops ? "Your solver has stopped, and leaves it" : "Your output has it",
                 out);
  }
  const auto summarize = [&](std::string_view title, const WrongCells& wrong) {
    if (wrong.cells.empty()) return;
    out.summarize(title, wrong, "seat");
    if (!difference.round) out.add(fmt::format("The first is {}.", out.name(wrong.cells.front())));
  };
  summarize("Wrongly occupied", difference.extra);
  summarize("Wrongly empty", difference.missing);
}

}  // namespace gridfate::diagnose
