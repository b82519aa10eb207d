#include "seats/beam_hall.hpp"

#include <algorithm>

#include "support/mix.hpp"

namespace gridfate {

BeamHall::BeamHall(const SeatMap& start, const Seating& seating, int threads)
    : height_(start.height()),
      length_(((start.width() - 1) / 64 / beam_kernels().vector_words + 1) *
              beam_kernels().vector_words),
      formula_(seating.rule, 0),
      team_(std::min(threads, 2)),
      seats_(to_plane(start.seats())),
      planes_{to_plane(start.occupied()), to_plane(start.occupied())},
      notes_(2 * length_ * height_),
      halves_{Half{0, height_ / 2, Buffer<Word>(beam_words(length_))},
              Half{height_ / 2, height_, Buffer<Word>(beam_words(length_))}} {
  for (Half& half : halves_) hash(half, now_);
}

Buffer<Word> BeamHall::to_plane(const CellSet& cells) const {
  Buffer<Word> plane(length_ * height_);
  std::fill_n(plane.data(), length_ * height_, 0);
  for (int row = 0; row < height_; ++row) {
    std::copy_n(words(cells, row), std::min(stride(cells), length_), &plane[row * length_]);
  }
  return plane;
}

void BeamHall::write(Age age, CellSet& occupied) const {
  const Buffer<Word>& plane = planes_[age == Age::now ? now_ : 1 - now_];
  for (int row = 0; row < height_; ++row) {
    std::copy_n(&plane[row * length_], std::min(stride(occupied), length_), words(occupied, row));
  }
}

void BeamHall::hash(Half& half, int plane) {
  half.hash =
      kernels_->hash(&planes_[plane][half.top * length_], (half.bottom - half.top) * length_);
}

std::uint64_t BeamHall::fingerprint() const {
  return mix(halves_[0].hash) + halves_[1].hash;
}

bool BeamHall::play() {
  // The beams from half 0 fall, and those from half 1 rise.
  const auto pass = [&](const Half& half, int from) {
    return BeamPass{from == 0 ? half.top : half.bottom - 1,
                    from == 0 ? half.bottom : half.top - 1,
                    from == 0 ? 1 : -1,
                    length_,
                    seats_.data(),
                    planes_[now_].data(),
                    notes_.data(),
                    halves_[from].beams.data()};
  };
  const auto in_halves = [&](const auto& work) {
    team_.run([&](int share) {
      for (int side = share; side < 2; side += team_.size()) work(halves_[side], side);
    });
  };
  in_halves([&](Half& half, int side) {
    std::fill_n(half.beams.data(), beam_words(length_), 0);
    kernels_->note(pass(half, side));
  });
  in_halves([&](Half& half, int side) {
    half.stirred = kernels_->decide(pass(half, 1 - side), formula_, planes_[1 - now_].data());
    hash(half, 1 - now_);
  });
  now_ = 1 - now_;
  return halves_[0].stirred || halves_[1].stirred;
}

}  // namespace gridfate
