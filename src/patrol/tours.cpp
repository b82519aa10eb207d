// One pass over the obstacles splices each lane into its parent's tour.
#include "patrol/tours.hpp"

#include <bit>
#include <utility>
#include <vector>

#include "grid/words.hpp"
#include "simd/dispatch.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

// Finds the post of the run that a cell of one row is in, by counting the obstacles before it.
class RowIndex {
 public:
  // The row may be just off the map.
  RowIndex(const Posts& posts, const CellSet& obstacles, int row)
      : bits_(words(obstacles, row)),
        before_(row >= 0 && row < obstacles.height() ? &posts.before_word[row * stride(obstacles)]
                                                     : nullptr) {}

  bool is_floor(unsigned col) const { return before_ && up_to(col) >> 63 == 0; }
  Post post_of(unsigned col) const { return before_[col / 64] + std::popcount(up_to(col)); }

 private:
  Word up_to(unsigned col) const { return bits_[col / 64] << (~col % 64); }

  const Word* bits_;
  const Post* before_;
};

template <class Number>
class Linker {
 public:
  Linker(const CellSet& obstacles, const Posts& posts, Number* marks)
      : obstacles_(&obstacles),
        posts_(&posts),
        marks_(marks),
        above_(obstacles.width()),
        south_tail_(obstacles.width()) {}

  Mark link(Guard guard, const Execution& execution) {
    Mark start = 0;
    const int height = obstacles_->height();
    start_tours(0, posts_->frame[1]);
    for (Post col = 0; col < above_.size(); ++col) {
      above_[col] = col;
      south_tail_[col] = narrow(lane_of(col, Heading::south));
      add_frame_post(col, Heading::north);
    }
    for (int row = 0; row < height; ++row) {
      if (row + 1 < height) start_tours(posts_->frame[row + 1], posts_->frame[row + 2]);
      add_frame_post(posts_->frame[row], Heading::west);
      link_row(row);
      add_exit(lane_of(posts_->frame[row + 1] - 1, Heading::east));
      if (row == guard.cell.row) start = lane_in_latest_row(guard);
      if (row % 256 == 255) report(execution, {"rows linked", row, height});
    }
    for (const Post post : above_) add_exit(lane_of(post, Heading::south));
    add_exit(0);
    return start;
  }

 private:
  static Number narrow(Mark mark) { return static_cast<Number>(mark); }

  // Until it has children, a lane is left as soon as it is entered.
  void start_tours(Post first, Post end) {
    Number* const marks = marks_ + lane_of(first, Heading::north);
    Number mark = narrow(lane_of(first, Heading::north));
    for (std::size_t i = 0, size = std::size_t{end - first} * 8; i < size; ++i, ++mark) {
      marks[i] = mark | 1;
    }
  }

  void add_exit(Mark lane) { marks_[leave(std::exchange(last_exit_, lane))] = narrow(lane); }

  // A post of the frame has one run, and so two lanes with no cells.
  void add_frame_post(Post post, Heading outwards) {
    add_exit(lane_of(post, outwards));
    drop(lane_of(post, turn_right(outwards)));
    drop(lane_of(post, turn_right(turn_right(turn_right(outwards)))));
  }

  Mark lane_in_latest_row(Guard guard) const {
    const auto [row, col] = guard.cell;
    const bool in_column = guard.heading == Heading::north || guard.heading == Heading::south;
    return lane_of(in_column ? above_[col] : RowIndex(*posts_, *obstacles_, row).post_of(col),
                   guard.heading);
  }

  // Puts `child` in a tour, just after `mark`.
  void splice(Mark mark, Mark child) {
    marks_[leave(child)] = std::exchange(marks_[mark], narrow(child));
  }

  // For a lane with no cells.
  void drop(Mark lane) { marks_[lane] = marks_[leave(lane)] = 0; }

  // Four lanes end at each obstacle. Reading order meets the children of south and east lanes in
  // the right order, so they go last; those of north and west lanes go first.
  void link_row(int row) {
    const unsigned width = obstacles_->width();
    const std::uint16_t* const cols = posts_->col.data();
    const RowIndex over(*posts_, *obstacles_, row - 1);
    const RowIndex under(*posts_, *obstacles_, row + 1);
    Mark east_lane = 0;
    Mark east_tail = 0;
    unsigned run_start = 0;

    for (Post post = posts_->frame[row] + 1, end = posts_->frame[row + 1]; post < end; ++post) {
      const unsigned col = cols[post];

      if (const Mark south = lane_of(above_[col], Heading::south); over.is_floor(col)) {
        splice(lane_of(over.post_of(col), Heading::west), south);
      } else {
        drop(south);
      }
      if (const Mark north = lane_of(post, Heading::north); under.is_floor(col)) {
        const Mark parent = lane_of(under.post_of(col), Heading::east);
        splice(std::exchange(east_lane, parent) == parent ? east_tail : parent, north);
        east_tail = leave(north);
      } else {
        drop(north);
      }
      if (const Mark east = lane_of(post - 1, Heading::east);
          std::exchange(run_start, col + 1) < col) {
        splice(std::exchange(south_tail_[col - 1], narrow(leave(east))), east);
      } else {
        drop(east);
      }
      if (const Mark west = lane_of(post, Heading::west);
          col + 1 < (post + 1 < end ? cols[post + 1] : width)) {
        splice(lane_of(above_[col + 1], Heading::north), west);
      } else {
        drop(west);
      }
      above_[col] = post;
      south_tail_[col] = narrow(lane_of(post, Heading::south));
    }
  }

  const CellSet* obstacles_;
  const Posts* posts_;
  Number* marks_;
  Mark last_exit_ = 0;
  std::vector<Post> above_;         // For each column, the latest post.
  std::vector<Number> south_tail_;  // For each column, where its south lane's next child goes.
};

#ifdef __x86_64__
// The same, with the instructions for counting and shifting bits that come with AVX2.
template <class Number>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] Mark link_quickly(Linker<Number>& linker,
                                                                   Guard guard,
                                                                   const Execution& execution) {
  return linker.link(guard, execution);
}
#endif

}  // namespace

template <class Number>
Mark link_tours(const PatrolMap& map, const Posts& posts, Number* marks,
                const Execution& execution) {
  Linker<Number> linker(map.obstacles(), posts, marks);
#ifdef __x86_64__
  if (simd::chosen_kernel() != simd::Kernel::portable) {
    return link_quickly(linker, map.guard(), execution);
  }
#endif
  return linker.link(map.guard(), execution);
}

template Mark link_tours(const PatrolMap&, const Posts&, std::uint16_t*, const Execution&);
template Mark link_tours(const PatrolMap&, const Posts&, std::uint32_t*, const Execution&);

}  // namespace gridfate
