// What a cell knows under the crowd rule, and how news of a neighbour changes that.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace gridfate::crowd {

// A cell is one byte. Below `floor` it is an undecided seat, written in base 9:
//
//     81 * (0 idle, 1 occupied in even rounds, 2 in odd rounds)
//       + 9 * (occupied neighbours in odd rounds) + (occupied neighbours in even rounds)
using State = std::uint8_t;
inline constexpr State floor = 243;
inline constexpr State empty_for_good = 244;  // So is the wall around the hall.
inline constexpr State occupied_for_good = 245;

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

// What one piece of news does to a neighbour in each state: the low byte is its next state, and the
// flags are far enough apart that those of eight neighbours can be shifted into one sum.
struct Effect {
  static constexpr int spreads_bit = 16;  // That is news in its turn.
  static constexpr int floor_bit = 24;

  std::array<std::uint32_t, 256> on;

  // `rule` gives an undecided seat's next state, and whether it spreads. Others take no notice.
  template <class OnUndecided>
  explicit Effect(OnUndecided rule) {
    for (int state = 0; state < 256; ++state) {
      const auto [after, spreads] = state < floor ? rule(state) : std::pair{state, false};
      on[state] =
          (after & 0xff) | (spreads ? 1 << spreads_bit : 0) | (state == floor ? 1 << floor_bit : 0);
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

}  // namespace gridfate::crowd
