#include "seats/hall.hpp"

#include <algorithm>
#include <utility>

namespace gridfate::crowd {

// Applies `effect` at the ends of `groups` groups of eight rays, with no branch on any cell.
// Writes the rays that go on to `onwards`, which may be where they came from, and counts them.
template <class RayAt, class OnNews>
std::size_t Hall::send(std::size_t groups, RayAt ray_at, const Effect& effect, OnNews on_news,
                       Ray* onwards) {
  State* const states = states_.data();
  std::size_t count = 0;
  for (std::size_t first = 0; first < groups; first += 8) {
    Word spreading = 0;
    Word on_floor = 0;
    for (std::size_t group = std::min(first + 8, groups); group-- > first;) {
      std::array<Index, 8> cells;
      for (std::size_t i = 0; i < 8; ++i) cells[i] = ray_at(group, i).cell;
      std::uint32_t flags = 0;
      for (std::size_t i = 8; i-- > 0;) {
        const std::uint32_t outcome = effect.on[states[cells[i]]];
        states[cells[i]] = static_cast<State>(outcome);
        flags = flags * 2 + outcome;
      }
      spreading = spreading << 8 | ((flags >> Effect::spreads_bit) & 0xff);
      on_floor = on_floor << 8 | flags >> Effect::floor_bit;
    }
    const auto ray_of = [&](unsigned bit) { return ray_at(first + bit / 8, bit % 8); };
    for_each_bit(spreading, 0, [&](int bit) { on_news(ray_of(bit).cell); });
    for_each_bit(sight_ ? on_floor : 0, 0, [&](int bit) {
      const Ray ray = ray_of(bit);
      onwards[count++] = {ray.cell + ray.step, ray.step};
    });
  }
  return count;
}

// Applies `effect` to the neighbours of `seats`, and calls `on_news` with those to which it
// spreads.
template <class OnNews>
void Hall::tell(const std::vector<Index>& seats, const Effect& effect, OnNews on_news) {
  const Index pitch = pitch_;
  const std::array<Index, 8> steps{-pitch - 1, -pitch,    -pitch + 1, -1,
                                   1,          pitch - 1, pitch,      pitch + 1};
  constexpr std::size_t batch = 64;  // Keeps the cells in the first-level cache.
  for (std::size_t first = 0; first < seats.size(); first += batch) {
    const std::size_t size = std::min(batch, seats.size() - first);
    for (std::size_t i = first + size; i < std::min(first + 2 * batch, seats.size()); ++i) {
      for (const Index row : {-pitch, 0, pitch}) __builtin_prefetch(&states_[seats[i] + row]);
    }
    std::array<Ray, 8 * batch + 8> rays;
    const Index* const from = &seats[first];
    const auto from_seat = [&](std::size_t group, std::size_t i) {
      return Ray{from[group] + steps[i], steps[i]};
    };
    std::size_t count = send(size, from_seat, effect, on_news, rays.data());
    while (count > 0) {
      std::fill_n(&rays[count], 8, Ray{0, 0});  // Into the wall.
      const auto onwards = [&](std::size_t group, std::size_t i) { return rays[group * 8 + i]; };
      count = send((count + 7) / 8, onwards, effect, on_news, rays.data());
    }
  }
}

bool Hall::play(int parity) {
  std::swap(playing_, next_);
  const auto& [fixing, leaving, waking] = playing_;
  for (auto* seats : {&next_.fixing, &next_.leaving, &next_.waking}) seats->clear();
  const Effects& effects = effects_[parity];

  // In this order, counts only fall once they have risen, and no seat wakes beside a fixed one.
  tell(fixing, effects.fixing, [&](Index seat) { next_.leaving.push_back(seat); });
  for (const Index seat : waking) states_[seat] += static_cast<State>(blinking(parity));
  tell(waking, effects.waking, [](Index) {});
  tell(leaving, effects.leaving,
       [&](Index seat) { (is_idle(states_[seat]) ? next_.waking : next_.fixing).push_back(seat); });
  for (const Index seat : waking) {
    if (blinks(states_[seat], parity) && neighbors_in(states_[seat], parity) < crowd_) {
      states_[seat] = occupied_for_good;
      next_.fixing.push_back(seat);
    }
  }
  return !fixing.empty() || !leaving.empty() || !waking.empty();
}

}  // namespace gridfate::crowd
