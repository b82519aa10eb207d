#include "seats/schedule.hpp"

#include <algorithm>

namespace gridfate {

Schedule::Schedule(int rows, int cols, int threads)
    : rows_(rows), cols_(cols), team_(std::min(threads, rows)), bands_(team_.size()) {
  for (int index = 0; index < bands(); ++index) {
    Band& band = bands_[index];
    band.index = index;
    band.top = rows * index / bands();
    band.bottom = rows * (index + 1) / bands();
    band.pitch_ = pitch();
    band.first_ = band.top == 0 ? 0 : tile_at(band.top, -1);
    band.end_ = band.bottom == rows ? size() : tile_at(band.bottom, -1);
    const int words = (band.end_ - band.first_) / 64 + 2;
    band.playable_.resize(words);
    band.woken_.resize(words);
    band.woken_words_.resize(words / 64 + 1);
  }
}

void Schedule::admit(Band& band, TileId tile) {
  const int bit = tile - band.first_;
  band.playable_[bit / 64] |= Word{1} << (bit % 64);
  band.wake(tile);
}

const std::vector<TileId>& Schedule::Band::take_due() {
  due_.clear();
  stirred_ = false;
  for (std::size_t i = 0; i < woken_words_.size(); ++i) {
    for_each_bit(std::exchange(woken_words_[i], 0), static_cast<std::ptrdiff_t>(i), [&](int word) {
      for_each_bit(std::exchange(woken_[word], 0) & playable_[word], word,
                   [&](int bit) { due_.push_back(first_ + bit); });
    });
  }
  return due_;
}

void Schedule::wake(TileId first, Word run) {
  const auto owner = std::partition_point(bands_.begin(), bands_.end(),
                                          [&](const Band& band) { return band.end_ <= first; });
  owner->wake_run(first, run);
}

bool Schedule::end_round() {
  constexpr std::size_t tiles_worth_sharing = 32;
  bool stirred = false;
  std::size_t played = 0;
  for (Band& band : bands_) {
    stirred |= band.stirred_;
    played += band.due_.size();
    for (const auto& [first, run] : band.strays_) wake(first, run);
    band.strays_.clear();
  }
  is_busy_ = played >= tiles_worth_sharing;
  return stirred;
}

}  // namespace gridfate
