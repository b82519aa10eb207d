// Every route that a guard could take on a map, as trees whose subtrees are ranges of numbers.
//
// A *lane* is a whole run of floor in a row or column, with a heading. At its end a guard leaves
// the map, or turns into one other lane, its parent. So lanes form trees, each with an exit or a
// cycle at its root. A cycle is cut at one turn, and the *cut* becomes a leaf.
//
// Lanes are numbered in preorder, each lane's children in the order in which a guard on it passes
// the places where they join. So the lanes whose routes come to a cell along a given lane are the
// first so many after that lane's own number:
//
//            #       #                 lane      number    size
//        # > . . c . . . > #           east         4       16     Coming east to c: the 8 numbers
//            ^       ^                 a            8        8     from 8 on, that is, a and its
//            a       b                 b           16        4     child.
//
// Numbers go up in fours, which leaves the sweep two bits for a heading.
//
// Runs are named after their *post*: the obstacle just above or left of them, or else a post of the
// frame, which has one above each column and one before each row. So each post has four lanes, some
// of which may have no cells.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "gridfate/patrol.hpp"
#include "support/buffer.hpp"

namespace gridfate {

using Post = std::uint32_t;

/// Each lane has two slots side by side, its *marks*, and is known by the index of the first.
using Mark = std::size_t;

constexpr Mark lane_of(Post post, Heading heading) {
  return Mark{post} * 8 + static_cast<Mark>(heading) * 2;
}

/// The posts in reading order. The one above column c is post c.
struct Posts {
  explicit Posts(const CellSet& obstacles);

  /// Row r has its post of the frame, frame[r], and then its obstacles, up to frame[r + 1].
  std::vector<Post> frame;
  /// The column of each obstacle.
  std::vector<std::uint16_t> col;
  /// For each word of the map, the last post before it.
  std::vector<Post> before_word;
};

/// `Number` is an unsigned type: 16 bits wide if `fits` allows, for twice the cells in a vector.
template <class Number>
class Lanes {
 public:
  /// Sizes must stay below half of Number's range. 32 bits always do: a tree lies in one connected
  /// piece of floor, and that has fewer than two lanes for each cell of the largest map.
  static bool fits(const Posts& posts) {
    return sizeof(Number) == 4 || posts.col.size() * 20 < 32'000;  // 4 lanes and a cut, times 4.
  }

  Lanes(const PatrolMap& map, const Posts& posts, const Execution& execution);

  Number number(Post post, Heading heading) const { return marks_[lane_of(post, heading)]; }

  /// The size of the lane's subtree; 0 if it has no cells. The size of a lane on a cycle has 1
  /// added. The lane at a cut heads south, and has the size of that one leaf.
  Number size(Post post, Heading heading) const { return marks_[lane_of(post, heading) + 1]; }

  /// The sum of the children's sizes.
  Number children_size(Post post, Heading heading) const {
    return static_cast<Number>(std::max<Number>(size(post, heading), 4) - 4);
  }

  /// The number of the lane that the guard starts on.
  Number start() const { return start_; }

  /// Trees with exits have lower numbers than this, and trees with cycles do not.
  Number first_looping() const { return first_looping_; }

  /// The number of the cut in the tree that has `number`; 0, which no lane has, if there is none.
  Number cut_of(Number number) const {
    return number < first_looping_ ? 0 : cuts_[(number - first_looping_) / 4];
  }

 private:
  // For each lane, its number and its size.
  Buffer<Number> marks_;
  Buffer<Number> cuts_;
  Number start_ = 0;
  Number first_looping_ = 0;
};

}  // namespace gridfate
