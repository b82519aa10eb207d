// A hall in which seats see across floor, under any rule. Every round is played in full.
//
// What a cell sees is carried across the floor, as a *beam*:
//
//     cells            # . . L . # . L
//     occupied         1 0 0 0 0 1 0 0
//     seen to the west 0 1 1 1 0 0 1 1     = the cell before is a seat ? its bit : what it saw
//
// Three beams fall from the top and three rise from the bottom. Up to the middle they note what
// each cell sees. From there on they meet the others' notes, and the round can be decided. So the
// two halves are work for two threads.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/words.hpp"
#include "seats/formula.hpp"
#include "seats/hall.hpp"
#include "support/buffer.hpp"
#include "support/team.hpp"

namespace gridfate {

/// The rows from `first` up or down to `end`, which is not one of them, and the beams that enter.
/// Each row of a plane is `length` words, a whole number of vectors.
struct BeamPass {
  int first, end, step;
  std::ptrdiff_t length;
  const Word* seats;
  const Word* now;
  Word* notes;  ///< Two rows for each: the digits of how many of three are occupied.
  Word* beams;  ///< See `beam_words`.
};

/// Three beams, each with a vector of zeros on both sides, for even rows and again for odd ones.
constexpr std::ptrdiff_t beam_words(std::ptrdiff_t length) {
  return 6 * (length + widest_vector_words) + widest_vector_words;
}

struct BeamKernels {
  std::ptrdiff_t vector_words;
  void (*note)(const BeamPass& pass);
  /// Returns whether any of the rows differs from what `next` held.
  bool (*decide)(const BeamPass& pass, const Formula& formula, Word* next);
  Word (*hash)(const Word* first, std::ptrdiff_t size);
};

const BeamKernels& beam_kernels();

class BeamHall {
 public:
  BeamHall(const SeatMap& start, const Seating& seating, int threads);

  // See hall.hpp for these.
  bool play();
  void write(Age age, CellSet& occupied) const;
  std::uint64_t fingerprint() const;

 private:
  struct alignas(128) Half {
    int top, bottom;
    Buffer<Word> beams;  // Those that set out from this half's edge.
    bool stirred = false;
    Word hash = 0;
  };

  Buffer<Word> to_plane(const CellSet& cells) const;
  void hash(Half& half, int plane);

  int height_;
  std::ptrdiff_t length_;
  Formula formula_;
  const BeamKernels* kernels_ = &beam_kernels();
  Team team_;
  Buffer<Word> seats_;
  std::array<Buffer<Word>, 2> planes_;  // The occupied seats.
  int now_ = 0;                         // The plane of the latest round.
  Buffer<Word> notes_;
  std::array<Half, 2> halves_;
};

}  // namespace gridfate
