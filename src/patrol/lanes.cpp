// Numbers the lanes with no recursion, and in no more memory than the result takes.
//
// Each lane has two marks, `enter` and `leave`. At first they are the links of a list that tours
// the lane's tree depth first:
//
//     enter(lane) -> enter(child) -> ... -> leave(child) -> enter(next child) ... -> leave(lane)
//
// One pass over the obstacles splices each lane into its parent's list. One walk along the lists
// then overwrites each link with a number.
#include "patrol/lanes.hpp"

#include <cstring>
#include <numeric>
#include <utility>

#include "grid/words.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

using Mark = std::size_t;  // An index of the marks. A lane is known by its `enter`.

constexpr Mark leave(Mark lane) {
  return lane | 1;
}
constexpr bool is_leave(Mark mark) {
  return (mark & 1) != 0;
}
constexpr Heading heading_of(Mark mark) {
  return static_cast<Heading>(mark / 2 % 4);
}

template <class Number>
class Numbering {
 public:
  Numbering(Number* marks, const CellSet& obstacles, const Posts& posts, const Execution& execution)
      : marks_(marks),
        obstacles_(&obstacles),
        posts_(&posts),
        execution_(&execution),
        done_(posts.col.size() * 4),
        above_(obstacles.width()),
        south_tail_(obstacles.width()),
        in_row_above_(stride(obstacles)),
        in_row_below_(stride(obstacles)) {
    for (Mark mark = 0; mark < done_.size() * 2; ++mark) marks[mark] = narrow(leave(mark));
    for (Post col = 0; col < above_.size(); ++col) {
      above_[col] = col;
      south_tail_[col] = narrow(lane(col, Heading::south));
    }
  }

  // Links all the trees, and returns the lane that `guard` is on.
  Mark link(Guard guard) {
    Mark start = 0;
    for (int row = 0; row < obstacles_->height(); ++row) {
      link_row(row);
      if (row == guard.cell.row) start = lane_of(guard);
      if (row % 256 == 255) report(*execution_, {"rows linked", row, obstacles_->height()});
    }
    return start;
  }

  // Returns the first number left over.
  Number number_trees_with_exits() {
    for (Post col = 0; col < above_.size(); ++col) {
      number_tree(lane(col, Heading::north));
      number_tree(lane(above_[col], Heading::south));
      drop(lane(col, Heading::east));
      drop(lane(col, Heading::west));
    }
    for (int row = 0; row < obstacles_->height(); ++row) {
      const Post frame = posts_->frame[row];
      number_tree(lane(frame, Heading::west));
      number_tree(lane(posts_->frame[row + 1] - 1, Heading::east));
      drop(lane(frame, Heading::north));
      drop(lane(frame, Heading::south));
    }
    return next_number_;
  }

  // Returns the cut's number for each number given out.
  std::vector<Number> number_trees_with_cycles() {
    std::vector<Number> cuts;
    cuts.reserve(done_.size() + done_.size() / 4 - next_number_ / 4);
    const Number first = next_number_;
    const std::uint8_t* const done = done_.data();
    for (const std::uint8_t* at = done;
         (at = static_cast<const std::uint8_t*>(std::memchr(at, 0, done_.size() - (at - done))));) {
      const Number cut = number_cut_tree(south_lane_on_cycle((at - done) * 2));
      cuts.resize((next_number_ - first) / 4, cut);
    }
    return cuts;
  }

 private:
  static Number narrow(std::size_t value) { return static_cast<Number>(value); }
  static Mark lane(Post post, Heading heading) { return Lanes<Number>::first_mark(post, heading); }

  // Finds the posts of the runs in one row, for columns that never decrease.
  class RowCursor {
   public:
    RowCursor(const Posts& posts, const CellSet& obstacles, int row, std::vector<Post>& before)
        : bits_(words(obstacles, row)), before_(before.data()) {
      if (row < 0 || row == obstacles.height()) return;
      Post post = posts.frame[row];
      for (std::size_t i = 0; i < before.size(); ++i) {
        before[i] = std::exchange(post, post + std::popcount(bits_[i]));
      }
    }

    bool is_floor(int col) const { return !bit_at(bits_, col); }
    Post post_of(int col) const {
      return before_[col / 64] + std::popcount(bits_[col / 64] << (63 - col % 64));
    }

   private:
    const Word* bits_;
    const Post* before_;
  };

  // Only called once the guard's row is linked.
  Mark lane_of(Guard guard) {
    const auto [row, col] = guard.cell;
    if (guard.heading == Heading::north || guard.heading == Heading::south) {
      return lane(above_[col], guard.heading);
    }
    return lane(RowCursor(*posts_, *obstacles_, row, in_row_above_).post_of(col), guard.heading);
  }

  // Puts `child` in a tour, just after `mark`.
  void splice(Mark mark, Mark child) {
    marks_[leave(child)] = std::exchange(marks_[mark], narrow(child));
  }

  // For a lane with no cells.
  void drop(Mark lane) {
    marks_[lane] = marks_[leave(lane)] = 0;
    done_[lane / 2] = 1;
  }

  // Four lanes end at each obstacle. Reading order meets the children of south and east lanes in
  // the right order, so they go last; those of north and west lanes go first.
  void link_row(int row) {
    const int last_col = obstacles_->width() - 1;
    const Word* const here = words(*obstacles_, row);
    const RowCursor over(*posts_, *obstacles_, row - 1, in_row_above_);
    const RowCursor under(*posts_, *obstacles_, row + 1, in_row_below_);
    const bool has_over = row > 0;
    const bool has_under = row + 1 < obstacles_->height();
    Mark east_lane = 0;
    Mark east_tail = 0;

    for (Post post = posts_->frame[row] + 1, end = posts_->frame[row + 1]; post < end; ++post) {
      const int col = posts_->col[post];

      if (const Mark south = lane(above_[col], Heading::south); has_over && over.is_floor(col)) {
        splice(lane(over.post_of(col), Heading::west), south);
      } else {
        drop(south);
      }
      if (const Mark north = lane(post, Heading::north); has_under && under.is_floor(col)) {
        const Mark parent = lane(under.post_of(col), Heading::east);
        splice(std::exchange(east_lane, parent) == parent ? east_tail : parent, north);
        east_tail = leave(north);
      } else {
        drop(north);
      }
      if (const Mark east = lane(post - 1, Heading::east); col > 0 && !bit_at(here, col - 1)) {
        splice(std::exchange(south_tail_[col - 1], narrow(leave(east))), east);
      } else {
        drop(east);
      }
      if (const Mark west = lane(post, Heading::west); col < last_col && !bit_at(here, col + 1)) {
        splice(lane(above_[col + 1], Heading::north), west);
      } else {
        drop(west);
      }
      above_[col] = post;
      south_tail_[col] = narrow(lane(post, Heading::south));
    }
  }

  // Numbers the marks from `first` up to `end`. Lanes that were entered before `cut` and are left
  // in this stretch have the cut below them: they are the cycle.
  template <bool AfterCut>
  void number_stretch(Mark first, Mark end, Number cut = 0) {
    Number* const marks = marks_;
    std::uint8_t* const done = done_.data();
    Number number = next_number_;
    for (Mark mark = first; mark != end;) {
      const Mark next = std::exchange(marks[mark], number);
      if constexpr (AfterCut) marks[mark] = narrow(number + (marks[mark & ~Mark{1}] < cut ? 1 : 0));
      done[mark / 2] = 1;
      number = narrow(number + (is_leave(mark) ? 0 : 4));
      mark = next;
    }
    if ((number ^ next_number_) >> 22 != 0) {
      report(*execution_, {"lanes", number / 4, static_cast<std::int64_t>(done_.size())});
    }
    next_number_ = number;
  }

  void number_tree(Mark root) {
    number_stretch<false>(root, leave(root));
    marks_[leave(root)] = next_number_;
  }

  // The root turns up in its own tour, as a child; that place is the cut, whose number it returns.
  Number number_cut_tree(Mark root) {
    const Mark first_child = marks_[root];
    number_stretch<false>(root, first_child);
    number_stretch<false>(first_child, root);
    const Number cut = std::exchange(next_number_, narrow(next_number_ + 4));
    number_stretch<true>(marks_[leave(root)], leave(root), cut);
    marks_[leave(root)] = narrow(marks_[root] + 4 + 1);
    return cut;
  }

  // After a lane's `leave` comes a later sibling's `enter` or the parent's `leave`, so following
  // those links climbs the tree, and ends by going round its cycle. The loop test is Brent's.
  Mark south_lane_on_cycle(Mark lane) const {
    Mark mark = leave(lane);
    Mark remembered = 0;
    for (std::size_t climbed = 1, patience = 8; mark != remembered; ++climbed) {
      if (climbed == patience) {
        remembered = mark;
        patience *= 2;
      }
      mark = leave(marks_[mark]);
    }
    do {
      mark = marks_[leave(mark)];
    } while (!is_leave(mark) || heading_of(mark) != Heading::south);
    return mark - 1;
  }

  Number* marks_;
  const CellSet* obstacles_;
  const Posts* posts_;
  const Execution* execution_;
  std::vector<std::uint8_t> done_;  // For each lane, whether its marks are numbers yet.
  std::vector<Post> above_;         // For each column, the latest post.
  std::vector<Number> south_tail_;  // For each column, where its south lane's next child goes.
  std::vector<Post> in_row_above_, in_row_below_;  // The cursors' storage.
  Number next_number_ = 4;
};

}  // namespace

Posts::Posts(const CellSet& obstacles)
    : frame(obstacles.height() + 1),
      col(static_cast<std::size_t>(obstacles.width() + obstacles.height() + obstacles.count())) {
  Post post = obstacles.width();
  for (int row = 0; row < obstacles.height(); ++row) {
    frame[row] = post++;
    for (std::ptrdiff_t i = 0; i < stride(obstacles); ++i) {
      for_each_bit(words(obstacles, row)[i], i,
                   [&](int column) { col[post++] = static_cast<std::uint16_t>(column); });
    }
  }
  frame.back() = post;
}

template <class Number>
Lanes<Number>::Lanes(const PatrolMap& map, const Posts& posts, const Execution& execution)
    : marks_(new Number[posts.col.size() * 8]) {
  Numbering<Number> numbering(marks_.get(), map.obstacles(), posts, execution);
  const Mark start = numbering.link(map.guard());
  first_looping_ = numbering.number_trees_with_exits();
  cuts_ = numbering.number_trees_with_cycles();
  start_ = marks_[start];
}

template class Lanes<std::uint16_t>;
template class Lanes<std::uint32_t>;

}  // namespace gridfate
