// Numbers the lanes with no recursion, and in no more memory than the result takes: one walk along
// the tours overwrites each link with a number.
#include "patrol/lanes.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "grid/words.hpp"
#include "patrol/tours.hpp"
#include "support/threads.hpp"

namespace gridfate {
namespace {

template <class Number>
class Numbering {
 public:
  Numbering(Number* marks, std::vector<std::uint8_t> done, const Execution& execution)
      : marks_(marks), execution_(&execution), done_(std::move(done)) {}

  // Returns the first number left over.
  Number number_trees_with_exits(const std::vector<Mark>& exits) {
    for (const Mark root : exits) number_tree(root);
    return next_number_;
  }

  // Writes to `cuts` the cut's number for each number given out.
  void number_trees_with_cycles(Number* cuts) {
    const std::uint8_t* const first = done_.data();
    for (std::size_t from = 0;
         const void* found = std::memchr(first + from, 0, done_.size() - from);) {
      from = static_cast<const std::uint8_t*>(found) - first;
      const Number before = next_number_;
      const Number cut = number_cut_tree(south_lane_on_cycle(from * 2));
      cuts = std::fill_n(cuts, (next_number_ - before) / 4, cut);
    }
  }

 private:
  static Number narrow(std::size_t value) { return static_cast<Number>(value); }

  // Numbers the marks from `first` up to `end`. Lanes that were entered before `cut` and are left
  // in this stretch have the cut below them: they are the cycle.
  template <bool AfterCut>
  void number_stretch(Mark first, Mark end, Number cut = 0) {
    Number* const marks = marks_;
    std::uint8_t* const done = done_.data();
    Number number = next_number_;
    for (Mark mark = first; mark != end;) {
      // The lane's sibling or parent will be wanted after its children.
      if constexpr (sizeof(Number) > 2)
        __builtin_prefetch(&marks[is_leave(mark) ? mark : marks[leave(mark)]]);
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
  const Execution* execution_;
  std::vector<std::uint8_t> done_;  // For each lane, whether its marks are numbers yet.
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
    : marks_(posts.col.size() * 8), cuts_(posts.col.size() * 5) {
  Tours tours = link_tours(map, posts, marks_.data(), execution);
  Numbering<Number> numbering(marks_.data(), std::move(tours.done), execution);
  first_looping_ = numbering.number_trees_with_exits(tours.exits);
  numbering.number_trees_with_cycles(cuts_.data());
  start_ = marks_[tours.start];
}

template class Lanes<std::uint16_t>;
template class Lanes<std::uint32_t>;

}  // namespace gridfate
