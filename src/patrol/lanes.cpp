// Numbers the lanes with no recursion, and in place: walking the tours overwrites each link with a
// number. On a large map, stretches.cpp walks the tour of the trees with exits.
#include "patrol/lanes.hpp"

#include <algorithm>
#include <utility>

#include "grid/words.hpp"
#include "patrol/stretches.hpp"
#include "patrol/tours.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

template <class Number>
class Numbering {
 public:
  Numbering(Number* marks, std::size_t posts, const Execution& execution)
      : marks_(marks), size_(posts * 8), execution_(&execution) {}

  // Returns the first number left over.
  Number number_trees_with_exits([[maybe_unused]] int threads) {
    if constexpr (sizeof(Number) == 2) {
      number_marks<false>(0, 0);
    } else {
      next_number_ = number_long_tour(marks_, size_, threads, *execution_);
    }
    return next_number_;
  }

  // Writes to `cuts` the cut's number for each number given out.
  //
  // Every cycle has a south lane. Such a lane's first mark links to its own second or to an east
  // lane, and neither of those is a multiple of 4, as its number will be.
  void number_trees_with_cycles(Number* cuts) {
    for (Mark lane = lane_of(0, Heading::south); lane < size_; lane += 8) {
      if (marks_[lane] % 4 == 0) continue;
      const Number before = next_number_;
      const Number cut = number_cut_tree(south_lane_on_cycle(lane));
      cuts = std::fill_n(cuts, (next_number_ - before) / 4, cut);
    }
  }

 private:
  static Number narrow(std::size_t value) { return static_cast<Number>(value); }

  // Numbers the marks from `first` until `end` comes next. Lanes that were entered before `cut` and
  // are left here have the cut below them: they are the cycle.
  template <bool AfterCut>
  void number_marks(Mark first, Mark end, Number cut = 0) {
    Number* const marks = marks_;
    Mark count = next_number_ / 4;
    Mark mark = first;
    do {
      const Mark next = std::exchange(marks[mark], narrow(count * 4));
      if constexpr (AfterCut)
        marks[mark] = narrow(count * 4 + (marks[mark & ~Mark{1}] < cut ? 1 : 0));
      count += ~mark & 1;  // Only on entering.
      mark = next;
    } while (mark != end);
    const Number number = narrow(count * 4);
    if ((number ^ next_number_) >> 22 != 0) {
      report(*execution_, {"lanes", number / 4, static_cast<std::int64_t>(size_ / 2)});
    }
    next_number_ = number;
  }

  // The root turns up in its own tour, as a child; that place is the cut, whose number it returns.
  Number number_cut_tree(Mark root) {
    number_marks<false>(root, root);
    const Number cut = std::exchange(next_number_, narrow(next_number_ + 4));
    const Mark rest = marks_[leave(root)];
    if (rest != leave(root)) number_marks<true>(rest, leave(root), cut);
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
  std::size_t size_;
  const Execution* execution_;
  Number next_number_ = 4;
};

}  // namespace

Posts::Posts(const CellSet& obstacles)
    : frame(obstacles.height() + 1),
      col(static_cast<std::size_t>(obstacles.width() + obstacles.height() + obstacles.count())),
      before_word(word_count(obstacles)) {
  Post post = obstacles.width();
  for (int row = 0; row < obstacles.height(); ++row) {
    frame[row] = post++;
    for (std::ptrdiff_t i = 0; i < stride(obstacles); ++i) {
      before_word[row * stride(obstacles) + i] = post - 1;
      for_each_bit(words(obstacles, row)[i], i,
                   [&](int column) { col[post++] = static_cast<std::uint16_t>(column); });
    }
  }
  frame.back() = post;
}

template <class Number>
Lanes<Number>::Lanes(const PatrolMap& map, const Posts& posts, const Execution& execution)
    : marks_(posts.col.size() * 8), cuts_(posts.col.size() * 5) {
  const Mark start = link_tours(map, posts, marks_.data(), execution);
  Numbering<Number> numbering(marks_.data(), posts.col.size(), execution);
  first_looping_ = numbering.number_trees_with_exits(thread_count(execution, map.obstacles()));
  numbering.number_trees_with_cycles(cuts_.data());
  start_ = marks_[start];
  Number* const marks = marks_.data();
  for (Mark lane = 0, end = posts.col.size() * 8; lane < end; lane += 2) {
    marks[lane + 1] -= marks[lane];
  }
}

template class Lanes<std::uint16_t>;
template class Lanes<std::uint32_t>;

}  // namespace gridfate
