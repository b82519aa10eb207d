// The film of a patrol. Frame n has the guard's first n steps drawn in, and one more frame ends the
// film with her fate and the loop obstructions. Going forwards adds steps to the frame; going back
// wipes it and walks again, which costs less than remembering the route of a large map would.
#include <algorithm>
#include <utility>

#include "grid/words.hpp"
#include "render/film.hpp"

namespace gridfate::render {
namespace {

// Shorter legs get no arrowhead, as it would crowd their corners.
constexpr int shortest_leg_with_arrow = 2;

class PatrolFilm final : public Film {
 public:
  PatrolFilm(PatrolMap map, const PatrolResult& result, PatrolMarks marks)
      : map_(std::move(map)),
        marks_(std::move(marks)),
        loops_(result.fate == PatrolFate::loops),
        steps_(result.steps),
        steps_to_loop_(result.steps - result.loop_steps),
        end_(result.end),
        route_(map_),
        frame_(map_.width(), map_.height()) {
    rewind();
  }

  std::int64_t last() const override { return steps_ + 1; }

  const Frame& seek(std::int64_t index) override {
    index = std::clamp<std::int64_t>(index, 0, last());
    if (index < index_) rewind();
    while (frame_.time < std::min(index, steps_)) step();
    if (index == last() && index_ != last()) finish();
    index_ = index;
    return frame_;
  }

 private:
  void rewind() {
    std::fill(frame_.tiles().begin(), frame_.tiles().end(), Tile{});
    for_each_cell(map_.obstacles(), [&](Cell cell) { frame_[cell].tone = Tone::obstacle; });
    if (marks_.added) frame_[*marks_.added].tone = Tone::added;
    frame_[map_.guard().cell].tone = Tone::start;
    frame_.guard = map_.guard();
    frame_.time = 0;
    route_ = Route(map_);
    leg_ = {};
    walked_ = 0;
  }

  void step() {
    while (walked_ == leg_.steps) {
      leg_ = route_.next().value();
      walked_ = 0;
    }
    const Heading heading = leg_.from.heading;
    trace(leg_.from.ahead(walked_), heading);
    const Cell cell = leg_.from.ahead(++walked_);
    trace(cell, turn_right(turn_right(heading)));
    if (leg_.steps >= shortest_leg_with_arrow && walked_ == leg_.steps / 2 &&
        frame_[cell].tone != Tone::start) {
      frame_[cell].arrow = bit_of(heading) & 0xfU;
    }
    frame_.guard = {cell, heading};
    ++frame_.time;
  }

  // Draws the route from the middle of `cell` to one of its sides.
  void trace(Cell cell, Heading side) {
    Tile& tile = frame_[cell];
    tile.links = (tile.links | bit_of(side)) & 0xfU;
    if (tile.tone == Tone::start) return;
    if (loops_) {
      tile.tone = frame_.time < steps_to_loop_ ? Tone::approach : Tone::loop;
    } else {
      tile.tone = ramp(frame_.time, steps_);
    }
  }

  void finish() {
    frame_.guard = end_;
    if (!loops_) trace(end_.cell, end_.heading);
    if (!marks_.loop_obstructions) return;
    for_each_cell(*marks_.loop_obstructions, [&](Cell cell) {
      frame_[cell].tone = Tone::obstruction;
      frame_[cell].arrow = 0;
    });
  }

  PatrolMap map_;
  PatrolMarks marks_;
  bool loops_;
  std::int64_t steps_;
  std::int64_t steps_to_loop_;
  Guard end_;

  Route route_;
  Leg leg_;
  int walked_ = 0;  // Her steps along `leg_`.
  std::int64_t index_ = 0;
  Frame frame_;
};

}  // namespace

std::unique_ptr<Film> film_of(PatrolMap map, const PatrolResult& result, PatrolMarks marks) {
  return std::make_unique<PatrolFilm>(std::move(map), result, std::move(marks));
}

}  // namespace gridfate::render
