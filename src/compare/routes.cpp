// A route is printed at one of a few strides. Each gives a row of marks on the true walk, and each
// reading of each table is held against each row. The one that gets furthest is what was meant.
#include "compare/routes.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <tuple>
#include <utility>

namespace gridfate::diagnose {
namespace {

enum class Stride : std::uint8_t {
  step,
  new_cell,  // A set that keeps its order. It is compared as a set, but must not pass for steps.
  look,      // The cell ahead, be it floor or an obstacle.
  turn,
  obstacle,
};
constexpr std::array strides{Stride::step, Stride::new_cell, Stride::look, Stride::turn,
                             Stride::obstacle};

struct Mark {
  Cell cell;
  int step;
};

// Every row of marks begins with the start, and none has one cell twice running.
std::vector<Mark> marks_of(const Walk& walk, Stride stride) {
  std::vector<Mark> marks{{walk.start(), 0}};
  for (int step = 0; step < std::ssize(walk.stops()); ++step) {
    const auto add = [&](Cell cell) {
      if (cell != marks.back().cell) marks.push_back({cell, step});
    };
    const auto& [guard, turns] = walk.stops()[step];
    const bool is_last = walk.leaves() && step + 1 == std::ssize(walk.stops());
    if (stride == Stride::step || stride == Stride::look ||
        (stride == Stride::new_cell && walk.first_step(guard.cell) == step) ||
        (stride == Stride::turn && turns > 0) || (stride >= Stride::turn && is_last)) {
      add(guard.cell);
    }
    if (stride != Stride::look && stride != Stride::obstacle) continue;
    for (int turn = 0; turn < turns; ++turn) add(Walk::Stop{guard, turn}.leaving().ahead());
  }
  return marks;
}

// What the moves from each printed cell to the next look like.
struct Gait {
  std::int64_t moves = 0;
  std::int64_t near = 0;
  std::int64_t along_rows = 0;
  std::int64_t along_columns = 0;

  explicit Gait(const std::vector<Cell>& cells) {
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (cells[i] == cells[i - 1]) continue;
      ++moves;
      near += distance(cells[i], cells[i - 1]) <= 2 ? 1 : 0;
      along_rows += cells[i].row == cells[i - 1].row ? 1 : 0;
      along_columns += cells[i].col == cells[i - 1].col ? 1 : 0;
    }
  }

  // A sorted list also runs along rows, but never down columns.
  bool is_by_turns() const {
    return (along_rows + along_columns) * 10 >= moves * 9 &&
           std::min(along_rows, along_columns) >= moves / 4;
  }
};

// How far a reading follows a row of marks.
struct Match {
  Stride stride;
  std::size_t marks = 0;  // Those passed.
  std::size_t rows = 0;   // Those that agree.
  int step = 0;
  bool has_start = false;
  bool has_end = false;
  bool is_whole = false;  // Whether it passes all the marks that it must.
  bool is_right = false;  // Whether that is so, and no wrong row follows.
};

// Whether the rows from `row` on are other walks, as part 2 makes with the same function.
bool begins_again(const std::vector<Cell>& cells, std::size_t row, const Walk& walk) {
  const bool jumps = distance(cells[row], cells[row - 1]) > 2;
  return cells[row] == cells.front() || cells[row] == walk.start() ||
         (jumps && distance(cells[row], walk.start()) == 1);
}

Match follow(const std::vector<Cell>& cells, const std::vector<Mark>& marks, Stride stride,
             const Walk& walk) {
  Match match{.stride = stride, .has_start = cells.front() == walk.start()};
  const auto take = [&](Cell cell) {
    const std::size_t before = match.rows;
    while (match.rows < cells.size() && cells[match.rows] == cell) ++match.rows;
    return match.rows > before;
  };
  take(walk.start());
  for (match.marks = 1; match.marks < marks.size() && take(marks[match.marks].cell);) ++match.marks;
  if (match.rows == 0) return match;

  match.step = marks[match.marks - 1].step;
  match.has_end = match.marks == marks.size();
  if (walk.leaves()) {
    // Where the print stands in the loop decides whether the last cell and the one beyond show.
    const bool lacks_only_end = match.marks + 1 == marks.size();
    const bool has_exit =
        (match.has_end || (lacks_only_end && stride >= Stride::turn)) && take(walk.exit());
    match.has_end |= has_exit;
    match.is_whole = match.has_end || lacks_only_end;
    match.is_right =
        match.is_whole && (match.rows == cells.size() || begins_again(cells, match.rows, walk));
  } else {
    match.is_whole = match.has_end || marks[match.marks].step >= walk.last_new_step();
    match.is_right = match.has_end || (match.is_whole && match.rows == cells.size());
  }
  return match;
}

// Whether `table` is what `gridfate patrol --trace` prints, which --steps may cut anywhere.
bool is_trace(const Table& table) {
  static const std::vector<Table> samples = tables_in(R"(step 0: 6,4 north
leg 1: 6,4 north 5 steps to 1,4
{"step":0,"cell":[6,4],"heading":"north"}
{"leg":1,"cell":[6,4],"heading":"north","steps":5,"to":[1,4]})");
  return std::any_of(samples.begin(), samples.end(),
                     [&](const Table& sample) { return sample.shape == table.shape; });
}

// Other lists may begin as a route does, so a route must go on like one too.
bool is_route(const Match& match, const Gait& gait) {
  if (match.rows == 0 || gait.moves == 0) return false;
  if (match.is_right) return gait.moves > 1 || match.has_start;
  if (match.stride >= Stride::turn) {
    return match.marks > 4 || (gait.moves > 1 && match.stride == Stride::turn &&
                               gait.is_by_turns() && gait.near * 10 < gait.moves * 8);
  }
  return gait.near == gait.moves || (match.has_start && gait.near * 10 >= gait.moves * 8);
}

struct Candidate {
  CellReading reading;
  Match match;

  auto rank() const {
    const bool all_agree = match.rows == reading.cells.size();
    return std::tuple(match.is_right && all_agree, match.is_right, match.step, match.has_start,
                      all_agree);
  }
};

RouteDifference parting_of(const Candidate& best, const Walk& walk) {
  const auto& [reading, match] = best;
  RouteDifference parting{match.step, walk.stops()[match.step].guard};
  parting.line = reading.table->rows[std::min(match.rows, reading.cells.size() - 1)].line;
  if (match.rows == reading.cells.size()) return parting;
  parting.printed = reading.cells[match.rows];
  if (match.stride < Stride::turn) return parting;
  // Between two turns, the solver is right for as long as it is on her line.
  const Guard setting_out = walk.stops()[match.step].leaving();
  const auto length = static_cast<int>(
      std::min<std::int64_t>(distance(setting_out.cell, *parting.printed), max_side));
  if (setting_out.ahead(length) != parting.printed) return parting;
  const int steps = match.stride == Stride::obstacle ? length - 1 : length;
  for (int step = 0; step < steps && parting.step + 1 < std::ssize(walk.stops()); ++step) {
    const Walk::Stop& stop = walk.stops()[++parting.step];
    parting.guard = stop.guard;
    if (stop.turns > 0) break;
  }
  return parting;
}

// Headings are printed before a turn or after it, and under any names. So one counts as wrong only
// if she never has it on that cell, and all four have been named rightly by then.
std::optional<RouteDifference> wrong_heading(const Candidate& best, const std::vector<Mark>& marks,
                                             const Walk& walk) {
  if (best.match.stride != Stride::step) return std::nullopt;
  std::bitset<4> named;
  std::size_t mark = 0;
  for (std::size_t row = 0; row < best.match.rows; ++row) {
    if (best.reading.cells[row] != marks[mark].cell && ++mark == marks.size()) break;
    const auto& [line, heading] = best.reading.table->rows[row];
    if (!heading) break;
    const Walk::Stop& stop = walk.stops()[marks[mark].step];
    const int turns = (static_cast<int>(*heading) - static_cast<int>(stop.guard.heading) + 4) % 4;
    if (turns > stop.turns) {
      if (!named.all()) break;
      return RouteDifference{marks[mark].step, stop.guard, stop.guard.cell, heading, line};
    }
    named.set(static_cast<std::size_t>(*heading));
  }
  return std::nullopt;
}

std::vector<Cell> distinct_on_map(std::vector<Cell> cells, const Walk& walk) {
  if (!walk.map().obstacles().in_bounds(cells.back())) cells.pop_back();
  cells.push_back(walk.start());
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

Finding finding_of(const Candidate& best, const std::vector<Mark>& marks, const Walk& walk,
                   const Printout& printout) {
  const auto& [reading, match] = best;
  Finding finding{Finding::Kind::route, 1, reading.table->line, reading.convention};
  if (match.stride == Stride::look) finding.remarks.push_back(Remark::by_look);
  if (match.stride == Stride::turn) finding.remarks.push_back(Remark::by_turn);
  if (match.stride == Stride::obstacle) finding.remarks.push_back(Remark::by_obstacle);
  if (const auto heading = wrong_heading(best, marks, walk)) {
    finding.difference = *heading;
    return finding;
  }

  const RouteDifference parting = parting_of(best, walk);
  const std::int64_t answer = walk.right(1).count();
  const bool lacks_end = match.stride == Stride::step && walk.leaves() && !match.has_end;
  // Without its last cell, a route is wrong only if the count is without it too.
  if (match.is_right && !(lacks_end && printout.states(answer - 1) && !printout.states(answer))) {
    if (lacks_end) finding.remarks.push_back(Remark::lacks_end);
    if (match.rows < reading.cells.size() && walk.leaves())
      finding.remarks.push_back(Remark::later_walks);
    return finding;
  }
  const bool ends_in_leg =
      match.rows + 1 == reading.cells.size() && parting.printed == parting.guard.cell;
  if ((!parting.printed || ends_in_leg) && (is_trace(*reading.table) || printout.states(answer))) {
    finding.remarks.push_back(Remark::ends_early);
    finding.reached = parting.step;
    return finding;
  }
  finding.difference = parting;
  if (match.stride == Stride::step) finding.counted = distinct_on_map(reading.cells, walk);
  return finding;
}

}  // namespace

std::optional<FoundRoute> find_route(const Walk& walk, const Printout& printout,
                                     const std::vector<const Table*>& tables,
                                     const CompareOptions& options) {
  if (tables.empty()) return std::nullopt;
  std::array<std::vector<Mark>, strides.size()> marks;
  for (const Stride stride : strides)
    marks.at(static_cast<std::size_t>(stride)) = marks_of(walk, stride);
  const auto marks_at = [&](Stride stride) -> const auto& {
    return marks.at(static_cast<std::size_t>(stride));
  };

  std::optional<Candidate> best;
  std::optional<Convention> rival;
  const auto consider = [&](const CellReading& reading) {
    const Gait gait(reading.cells);
    const bool traced = is_trace(*reading.table);
    if (traced && reading.column % 3 != 1) return;
    for (const Stride stride : strides) {
      const Match match = follow(reading.cells, marks_at(stride), stride, walk);
      if (traced ? match.rows == 0 || stride == Stride::new_cell : !is_route(match, gait)) continue;
      Candidate candidate{reading, match};
      if (!best || candidate.rank() > best->rank()) {
        best = std::move(candidate);
        rival.reset();
      } else if (candidate.rank() == best->rank() && reading.table == best->reading.table &&
                 reading.column == best->reading.column && reading.cells != best->reading.cells) {
        rival = reading.convention;
      }
    }
  };
  for (const Table* table : tables)
    for_each_reading(*table, size_of(walk.map()), options, consider);

  if (!best || best->match.stride == Stride::new_cell) return std::nullopt;
  require_whole(*best->reading.table);
  Finding finding = finding_of(*best, marks_at(best->match.stride), walk, printout);
  if (rival && finding.differs()) refuse_two_ways(finding.line, best->reading.convention, *rival);
  return FoundRoute{std::move(finding), best->reading.table};
}

}  // namespace gridfate::diagnose
