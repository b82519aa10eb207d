// The seating automaton: https://adventofcode.com/2020/day/11
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridfate/execution.hpp"
#include "gridfate/grid.hpp"

namespace gridfate {

/// What is in one cell of a hall: `.`, `L` or `#`.
enum class Seat : std::uint8_t { floor, empty, occupied };

/// A hall of seats at one moment.
class SeatMap {
 public:
  /// A hall that is all floor.
  SeatMap(int width, int height);
  /// Throws std::invalid_argument unless `occupied` is a subset of `seats`, on a map of its size.
  SeatMap(CellSet seats, CellSet occupied);

  int width() const { return seats_.width(); }
  int height() const { return seats_.height(); }

  /// Off the map there is only floor.
  Seat at(Cell cell) const;
  /// Throws std::out_of_range for a cell off the map.
  void set(Cell cell, Seat seat);

  /// Every seat, empty or not.
  const CellSet& seats() const { return seats_; }
  const CellSet& occupied() const { return occupied_; }

  friend bool operator==(const SeatMap&, const SeatMap&) = default;

 private:
  friend class Stepper;

  CellSet seats_;
  CellSet occupied_;
};

/// Which seats a seat takes notice of.
enum class Neighbors : std::uint8_t {
  adjacent,  ///< Those in the eight cells around it.
  sight,     ///< The first in each of the eight directions, across any floor.
  torus,     ///< Adjacent, with the opposite edges of the map joined.
};

/// The numbers of occupied neighbours at which an empty seat fills and an occupied one stays.
class Rule {
 public:
  /// The puzzle's rule: a seat fills with no occupied neighbour, and empties with `crowd` or more.
  /// Throws std::invalid_argument unless `crowd` is 1 to 9.
  static Rule crowd(int crowd);
  /// Life is `from_counts({3}, {2, 3})`. Throws std::invalid_argument unless all are 0 to 8.
  static Rule from_counts(const std::vector<int>& fills, const std::vector<int>& stays);
  /// Reads a rule string such as "B3/S23". Throws std::invalid_argument if it is none.
  static Rule parse(std::string_view text);

  /// `neighbors` is 0 to 8.
  bool fills(int neighbors) const { return ((fills_ >> neighbors) & 1) != 0; }
  bool stays(int neighbors) const { return ((stays_ >> neighbors) & 1) != 0; }

  /// The number for which `crowd` gives this rule, if there is one.
  std::optional<int> as_crowd() const;

  std::string to_string() const;

  friend bool operator==(const Rule&, const Rule&) = default;

 private:
  Rule(int fills, int stays) : fills_(fills), stays_(stays) {}

  int fills_;  // Bit n stands for n occupied neighbours.
  int stays_;
};

/// All that decides a round. The default is part 1's.
struct Seating {
  Neighbors neighbors = Neighbors::adjacent;
  Rule rule = Rule::crowd(4);

  /// The puzzle's part 1 or 2. Throws std::invalid_argument for any other.
  static Seating part(int part);

  friend bool operator==(const Seating&, const Seating&) = default;
};

/// When a run ends, other than by finding its fate.
struct RoundLimits {
  /// Give the map after exactly this many rounds. Past the first repeat, more rounds are free.
  std::optional<std::int64_t> rounds{};
  /// Give up after this many rounds. Crowd rules always come to a fate, and ignore it.
  std::int64_t max_rounds = 100'000;
};

enum class SeatsFate : std::uint8_t {
  settles,     ///< The period is 1.
  oscillates,  ///< The period is longer, so the puzzle has no answer.
  stopped,     ///< A limit came before any map had come again.
};

struct SeatsResult {
  SeatsFate fate;
  /// The first round whose map comes again, the input being round 0. If stopped, the rounds run.
  std::int64_t rounds;
  /// How soon that map comes again. If stopped, 0.
  std::int64_t period;
  /// The occupied seats in each of the `period` rounds from round `rounds` on.
  std::vector<std::int64_t> cycle_occupied;
  /// The map at `RoundLimits::rounds`, if that was given and reached, or else at round `rounds`.
  SeatMap map;
  /// The occupied seats in `map`.
  std::int64_t occupied;

  friend bool operator==(const SeatsResult&, const SeatsResult&) = default;
};

/// Runs a hall to its fate. Throws std::invalid_argument for a negative limit.
SeatsResult run_seats(const SeatMap& start, const Seating& seating, const RoundLimits& limits = {},
                      const Execution& execution = {});

/// Runs the puzzle's parts 1 and 2, side by side if `execution` allows.
std::array<SeatsResult, 2> solve_seats(const SeatMap& start, const RoundLimits& limits = {},
                                       const Execution& execution = {});

/// The map one round later.
SeatMap next_round(const SeatMap& map, const Seating& seating);

/// A hall that goes forward on request. It keeps its working memory, which `next_round` cannot.
class Stepper {
 public:
  Stepper(SeatMap start, const Seating& seating);
  Stepper(Stepper&& other) noexcept;
  Stepper& operator=(Stepper&& other) noexcept;
  ~Stepper();

  /// Plays that many rounds. Throws std::invalid_argument for a negative number.
  void step(std::int64_t rounds = 1);

  /// The rounds played so far, and the map after them.
  std::int64_t round() const { return round_; }
  const SeatMap& map() const { return map_; }

 private:
  struct Engine;

  SeatMap map_;
  std::int64_t round_ = 0;
  std::unique_ptr<Engine> engine_;
};

/// The seats, at most eight, that a seat at `cell` takes notice of. On a torus less than three
/// cells across, a seat is listed once for each direction in which it lies.
std::vector<Cell> neighbors_of(const SeatMap& map, Cell cell, Neighbors neighbors);

/// The enumerators' names.
std::string_view to_string(Neighbors neighbors);
std::string_view to_string(SeatsFate fate);

}  // namespace gridfate
