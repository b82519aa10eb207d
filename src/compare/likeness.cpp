#include "compare/likeness.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridfate::diagnose {

// What the distinct cells of a reading are like.
struct Likeness::Tally {
  std::int64_t size = 0;  // A cell off the map counts each time.
  std::int64_t on_map = 0;
  ByPart<std::int64_t> hits{};
  std::int64_t connected = 0;  // To the start, by king's moves.
  std::int64_t followed = 0;   // The cells of her route, before the first that is lacking.
  bool has_start = false;
};

namespace {

// The score of all the visited cells but the start.
constexpr double nearly_exact = 1.5;
// Having the start counts as much as following the route this far.
constexpr std::int64_t worth_of_start = 25;
// Wrong obstructions must fit this many bits better than chance, as six conventions are tried.
constexpr double least_evidence = 10;

double ratio(std::int64_t part, std::int64_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

// How surprising it is, in bits, that so many of `count` cells have a thing that has that chance.
double evidence(std::int64_t having, std::int64_t count, double chance) {
  const double share = ratio(having, count);
  if (share <= chance) return 0;
  const double against = share < 1 ? (1 - share) * std::log2((1 - share) / (1 - chance)) : 0;
  return static_cast<double>(count) * (share * std::log2(share / chance) + against);
}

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

}  // namespace

Likeness::Likeness(const Walk& walk, const Printout& printout, const CompareOptions& options)
    : walk_(&walk),
      printout_(&printout),
      options_(options),
      sizes_{{walk.right(1).count(), walk.right(2).count()}},
      floor_(std::int64_t{walk.map().width()} * walk.map().height() -
             walk.map().obstacles().count()) {}

ByPart<double> Likeness::of(const CellReading& reading) const {
  const Tally tally = tally_of(reading.cells);
  const auto only = [](int part, double score) {
    ByPart<double> scores;
    scores[part] = score;
    return scores;
  };
  for (const int part : {1, 2}) {
    if (tally.hits[part] == tally.size && tally.size == sizes_[part]) return only(part, exact);
  }
  const double visited = as_visited(tally);
  const double obstructions = as_obstructions(tally, reading.convention);
  if (visited > 0 && obstructions > 0) {
    const int part = options_.part.value_or(overlap(tally, 2) > overlap(tally, 1) ? 2 : 1);
    return only(part, part == 1 ? visited : obstructions);
  }
  // With nothing left to work out, a list is compared whatever it is like.
  const bool all_given = options_.part && options_.order && options_.base;
  if (visited + obstructions == 0 && all_given && reading.table->width == 2) {
    return only(*options_.part, 1e-20 * static_cast<double>(tally.size));
  }
  return {{visited, obstructions}};
}

Likeness::Tally Likeness::tally_of(const std::vector<Cell>& cells) const {
  Tally tally;
  CellSet set(walk_->map().width(), walk_->map().height());
  for (const Cell cell : cells) {
    if (set.contains(cell)) continue;
    ++tally.size;
    if (!set.in_bounds(cell)) continue;
    set.set(cell);
    ++tally.on_map;
    for (const int part : {1, 2}) tally.hits[part] += walk_->right(part).contains(cell) ? 1 : 0;
  }
  tally.has_start = set.contains(walk_->start());
  for (int step = 0; step <= walk_->last_new_step(); ++step) {
    const Cell cell = walk_->stops()[step].guard.cell;
    if (step > 0 && !set.contains(cell)) break;
    tally.followed += set.contains(cell) && walk_->first_step(cell) == step ? 1 : 0;
  }
  tally.connected = count_connected(std::move(set), walk_->start());
  return tally;
}

double Likeness::overlap(const Tally& tally, int part) const {
  return ratio(2 * tally.hits[part], tally.size + sizes_[part]);
}

bool Likeness::is_walk(const Tally& tally) const {
  // Nearly all the floor is what a solver tries obstructions on.
  if (ratio(tally.size, floor_) > 0.9 && tally.size > sizes_[1] + 10) return false;
  // A single cell may be anything, such as where she starts.
  return tally.size > 1 && ratio(tally.connected, tally.on_map) >= 0.9 &&
         (tally.has_start || tally.followed > 2);
}

double Likeness::as_visited(const Tally& tally) const {
  if (options_.part == 2 && !tally.has_start) return 0;
  if (!tally.has_start && tally.hits[1] == tally.size && tally.size + 1 == sizes_[1] &&
      tally.size > 1) {
    return nearly_exact;
  }
  const bool is_expected = tally.has_start || options_.part == 1;
  if (is_expected && tally.size > 1 && overlap(tally, 1) >= 0.8) return overlap(tally, 1);
  const bool is_counted = tally.has_start && options_.part != 2 && printout_->states(tally.size) &&
                          !printout_->states(sizes_[1]) && (options_.part == 1 || tally.size == 1);
  if (!is_walk(tally) && !is_counted) return 0;
  return ratio(tally.followed + (tally.has_start ? worth_of_start : 0), sizes_[1] + worth_of_start);
}

double Likeness::as_obstructions(const Tally& tally, Convention convention) const {
  const double alike = overlap(tally, 2);
  const bool on_route = ratio(tally.hits[1], tally.size) >= 0.9;
  const bool is_likely =
      options_.part == 2 ? on_route || alike >= 0.5 || ratio(tally.hits[2], sizes_[2]) >= 0.9
                         : alike >= 0.6 || (on_route && ratio(tally.hits[2], tally.size) >= 0.7);
  const bool is_rare = convention.order == Order::x_up && !options_.order;
  if (!is_likely || tally.size < 2 || (is_rare && alike < 0.5)) return 0;
  if (options_.part != 2 && is_walk(tally) && overlap(tally, 1) >= alike) return 0;

  // Cells along the route come in lines, so each is less of a surprise.
  const double bits = std::max(evidence(tally.hits[1], tally.size, ratio(sizes_[1], floor_)) / 2,
                               evidence(tally.hits[2], tally.size, ratio(sizes_[2], floor_)));
  const bool is_given = options_.order && options_.base;
  return is_given || bits >= least_evidence ? std::max(alike, 1e-9) : 0;
}

}  // namespace gridfate::diagnose
