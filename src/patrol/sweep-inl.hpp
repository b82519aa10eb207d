// Decides for a vector of cells at once whether an obstruction there makes the guard loop.
//
// An obstruction has four *sides*, named after the heading with which she hits it. The lanes whose
// routes would hit a side are a range of numbers (see lanes.hpp), and of the ranges that hold a
// lane's number, the innermost is the side that its route hits first. From each side she turns
// into a known lane beside the cell:
//
//           <-- west          Hitting it heading south she turns west, in the row above;
//       |     [ ]     ^       heading east she turns south, in the column to the left;
//       v           north     and so on.
//     south  east -->
//
// So five look-ups give the side that she hits first, and the side after each side. She loops if
// she has hit a fifth side, as one came twice, or if she misses from a lane whose tree has a cycle.
//
// The numbers and ranges change only at obstacles, so they are kept in arrays one row long.
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>
#include <utility>

#include "grid/words.hpp"
#include "patrol/lanes.hpp"
#include "patrol/sweep.hpp"
#include "support/threads.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfate::HWY_NAMESPACE {
namespace {

// What all the bands of a sweep share.
template <class Number>
struct Survey {
  const Posts& posts;
  const Lanes<Number>& lanes;
  const CellSet& visited;
  Leg first_leg;
};

// The lanes of one heading that pass through the cells of a row.
template <class Number>
struct LaneRows {
  explicit LaneRows(int width) : number(width), joined(width) {}

  Row<Number> number;
  Row<Number> joined;  // The total size of the children that join the lane before the cell.
};

// The four ranges of each cell in a vector.
//
// A look-up gives a *hit*: the lowest signed number, plus how far into the range the route's number
// is, plus the side in the low two bits. So the least hit is the innermost. A miss is 0.
template <class Number>
class Ranges {
 public:
  using Vector = typename Row<Number>::Vector;

  HWY_INLINE Ranges(const std::array<LaneRows<Number>, 4>& lanes, int col) {
    Vector flags = splat<Number>(0);
    for (int side = 0; side < 4; ++side) {
      const Vector joined = lanes[side].joined.at(col);
      to_hit_[side] = splat<Number>(lowest<Number> + side - 4) - lanes[side].number.at(col);
      first_miss_[side] = (joined & splat<Number>(~1)) + splat<Number>(lowest<Number>);
      flags = flags | joined;
    }
    on_cycle_ = hn::ShiftLeft<8 * sizeof(Number) - 1>(flags);
  }

  HWY_INLINE Vector look_up(Vector route) const {
    Vector least = splat<Number>(0);
    for (int side = 0; side < 4; ++side) {
      const Vector hit = route + to_hit_[side];
      least = min_where(hit < first_miss_[side], hit, least);
    }
    return least;
  }

  // Negative for the cells that a cycle passes through.
  HWY_INLINE Vector on_cycle() const { return on_cycle_; }

 private:
  std::array<Vector, 4> to_hit_;
  std::array<Vector, 4> first_miss_;
  Vector on_cycle_;
};

template <class Number>
class Sweeper {
 public:
  explicit Sweeper(const Survey<Number>& survey)
      : survey_(&survey),
        posts_(&survey.posts),
        lanes_(&survey.lanes),
        width_(survey.visited.width()),
        height_(survey.visited.height()),
        here_{LaneRows<Number>(width_), LaneRows<Number>(width_), LaneRows<Number>(width_),
              LaneRows<Number>(width_)},
        east_steps_(width_),
        west_steps_(width_),
        west_above_(width_),
        east_below_(width_),
        south_size_(width_),
        first_leg_(width_) {
    for (int col = 0; col < width_; ++col) start_column(col, col);
  }

  // Every row must be entered, in order.
  void enter_row(int row) {
    for_each_obstacle(row - 1, [&](Post post, int col) HWY_ATTR {
      south().joined[col - 1] += lanes_->size(post - 1, Heading::east);
    });
    for_each_obstacle(row, [&](Post post, int col) HWY_ATTR {
      north().joined[col + 1] -= lanes_->size(post, Heading::west);
      start_column(col, post);
    });
  }

  // Only for the row last entered.
  void decide_row(int row, Word* found) {
    lay_out_row(row);
    mark_first_leg(row, lowest<Number> + static_cast<int>(survey_->first_leg.from.heading));
    const Word* const visited = words(survey_->visited, row);
    constexpr int lanes = Row<Number>::lanes;
    for (int col = 0; col < width_; col += lanes) {
      const Word candidates = (visited[col / 64] >> (col % 64)) & ((Word{1} << lanes) - 1);
      if (candidates != 0) found[col / 64] |= (decide(col, candidates) & candidates) << (col % 64);
    }
    mark_first_leg(row, 0);
  }

 private:
  using Vector = typename Row<Number>::Vector;

  LaneRows<Number>& north() { return here_[0]; }
  LaneRows<Number>& east() { return here_[1]; }
  LaneRows<Number>& south() { return here_[2]; }
  LaneRows<Number>& west() { return here_[3]; }

  template <class Visit>
  HWY_INLINE void for_each_obstacle(int row, Visit visit) const {
    if (row < 0 || row >= height_) return;
    const std::uint16_t* const cols = posts_->col.data();
    for (Post post = posts_->frame[row] + 1, end = posts_->frame[row + 1]; post < end; ++post) {
      visit(post, cols[post]);
    }
  }

  HWY_INLINE void start_column(int col, Post post) {
    north().number[col] = lanes_->number(post, Heading::north);
    north().joined[col] = static_cast<Number>(lanes_->size(post, Heading::north) - 4);
    south().number[col] = lanes_->number(post, Heading::south);
    south().joined[col] = 0;
    south_size_[col] = lanes_->size(post, Heading::south);
  }

  HWY_INLINE std::uint32_t number_step(Post post, Heading heading) const {
    return lanes_->number(post, heading) - lanes_->number(post - 1, heading);
  }

  void lay_out_numbers(Row<Number>& numbers, int row, Heading heading) {
    if (row < 0) return;
    Row<Number>& steps = east_steps_.number;
    for_each_obstacle(
        row, [&](Post post, int col) HWY_ATTR { steps.step(col, number_step(post, heading)); });
    steps.sum_steps(lanes_->number(posts_->frame[row], heading), numbers);
  }

  // The east and west lanes. Their children come from the obstacles in the rows above and below.
  void lay_out_row(int row) {
    if (std::exchange(laid_out_, row) == row - 1) {
      std::swap(east().number, east_below_);
      std::swap(west().number, west_above_);
    } else {
      lay_out_numbers(east().number, row, Heading::east);
      lay_out_numbers(west_above_, row - 1, Heading::west);
    }

    for_each_obstacle(row - 1, [&](Post post, int col) HWY_ATTR {
      east_steps_.joined.step(col + 1, lanes_->size(post, Heading::north));
    });
    for_each_obstacle(row, [&](Post post, int col) HWY_ATTR {
      const std::uint32_t ended = lanes_->children_size(post - 1, Heading::east);
      const std::uint32_t begun = lanes_->children_size(post, Heading::west);
      const std::uint32_t renumbered = number_step(post, Heading::west);
      east_steps_.joined.step(col, 0U - ended);
      west_steps_.joined.step(col, begun);
      west_steps_.number.step(col, renumbered);
    });
    for_each_obstacle(row + 1, [&](Post post, int col) HWY_ATTR {
      const std::uint32_t renumbered = number_step(post, Heading::east);
      west_steps_.joined.step(col, 0U - south_size_[col]);
      east_steps_.number.step(col, renumbered);
    });

    const Post frame = posts_->frame[row];
    const Post frame_below = posts_->frame[std::min(row + 1, height_ - 1)];
    east_steps_.joined.sum_steps(0, east().joined);
    east_steps_.number.sum_steps(lanes_->number(frame_below, Heading::east), east_below_);
    west_steps_.joined.sum_steps(lanes_->children_size(frame, Heading::west), west().joined);
    west_steps_.number.sum_steps(lanes_->number(frame, Heading::west), west().number);
  }

  // A lane's number stands for the route from its end on, so the first leg is a case apart.
  void mark_first_leg(int row, std::uint32_t hit) {
    const Leg& leg = survey_->first_leg;
    const auto [first, last] = std::minmax({leg.from.cell, leg.last()});
    if (row < first.row || row > last.row) return;
    for (int col = first.col; col <= last.col; ++col) first_leg_[col] = static_cast<Number>(hit);
  }

  // A bit for each cell from `col` on: whether it is a loop obstruction.
  HWY_INLINE Word decide(int col, Word candidates) const {
    const Ranges<Number> ranges(here_, col);
    const std::array<Vector, 5> routes{east_below_.at(col), here_[2].number.at(col - 1),
                                       west_above_.at(col), here_[0].number.at(col + 1),
                                       splat<Number>(lanes_->start())};
    std::array<Vector, 5> hits;
    for (int i = 0; i < 5; ++i) hits[i] = ranges.look_up(routes[i]);

    // A route that misses on its way to a cut goes on from there.
    if (const Word cycling = negative_lanes(ranges.on_cycle()) & candidates; cycling != 0) {
      for (int i = 0; i < 5; ++i) {
        const Word again = cycling & ~negative_lanes(hits[i]);
        if (again != 0) hits[i] = or_else(hits[i], ranges.look_up(cuts_of(routes[i], again)));
      }
    }

    // A miss that ends in a cycle is as good as hitting the same side again.
    const Vector last_exiting = splat<Number>((lanes_->first_looping() - 1) ^ lowest<Number>);
    for (int side = 0; side < 4; ++side) {
      const auto loops = (routes[side] ^ splat<Number>(lowest<Number>)) > last_exiting;
      hits[side] = min_where(loops, splat<Number>(side - 4), hits[side]);
    }
    return negative_lanes(after_four_hits(or_else(first_leg_.at(col), hits[4]), hits));
  }

  static HWY_INLINE Vector or_else(Vector hit, Vector other) {
    return hn::IfThenElse(hit < splat<Number>(0), hit, other);
  }

  HWY_INLINE Vector cuts_of(Vector routes, Word which) const {
    std::array<typename Row<Number>::Signed, Row<Number>::lanes> numbers;
    hn::StoreU(routes, typename Row<Number>::Tag{}, numbers.data());
    std::array<Number, Row<Number>::lanes> cuts{};
    for_each_bit(which, 0, [&](int i) { cuts[i] = lanes_->cut_of(numbers[i]); });
    return Row<Number>::load(cuts.data());
  }

  // Negative if she goes from `hit` to four more.
  static HWY_INLINE Vector after_four_hits(Vector hit, const std::array<Vector, 5>& after) {
    Vector all_hit = splat<Number>(-1);
    for (int hop = 0; hop < 4; ++hop) {
      hit = by_bit<1>(hit, by_bit<0>(hit, after[0], after[1]), by_bit<0>(hit, after[2], after[3]));
      all_hit = all_hit & hit;
    }
    return all_hit;
  }

  const Survey<Number>* survey_;
  const Posts* posts_;
  const Lanes<Number>* lanes_;
  int width_;
  int height_;
  std::array<LaneRows<Number>, 4> here_;  // By heading.
  LaneRows<Number> east_steps_;
  LaneRows<Number> west_steps_;
  Row<Number> west_above_;
  Row<Number> east_below_;
  Row<Number> south_size_;
  Row<Number> first_leg_;  // Her first hit, for the cells of her first leg.
  int laid_out_ = -2;
};

template <class Number>
void sweep_band(const Survey<Number>& survey, int top, int bottom, CellSet& found,
                const Execution& execution) {
  Sweeper<Number> sweeper(survey);
  for (int row = 0; row < bottom; ++row) {
    sweeper.enter_row(row);
    if (row < top) continue;
    const Word* const visited = words(survey.visited, row);
    if (std::any_of(visited, visited + stride(found), [](Word word) { return word != 0; })) {
      sweeper.decide_row(row, words(found, row));
    }
    if (row % 64 == 63) report(execution, {"rows swept", row - top, bottom - top});
  }
}

template <class Number>
CellSet sweep_with(const PatrolMap& map, const Posts& posts, const CellSet& visited,
                   const Execution& execution) {
  const Lanes<Number> lanes(map, posts, execution);
  const Survey<Number> survey{posts, lanes, visited, *Route(map).next()};
  CellSet found = empty_like(visited);
  in_bands(thread_count(execution, visited), map.height(), [&](int top, int bottom) {
    const Execution silent;
    sweep_band(survey, top, bottom, found, top == 0 ? execution : silent);
  });
  found.set(map.guard().cell, false);
  return found;
}

}  // namespace
}  // namespace gridfate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
