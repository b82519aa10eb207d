// Two films of a hall, neither of which strobes.
//
// Under a crowd rule the undecided seats blink in unison, so SettlingFilm draws them in one steady
// tone until their last change. Other rules need never settle, and are worth seeing as they are:
// RoundsFilm draws each true round, and says that it blinks so that it is shown slowly.
#include <algorithm>
#include <utility>

#include "grid/words.hpp"
#include "render/film.hpp"
#include "seats/round.hpp"

namespace gridfate::render {
namespace {

// Draws a map with no times in it.
void draw(Frame& frame, const CellSet& seats, const CellSet& occupied, Tone tone) {
  for_each_cell(seats, [&](Cell cell) { frame[cell].tone = Tone::empty; });
  for_each_cell(occupied, [&](Cell cell) { frame[cell].tone = tone; });
}

// Calls `visit(cell)` for each bit of `pick(i)`, where `i` counts the words of a set like `set`.
template <class Pick, class Visit>
void for_each_picked(const CellSet& set, Pick pick, Visit visit) {
  const std::ptrdiff_t pitch = stride(set);
  const int height = set.height();
  for (int row = 0; row < height; ++row) {
    for (std::ptrdiff_t i = 0; i < pitch; ++i) {
      for_each_bit(pick(row * pitch + i), i, [&](int col) { visit(Cell{row, col}); });
    }
  }
}

bool is_crowd_rule(const Rule& rule) {
  for (int crowd = 1; crowd <= 9; ++crowd) {
    if (rule == Rule::crowd(crowd)) return true;
  }
  return false;
}

// The first round whose map is `result.map`.
std::int64_t final_round(const RoundLimits& limits, const SeatsResult& result) {
  if (!limits.rounds || result.fate == SeatsFate::stopped) return result.rounds;
  if (*limits.rounds <= result.rounds) return *limits.rounds;
  return result.rounds + (*limits.rounds - result.rounds) % result.period;
}

class SettlingFilm final : public Film {
 public:
  SettlingFilm(SeatMap start, const Seating& seating, std::int64_t rounds,
               const SeatsResult& result, const Execution& execution)
      : start_(std::move(start)),
        rounds_(rounds),
        frame_(start_.width(), start_.height()),
        settled_in_(frame_.tiles().size()),
        ending_(frame_.tiles().size(), Tone::floor) {
    const CellSet& end = result.map.occupied();
    time_seats(seating, end, execution);
    for_each_cell(start_.seats(), [&](Cell cell) {
      const std::size_t i = frame_.index_of(cell);
      ending_[i] = ramp(settled_in_[i], rounds_, end.contains(cell) ? full_shade : 0);
    });
    if (result.fate == SeatsFate::oscillates) {
      mark_restless(end, next_round(result.map, seating).occupied());
    }
  }

  std::int64_t last() const override { return rounds_; }

  const Frame& seek(std::int64_t index) override {
    frame_.time = std::clamp<std::int64_t>(index, 0, rounds_);
    if (frame_.time == 0 && rounds_ > 0) {
      draw(frame_, start_.seats(), start_.occupied(), Tone::early);
    } else {
      std::transform(settled_in_.begin(), settled_in_.end(), ending_.begin(),
                     frame_.tiles().begin(),
                     [now = static_cast<Round>(frame_.time)](Round settled_in, Tone ending) {
                       return Tile{settled_in <= now ? ending : Tone::undecided};
                     });
    }
    return frame_;
  }

 private:
  using Round = std::uint32_t;  // A crowd rule needs at most a few rounds for each seat.

  // Replays the run. A seat is taken to settle when it comes to its ending and stays for two
  // rounds. A blinking seat never does, so few cells are touched twice; if one is, the later wins.
  //
  //     round    0 1 2 3 4 5 6 ...  end
  //     seat     L # L # L # # ...   #     settles in round 5
  //                      | | after
  //                 before now
  void time_seats(const Seating& seating, const CellSet& end, const Execution& execution) {
    RoundPlayer player(start_.seats(), seating.neighbors);
    CellSet before = start_.occupied();
    CellSet now = empty_like(end);
    CellSet after = empty_like(end);
    player.play(seating.rule, start_.occupied(), now);
    for (Round round = 1; round <= rounds_; ++round) {
      if (round < rounds_) {
        player.play(seating.rule, now, after);
      } else {
        after = end;
      }
      const auto settles = [was = words(before), is = words(now), next = words(after),
                            last = words(end)](std::ptrdiff_t i) {
        return (was[i] ^ last[i]) & ~(is[i] ^ last[i]) & ~(next[i] ^ last[i]);
      };
      for_each_picked(end, settles, [&](Cell cell) { settled_in_[frame_.index_of(cell)] = round; });
      std::swap(before, now);
      std::swap(now, after);
      if (execution.on_progress) execution.on_progress({"rounds", round, rounds_});
    }
  }

  // The seats that change between the two maps of the cycle stay undecided until the last frame.
  void mark_restless(const CellSet& end, const CellSet& other) {
    const auto changes = [&](std::ptrdiff_t i) { return words(end)[i] ^ words(other)[i]; };
    for_each_picked(end, changes, [&](Cell cell) {
      const std::size_t i = frame_.index_of(cell);
      settled_in_[i] = static_cast<Round>(rounds_);
      ending_[i] = end.contains(cell) ? Tone::restless_occupied : Tone::restless_empty;
    });
  }

  SeatMap start_;
  std::int64_t rounds_;
  Frame frame_;
  // For each tile, the round from which it is as it ends, and its tone from then on.
  std::vector<Round> settled_in_;
  std::vector<Tone> ending_;
};

class RoundsFilm final : public Film {
 public:
  RoundsFilm(const SeatMap& start, const Seating& seating, std::int64_t rounds, CellSet end)
      : seats_(start.seats()),
        player_(seats_, seating.neighbors),
        rule_(seating.rule),
        rounds_(rounds),
        spacing_(rounds / most_checkpoints(seats_) + 1),
        checkpoints_{start.occupied()},
        now_(start.occupied()),
        next_(empty_like(seats_)),
        end_(std::move(end)),
        frame_(start.width(), start.height()) {}

  std::int64_t last() const override { return rounds_; }
  bool blinks() const override { return true; }

  const Frame& seek(std::int64_t index) override {
    frame_.time = std::clamp<std::int64_t>(index, 0, rounds_);
    draw(frame_, seats_, frame_.time == rounds_ ? end_ : occupied_in(frame_.time), Tone::late);
    return frame_;
  }

 private:
  // Together they take no more memory than the largest map does.
  static std::int64_t most_checkpoints(const CellSet& seats) {
    return std::clamp<std::int64_t>(max_cells / seats.width() / seats.height(), 1, 256);
  }

  std::int64_t kept() const { return static_cast<std::int64_t>(checkpoints_.size()); }

  const CellSet& occupied_in(std::int64_t round) {
    const std::int64_t nearest = std::min(round / spacing_, kept() - 1);
    if (round < round_ || round_ < nearest * spacing_) {
      now_ = checkpoints_[nearest];
      round_ = nearest * spacing_;
    }
    while (round_ < round) {
      player_.play(rule_, now_, next_);
      std::swap(now_, next_);
      if (++round_ == kept() * spacing_) checkpoints_.push_back(now_);
    }
    return now_;
  }

  CellSet seats_;
  RoundPlayer player_;
  Rule rule_;
  std::int64_t rounds_;
  std::int64_t spacing_;
  std::vector<CellSet> checkpoints_;  // One every `spacing_` rounds, as far as it has been shown.
  CellSet now_;                       // The occupied seats in `round_`.
  CellSet next_;
  std::int64_t round_ = 0;
  CellSet end_;
  Frame frame_;
};

}  // namespace

std::unique_ptr<Film> film_of(const SeatMap& start, const Seating& seating,
                              const RoundLimits& limits, const SeatsResult& result,
                              const Execution& execution) {
  const std::int64_t rounds = final_round(limits, result);
  if (is_crowd_rule(seating.rule)) {
    return std::make_unique<SettlingFilm>(start, seating, rounds, result, execution);
  }
  // An oscillator is shown for one whole period, which ends on the same map as it began.
  const std::int64_t lap = result.fate == SeatsFate::oscillates ? result.period : 0;
  return std::make_unique<RoundsFilm>(
      start, seating, rounds < result.rounds ? rounds : rounds + lap, result.map.occupied());
}

}  // namespace gridfate::render
