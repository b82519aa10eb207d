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
    const std::size_t groups = ((band.end_ - band.first_) / 64 + 1) / Band::group + 1;
    band.playable_.resize(groups * Band::group);
    band.woken_.resize(groups * Band::group);
    band.woken_groups_.resize(groups);
  }
}

void Schedule::admit(Band& band, TileId tile) {
  const int bit = tile - band.first_;
  band.playable_[bit / 64] |= Word{1} << (bit % 64);
  band.admitted_.push_back(tile);
  band.wake(tile);
}

void Schedule::Band::post(TileId first, Word run) {
  strays_.emplace_back(first, run);
}

const std::vector<TileId>& Schedule::Band::take_due() {
  due_.clear();
  stirred_ = 0;
  for (std::size_t i = 0; i < woken_groups_.size(); ++i) {
    if (woken_groups_[i] == 0) continue;
    woken_groups_[i] = 0;
    for (std::size_t word = i * group; word < (i + 1) * group; ++word) {
      for_each_bit(std::exchange(woken_[word], 0) & playable_[word],
                   static_cast<std::ptrdiff_t>(word),
                   [&](int bit) { due_.push_back(first_ + bit); });
    }
  }
  return due_;
}

void Schedule::wake(TileId first, Word run) {
  const auto owner = std::partition_point(bands_.begin(), bands_.end(),
                                          [&](const Band& band) { return band.end_ <= first; });
  owner->wake_run(first, run);
}

void Schedule::wake_all() {
  for (Band& band : bands_) {
    for (const TileId tile : band.admitted_) band.wake(tile);
  }
}

bool Schedule::is_mostly_stirring() const {
  std::size_t admitted = 0;
  std::size_t stirred = 0;
  for (const Band& band : bands_) {
    admitted += band.admitted_.size();
    stirred += band.stirred_;
  }
  return stirred >= many_tiles && 2 * stirred >= admitted;
}

bool Schedule::end_round() {
  bool stirred = false;
  played_ = 0;
  for (Band& band : bands_) {
    stirred |= band.stirred_ > 0;
    played_ += band.due_.size();
    for (const auto& [first, run] : band.strays_) wake(first, run);
    band.strays_.clear();
  }
  return stirred;
}

}  // namespace gridfate
