// Wrong lists must be told apart too. Visited cells, however wrong, hang together from the start;
// obstructions, however wrong, lie scattered along the route.
#include "compare/cell_lists.hpp"

#include <algorithm>
#include <utility>

#include "compare/wrong_cells.hpp"

namespace gridfate::diagnose {
namespace {

// What the distinct cells of a reading are like.
struct Tally {
  std::int64_t size = 0;  // A cell off the map counts each time.
  std::int64_t on_map = 0;
  ByPart<std::int64_t> hits{};
  std::int64_t connected = 0;  // To the start, by king's moves.
  std::int64_t followed = 0;   // The cells of her route, before the first that is lacking.
  bool has_start = false;
};

std::int64_t count_connected(CellSet cells, Cell start) {
  std::int64_t count = 0;
  for (std::vector<Cell> reached{start}; !reached.empty();) {
    const Cell middle = reached.back();
    reached.pop_back();
    for (int around = 0; around < 9; ++around) {
      const Cell cell{middle.row + around / 3 - 1, middle.col + around % 3 - 1};
      if (!cells.contains(cell)) continue;
      cells.set(cell, false);
      reached.push_back(cell);
      ++count;
    }
  }
  return count;
}

Tally tally_of(const std::vector<Cell>& cells, const Walk& walk) {
  Tally tally;
  CellSet set(walk.map().width(), walk.map().height());
  for (const Cell cell : cells) {
    if (set.contains(cell)) continue;
    ++tally.size;
    if (!set.in_bounds(cell)) continue;
    set.set(cell);
    ++tally.on_map;
    for (const int part : {1, 2}) tally.hits[part] += walk.right(part).contains(cell) ? 1 : 0;
  }
  tally.has_start = set.contains(walk.start());
  for (int step = 0; step <= walk.last_new_step(); ++step) {
    const Cell cell = walk.stops()[step].guard.cell;
    if (step > 0 && !set.contains(cell)) break;
    tally.followed += set.contains(cell) && walk.first_step(cell) == step ? 1 : 0;
  }
  tally.connected = count_connected(std::move(set), walk.start());
  return tally;
}

// How like the cells of a part a reading is: 0 if not at all, and `exact` if it is just those.
class Likeness {
 public:
  static constexpr double exact = 2;

  Likeness(const Walk& walk, std::optional<int> part)
      : sizes_{{walk.right(1).count(), walk.right(2).count()}}, part_(part) {}

  ByPart<double> of(const Tally& tally) const {
    ByPart<double> scores;
    for (const int part : {1, 2}) {
      if (tally.hits[part] != tally.size || tally.size != sizes_[part]) continue;
      scores[part] = exact;
      return scores;
    }
    // A single cell may be anything, such as where she starts.
    if (tally.size < 2) return scores;
    const bool is_walk = tally.connected * 10 >= tally.on_map * 9 && tally.followed > 0 &&
                         (tally.has_start || tally.followed > 2);
    if (part_ != 2 || tally.has_start) scores[1] = as_visited(tally, is_walk);
    if (part_ == 2 || !is_walk || overlap(tally, 2) > overlap(tally, 1))
      scores[2] = as_obstructions(tally);
    if (part_ == 1 && scores[1] > 0) scores[2] = 0;
    if (part_ != 2 && scores[2] > 0 && scores[1] > 0)
      scores[overlap(tally, 2) > overlap(tally, 1) ? 1 : 2] = 0;
    return scores;
  }

 private:
  double overlap(const Tally& tally, int part) const {
    return 2.0 * static_cast<double>(tally.hits[part]) /
           static_cast<double>(tally.size + sizes_[part]);
  }

  double as_visited(const Tally& tally, bool is_walk) const {
    const double followed = static_cast<double>(std::max<std::int64_t>(tally.followed, 1)) /
                            static_cast<double>(sizes_[1]);
    if (overlap(tally, 1) >= (tally.has_start || part_ == 1 ? 0.8 : 0.99)) return overlap(tally, 1);
    return is_walk ? followed : 0;
  }

  double as_obstructions(const Tally& tally) const {
    const bool on_route = tally.hits[1] * 10 >= tally.size * 9;
    const bool has_most = tally.hits[2] * 10 >= sizes_[2] * 9 && tally.hits[2] > 2;
    const bool mostly_right = tally.hits[2] * 10 >= tally.size * 7 && tally.hits[2] > 1;
    const bool is_likely = part_ == 2 ? on_route || has_most || overlap(tally, 2) >= 0.5
                                      : overlap(tally, 2) >= 0.6 || (on_route && mostly_right);
    // Lying on the route is evidence of the convention even where no cell is right.
    return is_likely ? std::max(overlap(tally, 2), 1e-9) : 0;
  }

  ByPart<std::int64_t> sizes_;
  std::optional<int> part_;
};

// The best reading for one part, and the best that would make other cells of the same numbers.
struct Contest {
  std::optional<CellReading> best{};
  double score = 0;
  Convention rival{};
  double rival_score = 0;

  void enter(const CellReading& reading, double its_score) {
    if (its_score == 0) return;
    const bool is_rival = best && best->table == reading.table && best->column == reading.column &&
                          best->cells != reading.cells;
    if (its_score > score) {
      rival = is_rival ? best->convention : Convention{};
      rival_score = is_rival ? score : 0;
      best = reading;
      score = its_score;
    } else if (is_rival && its_score > rival_score) {
      rival = reading.convention;
      rival_score = its_score;
    }
  }

  bool is_close() const { return score < Likeness::exact && rival_score * 1.5 > score; }
};

// A solver may print each cell that it tries, or each that makes no loop, beside those that do.
bool are_trials(const std::vector<Cell>& cells, const Walk& walk) {
  return std::all_of(cells.begin(), cells.end(),
                     [&](Cell cell) { return walk.first_step(cell) > 0; });
}

bool has_empty_list(const Printout& printout, int& line) {
  for (const Table& table : printout.tables) {
    if (table.rows.empty()) line = table.line;
  }
  return line > 0;
}

// What a right solver may print too, if it makes up for it when it counts.
std::vector<Remark> excuses_for(const CellsDifference& difference, const Walk& walk, int part) {
  std::vector<Remark> excuses;
  if (!difference.repeated.cells.empty()) excuses.push_back(Remark::has_repeats);
  if (!difference.missing.cells.empty()) {
    if (part == 2 || difference.missing.cells != std::vector{walk.start()}) return {};
    excuses.push_back(Remark::lacks_start);
  }
  if (!difference.extra.cells.empty()) {
    if (part == 2 || difference.extra.cells != std::vector{walk.exit()}) return {};
    excuses.push_back(Remark::has_exit);
  }
  return excuses;
}

}  // namespace

Finding compare_cells(Finding finding, std::vector<Cell> cells, const Walk& walk,
                      const Printout& printout) {
  const int part = finding.part;
  const std::int64_t answer = walk.right(part).count();
  CellsDifference difference = subtract(cells, walk.right(part));
  if (part == 1) {  // A cell is often listed once for each heading.
    difference.repeated = {};
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  }
  if (difference.extra.cells.empty() && difference.missing.cells.empty() &&
      difference.repeated.cells.empty()) {
    return finding;
  }
  const std::vector<Remark> excuses = excuses_for(difference, walk, part);
  finding.remarks.insert(finding.remarks.end(), excuses.begin(), excuses.end());
  if (!excuses.empty() && printout.states(answer)) return finding;

  if (part == 2 && difference.missing.cells.empty() &&
      answer + std::ssize(difference.extra.cells) + 1 >= walk.right(1).count()) {
    finding.remarks.push_back(Remark::whole_route);
  }
  explain(difference, walk, part);
  finding.difference = std::move(difference);
  finding.counted = std::move(cells);
  return finding;
}

ByPart<std::optional<Finding>> find_cell_lists(const Walk& walk, const Printout& printout,
                                               const std::vector<const Table*>& tables,
                                               const CompareOptions& options) {
  const Likeness likeness(walk, options.part);
  // With nothing left to work out, the longest list is compared whatever it is like.
  const bool all_given = options.part && options.order && options.base;
  ByPart<Contest> contests;
  for (const Table* table : tables) {
    for_each_reading(*table, size_of(walk.map()), options, [&](const CellReading& reading) {
      ByPart<double> scores = likeness.of(tally_of(reading.cells, walk));
      if (all_given && table->width == 2 && scores[1] + scores[2] == 0)
        scores[*options.part] = 1e-12;
      for (const int part : {1, 2}) contests[part].enter(reading, scores[part]);
    });
  }
  if (options.part != 1 && contests[1].best && contests[2].best &&
      (are_trials(contests[1].best->cells, walk) ||
       contests[1].best->table == contests[2].best->table ||
       contests[1].best->table == &printout.all_rows)) {
    const bool is_one_list = contests[1].best->table == contests[2].best->table;
    contests[is_one_list && options.part != 2 && contests[1].score > contests[2].score ? 2 : 1] =
        {};
  }

  ByPart<std::optional<Finding>> findings;
  for (const int part : {1, 2}) {
    const Contest& contest = contests[part];
    if (!contest.best || options.part.value_or(part) != part) continue;
    const CellReading& best = *contest.best;
    require_whole(*best.table);
    if (contest.is_close()) refuse_two_ways(best.table->line, best.convention, contest.rival);
    findings[part] = compare_cells({Finding::Kind::cells, part, best.table->line, best.convention},
                                   best.cells, walk, printout);
  }
  const bool expects_list = options.part == 2 || (!options.part && walk.right(2).count() == 0);
  if (int line = 0; !findings[2] && expects_list && has_empty_list(printout, line)) {
    findings[2] = compare_cells({Finding::Kind::cells, 2, line}, {}, walk, printout);
  }
  return findings;
}

}  // namespace gridfate::diagnose
