// A trait is worth telling only if it sets the wrong cells apart. So it is also tried on a sample
// of the cells that were judged rightly, and told if chance would rarely give it to all the wrong
// ones.
#include "compare/wrong_cells.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "compare/detours.hpp"

namespace gridfate::diagnose {
namespace {

constexpr std::size_t sample_size = 100;
constexpr double rarely = 0.02;

using Test = std::function<bool(Cell)>;

void sort_once(std::vector<Cell>& cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

// Some of `all`, evenly spread, but none of `wrong`.
std::vector<Cell> sample_of(CellSet all, const std::vector<Cell>& wrong) {
  for (const Cell cell : wrong) {
    if (all.in_bounds(cell)) all.set(cell, false);
  }
  const std::vector<Cell> cells = all.cells();
  std::vector<Cell> sample;
  for (std::size_t i = 0; i < cells.size(); i += cells.size() / sample_size + 1) {
    sample.push_back(cells[i]);
  }
  return sample;
}

class TraitFinder {
 public:
  TraitFinder(WrongCells& wrong, const CellSet& peers)
      : wrong_(&wrong), peers_(sample_of(peers, wrong.cells)) {}

  // For what makes a cell wrong by itself.
  bool add_if_shared(Trait trait, const Test& test) {
    const bool shared = std::all_of(wrong_->cells.begin(), wrong_->cells.end(), test);
    if (shared) wrong_->traits.push_back(trait);
    return shared;
  }

  // The first `given` cells have the trait by its definition, and so are no evidence.
  bool add_if_striking(Trait trait, const Test& test, std::size_t given = 0) {
    if (!add_if_shared(trait, test)) return false;
    const auto having = static_cast<double>(std::count_if(peers_.begin(), peers_.end(), test));
    const double share = (having + 1) / static_cast<double>(peers_.size() + 2);
    if (std::pow(share, static_cast<double>(wrong_->cells.size() - given)) < rarely) return true;
    wrong_->traits.pop_back();
    return false;
  }

  bool add_edge(const CellSet& map) {
    return add_if_striking(Trait::on_edge, [&](Cell cell) {
      return cell.row == 0 || cell.col == 0 || cell.row == map.height() - 1 ||
             cell.col == map.width() - 1;
    });
  }

  void add_line() {
    const Cell first = wrong_->cells.front();
    add_if_striking(Trait::in_one_row, [&](Cell cell) { return cell.row == first.row; }, 1);
    add_if_striking(Trait::in_one_column, [&](Cell cell) { return cell.col == first.col; }, 1);
  }

 private:
  WrongCells* wrong_;
  std::vector<Cell> peers_;
};

void add_detour_traits(TraitFinder& finder, Detours& detours) {
  const auto add = [&](Trait trait, bool Detours::Summary::* member) {
    finder.add_if_striking(trait, [&](Cell cell) { return detours.summary(cell).*member; });
  };
  add(Trait::double_turn, &Detours::Summary::double_turn);
  add(Trait::met_again, &Detours::Summary::met_again);
  add(Trait::long_lap, &Detours::Summary::long_lap);
}

// Of the cells that `peers` are the like of. Only obstructions have `detours`.
void find_traits(WrongCells& wrong, const CellSet& peers, const Walk& walk, Detours* detours) {
  if (wrong.cells.empty()) return;
  TraitFinder finder(wrong, peers);
  const CellSet& obstacles = walk.map().obstacles();
  const Cell start = walk.start();
  if (finder.add_if_shared(Trait::off_map, [&](Cell cell) { return !obstacles.in_bounds(cell); }) ||
      finder.add_if_shared(Trait::on_obstacle,
                           [&](Cell cell) { return obstacles.contains(cell); }) ||
      finder.add_if_shared(Trait::start, [&](Cell cell) { return cell == start; })) {
    return;
  }
  if (detours) {
    finder.add_if_shared(Trait::off_route, [&](Cell cell) { return walk.first_step(cell) < 0; });
  }
  finder.add_edge(obstacles);
  if (!finder.add_if_striking(Trait::in_start_row,
                              [&](Cell cell) { return cell.row == start.row; }) &&
      !finder.add_if_striking(Trait::in_start_column,
                              [&](Cell cell) { return cell.col == start.col; })) {
    finder.add_line();
  }
  const auto turns_at = [&](int step) { return step >= 0 && walk.stops()[step].turns > 0; };
  finder.add_if_striking(Trait::crossed, [&](Cell cell) { return walk.passes_again(cell); });
  finder.add_if_striking(Trait::after_turn,
                         [&](Cell cell) { return turns_at(walk.first_step(cell) - 1); });
  finder.add_if_striking(Trait::corner, [&](Cell cell) { return turns_at(walk.first_step(cell)); });
  if (detours) add_detour_traits(finder, *detours);
}

// Cells off the route come last.
void sort_by_step(std::vector<Cell>& cells, const Walk& walk) {
  std::stable_sort(cells.begin(), cells.end(), [&](Cell one, Cell other) {
    return static_cast<unsigned>(walk.first_step(one)) <
           static_cast<unsigned>(walk.first_step(other));
  });
}

template <class Cost>
void put_first(std::vector<Cell>& cells, std::size_t among, Cost cost) {
  if (cells.empty()) return;
  const auto end = cells.begin() + static_cast<std::ptrdiff_t>(std::min(among, cells.size()));
  const auto least = std::min_element(
      cells.begin(), end, [&](Cell one, Cell other) { return cost(one) < cost(other); });
  std::rotate(cells.begin(), least, least + 1);
}

void explain_visited(CellsDifference& difference, const Walk& walk) {
  std::vector<Cell>& missing = difference.missing.cells;
  std::vector<Cell>& extra = difference.extra.cells;
  // A list that is printed after each move lacks the start, whatever else is wrong.
  put_first(missing, 2, [&](Cell cell) { return cell == walk.start(); });
  if (!missing.empty() && missing.front() != walk.start()) {
    const int step = walk.first_step(missing.front()) - 1;
    const Guard guard = walk.stops()[step].guard;
    difference.parting = {step, guard};
    put_first(extra, extra.size(), [&](Cell cell) { return distance(cell, guard.cell); });
  }
  find_traits(difference.missing, walk.right(1), walk, nullptr);
  find_traits(difference.extra, walk.right(1), walk, nullptr);
}

void explain_obstructions(CellsDifference& difference, const Walk& walk) {
  Detours detours(walk.map());
  const auto explain_one = [&](WrongCells& wrong, const CellSet& peers) -> std::optional<Detour> {
    if (wrong.cells.empty()) return std::nullopt;
    put_first(wrong.cells, sample_size, [&](Cell cell) { return detours.summary(cell).legs; });
    find_traits(wrong, peers, walk, &detours);
    return detours.walk(wrong.cells.front());
  };
  CellSet harmless = walk.right(1);
  for (const Cell cell : walk.right(2).cells()) harmless.set(cell, false);
  difference.missing_detour = explain_one(difference.missing, walk.right(2));
  difference.extra_detour = explain_one(difference.extra, harmless);
  difference.repeated_detour = explain_one(difference.repeated, walk.right(2));
}

}  // namespace

CellsDifference subtract(const std::vector<Cell>& printed, const CellSet& right) {
  CellsDifference difference;
  CellSet left = right;
  for (const Cell cell : printed) {
    if (left.contains(cell)) {
      left.set(cell, false);
    } else {
      (right.contains(cell) ? difference.repeated : difference.extra).cells.push_back(cell);
    }
  }
  difference.missing.cells = left.cells();
  sort_once(difference.extra.cells);
  sort_once(difference.repeated.cells);
  return difference;
}

void explain(CellsDifference& difference, const Walk& walk, int part) {
  for (WrongCells* wrong : {&difference.extra, &difference.missing, &difference.repeated}) {
    sort_by_step(wrong->cells, walk);
  }
  if (part == 1) {
    explain_visited(difference, walk);
  } else {
    explain_obstructions(difference, walk);
  }
}

void explain(WrongCells& seats, const SeatMap& hall) {
  if (seats.cells.empty()) return;
  TraitFinder finder(seats, hall.seats());
  if (finder.add_if_shared(Trait::off_map,
                           [&](Cell cell) { return !hall.seats().in_bounds(cell); }) ||
      finder.add_if_shared(Trait::on_floor,
                           [&](Cell cell) { return hall.at(cell) == Seat::floor; })) {
    return;
  }
  finder.add_edge(hall.seats());
  finder.add_line();
}

}  // namespace gridfate::diagnose
