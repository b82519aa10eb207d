// A hall in which seats see across floor, under a crowd rule. A seat stirs only a few times in such
// a run, so it can afford to tell its far neighbours one by one. strip.hpp has the layout of the
// tiles, and schedule.hpp says when they sleep.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "grid/sight_lines.hpp"
#include "seats/hall.hpp"
#include "seats/strip.hpp"
#include "support/buffer.hpp"

namespace gridfate {

class StripHall {
 public:
  StripHall(const SeatMap& start, const Seating& seating, int threads);

  // See hall.hpp for these.
  bool play(const Timing* timing = nullptr);
  void write(Age age, CellSet& occupied) const;

 private:
  // That a seat has filled or emptied. It sets out from that seat, and then goes to the next in its
  // direction, which is twice a slope of SightLines, plus 1 for backwards.
  struct News {
    Cell seat;
    std::uint8_t direction;
    bool filled;
    bool arrived = false;
  };

  // News is handled in batches, so that the waits for memory overlap.
  struct alignas(128) Mailbag {
    std::vector<News> unsent;
    std::vector<News> for_other_bands;
  };

  // In the even rounds of peeling, those who are seated stay, and one is as good as many.
  bool only_notices(int plane) const { return is_peeling_ && plane == 0; }

  // Where a row of a strip is in a plane. Both may be in the margin.
  std::ptrdiff_t word_at(int row, int strip) const {
    return (strip + 1) * pitch_ + row + widest_vector_words;
  }

  void lay_out(Schedule::Band& band, const SeatMap& start);
  bool set_up_tile(Schedule::Band& band, int row, int strip);
  void discount_edges(const CellSet& seats);
  void announce_start(int plane);
  void prefetch_tile(const StripRound& round, TileId id) const;
  void play_tiles(Schedule::Band& band, const std::vector<TileId>& tiles, const Timing* timing);
  void announce(Schedule::Band& band, int row, int strip, Word seats, int plane);
  void send(Schedule::Band& band, int plane);
  TileId deliver(const News& news, int plane);
  void deliver_mail(int plane);

  int width_;
  int height_;
  int crowd_;
  // From an empty start every seat fills, so round 1 and its far counts are laid out in bulk.
  bool is_a_round_ahead_;
  bool is_peeling_;                    // If so, a seat that stops blinking is decided.
  std::array<PlayStrip*, 2> kernels_;  // By the plane that they write.
  Schedule schedule_;
  std::ptrdiff_t pitch_;
  Buffer<Word> floor_;
  std::array<Buffer<Word>, 2> planes_;  // The occupied seats.
  int now_ = 0;                         // The plane of the latest round.
  Buffer<StripTile> tiles_;
  std::vector<std::ptrdiff_t> first_words_;         // By tile.
  std::array<std::optional<SightLines>, 4> lines_;  // Only if a seat is far-sighted.
  std::vector<Mailbag> mailbags_;                   // By band.
};

}  // namespace gridfate
