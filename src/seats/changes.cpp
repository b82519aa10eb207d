// The crowd rule on any hall, in time linear in the cells.
//
// Only three things make a seat differ from two rounds ago, and each happens to it at most once:
//
//     idle ──waking──> blinking ──fixing──> occupied for good
//       │                  └─────leaving──> empty for good
//       └─────────────────────────────────> empty for good
//
// So a round is three lists of seats, each of which tells its neighbours; and what the neighbours
// make of that is the next round's lists. Whole rounds are cheaper while much changes, so the run
// starts with those.
#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "seats/crowd.hpp"
#include "seats/round.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

// A cell is one byte. Below `floor` it is an undecided seat, written in base 9:
//
//     81 * (0 idle, 1 occupied in even rounds, 2 in odd rounds)
//       + 9 * (occupied neighbours in odd rounds) + (occupied neighbours in even rounds)
using State = std::uint8_t;
constexpr State floor = 243;
constexpr State empty_for_good = 244;  // So is the wall around the hall.
constexpr State occupied_for_good = 245;

constexpr int one_neighbor(int parity) {
  return parity == 0 ? 1 : 9;
}
constexpr int blinking(int parity) {
  return 81 * (parity + 1);
}
constexpr bool is_idle(int state) {
  return state < blinking(0);
}
constexpr bool blinks(int state, int parity) {
  return state / 81 == parity + 1;
}
constexpr int neighbors_in(int state, int parity) {
  return state / one_neighbor(parity) % 9;
}

// What one piece of news does to a neighbour in each state, and whether that is news in its turn.
struct Effect {
  std::array<State, 256> next;
  std::array<std::uint8_t, 256> spreads;

  // `rule` gives the pair of those for an undecided seat. Other cells take no notice.
  template <class OnUndecided>
  explicit Effect(OnUndecided rule) {
    for (int state = 0; state < 256; ++state) {
      const auto [after, news] = state < floor ? rule(state) : std::pair{state, false};
      next[state] = static_cast<State>(after);
      spreads[state] = news ? 1 : 0;
    }
  }
};

// The effects in the rounds of one parity.
struct Effects {
  Effect fixing, waking, leaving;

  Effects(int parity, int crowd)
      : fixing([](int state) { return std::pair<int, bool>{empty_for_good, !is_idle(state)}; }),
        waking([=](int state) { return std::pair{state + one_neighbor(parity), false}; }),
        leaving([=](int state) {
          const int left = neighbors_in(state, parity) - 1;
          if (blinks(state, parity) && left < crowd) {
            return std::pair<int, bool>{occupied_for_good, true};
          }
          return std::pair{state - one_neighbor(parity), is_idle(state) && left == 0};
        }) {}
};

// The rule by which a seat is occupied next if its neighbour count has the binary digit `digit`.
Rule digit_rule(int digit) {
  std::string counts;
  for (int count = 0; count <= 8; ++count) {
    if ((count & digit) != 0) counts += static_cast<char>('0' + count);
  }
  return Rule::parse('B' + counts + "/S" + counts);
}

// Eight bits as eight bytes of 0 or 1, and back.
constexpr Word low_bits = 0x0101010101010101;
constexpr Word to_bytes(Word bits) {
  return ((((bits * low_bits) & 0x8040201008040201) + 0x7f * low_bits) >> 7) & low_bits;
}
static_assert(std::endian::native == std::endian::little);

class Hall {
 public:
  // Takes up a run after `last.round`, given the round after that.
  Hall(const CellSet& seats, Neighbors neighbors, int crowd, RoundPlayer& player,
       const LastRounds& last, CellSet next)
      : width_(seats.width()),
        height_(seats.height()),
        pitch_(width_ / 8 * 8 + 8),
        sight_(neighbors == Neighbors::sight),
        crowd_(crowd),
        effects_{Effects(0, crowd), Effects(1, crowd)},
        states_(index_of({height_ + 1, 64}), 0) {
    const Word* const seat = words(seats);
    const Word* const before = words(last.before);
    const Word* const now = words(last.now);
    Word* const spare = words(next);
    list(fixing_, [&](auto i) { return ~before[i] & now[i] & spare[i]; });
    list(leaving_, [&](auto i) { return before[i] & ~now[i] & ~spare[i]; });
    list(waking_, [&](auto i) { return ~before[i] & ~now[i] & spare[i]; });

    const int parity = static_cast<int>(last.round % 2);
    for (const auto& [occupied, when] :
         {std::pair{&last.now, parity}, {&last.before, 1 - parity}}) {
      for (int digit = 1; digit <= 8; digit *= 2) {
        player.play(digit_rule(digit), *occupied, next);
        add(digit * one_neighbor(when), [&](auto i) { return spare[i] & ~(before[i] & now[i]); });
      }
    }
    add(blinking(parity), [&](auto i) { return now[i] & ~before[i]; });
    add(blinking(1 - parity), [&](auto i) { return before[i] & ~now[i]; });
    add(occupied_for_good, [&](auto i) { return before[i] & now[i]; });
    add(floor, [&](auto i) { return ~seat[i]; });
    build_walls();
    for (const Index seat_index : fixing_) states_[seat_index] = occupied_for_good;
    for (const Index seat_index : leaving_) states_[seat_index] = empty_for_good;
  }

  // Plays a round, and returns whether it differs from two rounds ago.
  bool play(int parity) {
    if (fixing_.empty() && leaving_.empty() && waking_.empty()) return false;
    const Effects& effects = effects_[parity];
    retired_.clear();
    news_.clear();
    tell(fixing_, effects.fixing, retired_);
    for (const Index seat : waking_) states_[seat] += static_cast<State>(blinking(parity));
    tell(waking_, effects.waking, news_);
    tell(leaving_, effects.leaving, news_);
    for (const Index seat : waking_) {
      if (blinks(states_[seat], parity) && neighbors_in(states_[seat], parity) < crowd_) {
        states_[seat] = occupied_for_good;
        news_.push_back(seat);
      }
    }

    leaving_.swap(retired_);
    fixing_.clear();
    waking_.clear();
    for (const Index seat : news_) (is_idle(states_[seat]) ? waking_ : fixing_).push_back(seat);
    return true;
  }

  // Overwrites `cells` with the occupied seats of the latest round, which has that parity.
  void write_occupied(int parity, CellSet& cells) const {
    for (int row = 0; row < height_; ++row) {
      const State* const states = &states_[index_of({row, 0})];
      for (int col = 0; col < width_; col += 64) {
        std::array<std::uint8_t, 64> flags;
        for (int i = 0; i < 64; ++i) {
          const auto above_blinking = static_cast<State>(states[col + i] - blinking(parity));
          flags[i] = above_blinking < 81 || states[col + i] == occupied_for_good ? 1 : 0;
        }
        Word word = 0;
        for (int i = 0; i < 64; i += 8) {
          Word eight = 0;
          std::memcpy(&eight, &flags[i], 8);
          word |= (eight * 0x0102040810204080) >> 56 << i;
        }
        words(cells, row)[col / 64] = word & on_map(width_, col / 64);
      }
    }
  }

 private:
  using Index = std::int32_t;

  Index index_of(Cell cell) const { return (cell.row + 1) * pitch_ + cell.col + 8; }

  // Calls `visit(row, word in the row, bits)` for the nonzero words that `word_at` gives.
  template <class WordAt, class Visit>
  void for_each_word(WordAt word_at, Visit visit) const {
    const std::ptrdiff_t size = stride_for(width_);
    for (int row = 0; row < height_; ++row) {
      for (std::ptrdiff_t i = 0; i < size; ++i) {
        const Word word = word_at(row * size + i) & on_map(width_, i);
        if (word != 0) visit(row, i, word);
      }
    }
  }

  template <class WordAt>
  void list(std::vector<Index>& seats, WordAt word_at) const {
    for_each_word(word_at, [&](int row, std::ptrdiff_t i, Word word) {
      for_each_bit(word, i, [&](int col) { seats.push_back(index_of({row, col})); });
    });
  }

  template <class WordAt>
  void add(int amount, WordAt word_at) {
    std::array<Word, 256> amounts;
    for (unsigned bits = 0; bits < 256; ++bits) amounts[bits] = to_bytes(bits) * amount;
    for_each_word(word_at, [&](int row, std::ptrdiff_t i, Word word) {
      State* const states = &states_[index_of({row, 0}) + i * 64];
      for (int shift = 0; shift < 64; shift += 8) {
        Word eight = 0;
        std::memcpy(&eight, states + shift, 8);
        eight += amounts[(word >> shift) & 0xff];
        std::memcpy(states + shift, &eight, 8);
      }
    });
  }

  void build_walls() {
    std::fill_n(states_.begin(), index_of({0, 0}), empty_for_good);
    for (int row = 0; row < height_; ++row) states_[index_of({row, width_})] = empty_for_good;
    for (int row = 1; row <= height_; ++row) states_[index_of({row, -1})] = empty_for_good;
    std::fill(states_.begin() + index_of({height_, 0}), states_.end(), empty_for_good);
  }

  // Applies `effect` to the neighbours of `seats`, and adds to `news` those to which it spreads.
  // There is no branch on any cell: a sight line that meets floor joins the next wave.
  void tell(const std::vector<Index>& seats, const Effect& effect, std::vector<Index>& news) {
    constexpr std::size_t batch = 128;  // Keeps the cells in the first-level cache.
    std::array<Index, 8 * batch + 1> found;
    std::array<Index, batch> wave;
    State* const states = states_.data();
    const Index pitch = pitch_;

    for (std::size_t first = 0; first < seats.size(); first += batch) {
      const std::size_t size = std::min(batch, seats.size() - first);
      Index* next_found = found.data();
      const auto tell_one = [&](Index cell) {
        const State state = states[cell];
        states[cell] = effect.next[state];
        *next_found = cell;
        next_found += effect.spreads[state];
        return state;
      };
      for (const Index step :
           {-pitch - 1, -pitch, -pitch + 1, -1, 1, pitch - 1, pitch, pitch + 1}) {
        const Index* from = &seats[first];
        if (!sight_) {
          for (std::size_t i = 0; i < size; ++i) tell_one(from[i] + step);
          continue;
        }
        for (std::size_t count = size; count > 0; from = wave.data()) {
          const std::size_t arriving = std::exchange(count, 0);
          for (std::size_t i = 0; i < arriving; ++i) {
            const Index cell = from[i] + step;
            wave[count] = cell;
            count += tell_one(cell) == floor ? 1 : 0;
          }
        }
      }
      news.insert(news.end(), found.data(), next_found);
    }
  }

  int width_;
  int height_;
  Index pitch_;
  bool sight_;
  int crowd_;
  std::array<Effects, 2> effects_;
  std::vector<State> states_;
  std::vector<Index> fixing_, leaving_, waking_;  // The next round's.
  std::vector<Index> retired_, news_;
};

// The number of words in which two sets differ.
std::ptrdiff_t differing_words(const CellSet& a, const CellSet& b) {
  const Word* const first = words(a);
  const Word* const second = words(b);
  std::ptrdiff_t count = 0;
  for (std::ptrdiff_t i = 0, end = word_count(a); i < end; ++i) {
    count += first[i] != second[i] ? 1 : 0;
  }
  return count;
}

}  // namespace

LastRounds follow_changes(const SeatMap& start, Neighbors neighbors, int crowd, std::int64_t limit,
                          const Execution& execution) {
  const Rule rule = Rule::crowd(crowd);
  RoundPlayer player(start.seats(), neighbors);
  LastRounds last{1, start.occupied(), empty_like(start.seats()), false};
  player.play(rule, last.before, last.now);

  // A seat changes at most twice, so few rounds can change a quarter of the words.
  CellSet next = empty_like(start.seats());
  while (true) {
    if (last.repeats || last.round == limit) return last;
    player.play(rule, last.now, next);
    const std::ptrdiff_t changed = differing_words(next, last.before);
    if (changed > 0 && changed < word_count(next) / 4) break;
    std::swap(last.before, last.now);
    std::swap(last.now, next);
    last.repeats = changed == 0;
    report(execution, {"rounds", ++last.round, 0});
  }

  Hall hall(start.seats(), neighbors, crowd, player, last, std::move(next));
  const auto parity = [&] { return static_cast<int>(last.round % 2); };
  while (!last.repeats && last.round < limit) {
    if (last.round + 1 == limit) hall.write_occupied(parity(), last.before);
    ++last.round;
    last.repeats = !hall.play(parity());
    if (last.round % 16 == 0) report(execution, {"rounds", last.round, 0});
  }
  if (last.repeats) hall.write_occupied(1 - parity(), last.before);
  hall.write_occupied(parity(), last.now);
  return last;
}

}  // namespace gridfate
