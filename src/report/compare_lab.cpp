// What the guard does where an output has her do something else.
#include <algorithm>

#include <fmt/format.h>

#include "report/compare_words.hpp"

namespace gridfate::diagnose {
namespace {

// Of a longer walk, the later turns are left out.
constexpr std::size_t most_turns = 8;

char arrow_of(Heading heading) {
  return std::string_view("^>v<").at(static_cast<std::size_t>(heading));
}

PatrolMap lab_of(const Explanation& out) {
  PatrolMap lab = std::get<PatrolMap>(out.map());
  if (out.finding().obstruction) lab.set_obstacle(*out.finding().obstruction);
  return lab;
}

// Her turns on one cell, and her step from it.
std::string next_move(const PatrolMap& lab, Guard guard, const Explanation& out) {
  std::string text;
  for (int turns = 0; lab.obstacles().contains(guard.ahead()); ++turns) {
    if (turns == 4) return "She is walled in, and turns on the spot for ever.";
    text += fmt::format("Ahead, at {}, is {} obstacle, so she turns right{} to face {}. ",
                        out.name(guard.ahead()), turns == 0 ? "an" : "another",
                        turns == 0 ? "" : " again, without a step,",
                        to_string(turn_right(guard.heading)));
    guard.heading = turn_right(guard.heading);
  }
  if (!lab.obstacles().in_bounds(guard.ahead())) {
    return text + "Ahead is the edge, so she leaves the map.";
  }
  return text + fmt::format("Ahead is floor, so she steps to {}.", out.name(guard.ahead()));
}

std::string printed_move(const RouteDifference& parting, const PatrolMap& lab,
                         const Explanation& out) {
  const std::string line = fmt::format("Line {} of your output", parting.line);
  if (parting.heading) {
    return fmt::format("{} has her face {} there.", line, to_string(*parting.heading));
  }
  if (!parting.printed) {
    return fmt::format(
        "Your route ends there, on line {}. If you cut it short yourself, nothing is wrong so far.",
        parting.line);
  }
  if (parting.printed == parting.guard.cell) return line + " has her turn or stop there.";
  std::string_view what;
  if (lab.obstacles().contains(*parting.printed)) what = ", which is an obstacle";
  if (!lab.obstacles().in_bounds(*parting.printed)) what = ", which is off the map";
  return fmt::format("{} goes on to {}{}.", line, out.name(*parting.printed), what);
}

void explain_parting(const RouteDifference& parting, Explanation& out) {
  const PatrolMap lab = lab_of(out);
  const Guard guard = parting.guard;
  out.add(
      fmt::format("{} she stands at {}, facing {}. {}",
                  parting.step == 0 ? "At the start" : "After " + with_count(parting.step, "step"),
                  out.name(guard.cell), to_string(guard.heading), next_move(lab, guard, out)));
  if (parting.line > 0) out.add(printed_move(parting, lab, out));
  out.draw(guard.cell, [&](Cell cell) {
    if (cell == guard.cell) return arrow_of(guard.heading);
    return lab.obstacles().contains(cell) ? '#' : '.';
  });
}

std::string turns_of(const std::vector<Leg>& legs, std::size_t begin, std::size_t end) {
  std::vector<std::string> names;
  for (std::size_t i = begin; i < std::min(end, begin + most_turns); ++i) {
    const bool again = i > begin && legs[i].steps == 0;
    names.push_back(row_and_column(legs[i].last()) + (again ? " again" : ""));
  }
  if (end > begin + most_turns) {
    names.push_back(with_count(static_cast<std::int64_t>(end - begin - most_turns), "more cell"));
  }
  return listed(names);
}

std::string detour_sentences(const Detour& detour) {
  const std::vector<Leg>& legs = detour.legs;
  std::string text = fmt::format("She meets it heading {}", to_string(legs.front().from.heading));
  if (!detour.lap) {
    return text + fmt::format(", turns at {}, and leaves the map {} at {}. That is no loop.",
                              turns_of(legs, 0, legs.size() - 1),
                              to_string(legs.back().from.heading),
                              row_and_column(legs.back().last()));
  }
  // The leg that first meets it may be only the last stretch of a side of the loop.
  const std::size_t lap = *detour.lap;
  const bool closes = lap == 1 && legs.back().last() == legs.front().last();
  if (lap > 0 && !closes) text += ", turns at " + turns_of(legs, 0, lap) + ",";
  return text + fmt::format(
                    " and then goes round for ever, turning at {}.",
                    closes ? turns_of(legs, 0, legs.size() - 1) : turns_of(legs, lap, legs.size()));
}

void draw_detour(Cell obstruction, const Detour& detour, Explanation& out) {
  const PatrolMap lab = lab_of(out);
  out.draw(obstruction, [&](Cell cell) {
    if (cell == obstruction) return 'O';
    if (lab.obstacles().contains(cell)) return '#';
    std::size_t ways = 0;
    for (const Leg& leg : detour.legs) {
      const Cell least = std::min(leg.from.cell, leg.last());
      const Cell most = std::max(leg.from.cell, leg.last());
      if (cell.row >= least.row && cell.row <= most.row && cell.col >= least.col &&
          cell.col <= most.col) {
        ways |= static_cast<int>(leg.from.heading) % 2 == 0 ? 1 : 2;
      }
    }
    return std::string_view(".|-+").at(ways);
  });
}

std::string why_no_obstruction(Cell cell, const PatrolMap& lab) {
  if (!lab.obstacles().in_bounds(cell)) return "It is off the map.";
  if (lab.obstacles().contains(cell)) return "There is an obstacle there already.";
  if (cell == lab.guard().cell) return "The puzzle allows no obstruction where the guard starts.";
  return "She never comes there, so an obstruction on it changes nothing.";
}

void explain_obstructions(std::string_view title, const WrongCells& wrong,
                          const std::optional<Detour>& detour, Explanation& out) {
  if (wrong.cells.empty()) return;
  const Cell cell = wrong.cells.front();
  out.summarize(title, wrong, "cell");
  out.add(fmt::format("Take {}. {}", out.name(cell),
                      detour ? detour_sentences(*detour) : why_no_obstruction(cell, lab_of(out))));
  if (detour) draw_detour(cell, *detour, out);
}

void explain_visited(const CellsDifference& difference, Explanation& out) {
  if (!difference.missing.cells.empty()) {
    out.summarize("Missing", difference.missing, "cell");
    out.add(
        fmt::format("The first on her route is {}.", out.name(difference.missing.cells.front())));
    if (difference.parting) explain_parting(*difference.parting, out);
  }
  if (!difference.extra.cells.empty()) {
    out.summarize("Extra", difference.extra, "cell");
    out.add(fmt::format("She never stands on {}.", out.name(difference.extra.cells.front())));
  }
}

}  // namespace

void explain(const RouteDifference& difference, Explanation& out) {
  out.say(fmt::format("Your route first differs after step {}, at {}.", difference.step,
                      row_and_column(difference.guard.cell)));
  explain_parting(difference, out);
}

void explain(const CellsDifference& difference, Explanation& out) {
  if (out.finding().part == 1) {
    out.say("Your visited cells differ from the right ones.");
    explain_visited(difference, out);
    return;
  }
  out.say("Your loop obstructions differ from the right ones.");
  explain_obstructions("Extra", difference.extra, difference.extra_detour, out);
  explain_obstructions("Missing", difference.missing, difference.missing_detour, out);
  explain_obstructions("Repeated", difference.repeated, difference.repeated_detour, out);
}

}  // namespace gridfate::diagnose
