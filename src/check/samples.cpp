#include "check/samples.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <utility>

#include "mistakes/catalogue.hpp"

namespace gridfate::diagnose {
namespace {

struct ShapeWords {
  std::string_view id;
  std::string_view phrase;
};

// In the order of the enumerators.
constexpr std::array<ShapeWords, 6> shape_words{{
    {"usual", "a map like a real input"},
    {"oblong-lab", "a lab that is not square"},
    {"square-hall", "a square hall"},
    {"other-heading", "a guard who does not start facing up"},
    {"looping-guard", "a guard who never leaves"},
    {"occupied-start", "seats that start occupied"},
}};

bool any_mistake_hangs(const Map& map) {
  const auto mistakes = catalogue(puzzle_of(map));
  return std::any_of(mistakes.begin(), mistakes.end(), [&](const Mistake& mistake) {
    const auto hangs_in = [&](int part) {
      const auto outcome = model_of(map)->run(mistake.forms.front(), part);
      return !outcome || outcome->ending == Ending::hangs || outcome->may_hang;
    };
    return hangs_in(1) || hangs_in(2);
  });
}

}  // namespace

std::optional<Shape> shape_of(const Map& map) {
  const bool square = size_of(map).width == size_of(map).height;
  if (const auto* lab = std::get_if<PatrolMap>(&map)) {
    if (run_patrol(*lab).fate == PatrolFate::loops) return Shape::looping_guard;
    if (lab->guard().heading != Heading::north) return Shape::other_heading;
    return square ? Shape::usual : Shape::oblong_lab;
  }
  const Answers answers = right_answers(map);
  if (!answers[1] || !answers[2]) return std::nullopt;
  if (std::get<SeatMap>(map).occupied().count() > 0) return Shape::occupied_start;
  return square ? Shape::square_hall : Shape::usual;
}

std::string_view describe(Shape shape) {
  return shape_words.at(static_cast<std::size_t>(shape)).phrase;
}

std::string_view to_string(Shape shape) {
  return shape_words.at(static_cast<std::size_t>(shape)).id;
}

// The standard's distributions differ between libraries, so none is used.
int Sampler::between(int least, int most) {
  return least + static_cast<int>(random_() % static_cast<std::uint64_t>(most - least + 1));
}

Size Sampler::draw_size(bool square, int side) {
  if (square) return {side, side};
  const int longer = side + between(1, 2);
  return between(0, 1) == 0 ? Size{longer, side} : Size{side, longer};
}

SeatMap Sampler::draw_hall(Shape shape, int side) {
  const Size size = draw_size(shape == Shape::square_hall, side);
  const int percent = between(50, 85);
  SeatMap hall(size.width, size.height);
  for (Cell cell; cell.row < size.height; ++cell.row) {
    for (cell.col = 0; cell.col < size.width; ++cell.col) {
      if (between(1, 100) > percent) continue;
      const bool occupied = shape == Shape::occupied_start && between(0, 1) == 0;
      hall.set(cell, occupied ? Seat::occupied : Seat::empty);
    }
  }
  return hall;
}

PatrolMap Sampler::draw_lab(Shape shape, int side) {
  const Size size = draw_size(shape != Shape::oblong_lab, side);
  const int percent = between(8, 30);
  const Guard guard{{between(0, size.height - 1), between(0, size.width - 1)},
                    static_cast<Heading>(shape == Shape::other_heading ? between(1, 3) : 0)};
  CellSet obstacles(size.width, size.height);
  for (Cell cell; cell.row < size.height; ++cell.row) {
    for (cell.col = 0; cell.col < size.width; ++cell.col) {
      if (cell != guard.cell && between(1, 100) <= percent) obstacles.set(cell);
    }
  }
  return {std::move(obstacles), guard};
}

// On most random maps the guard leaves at once, so this takes the longest walk of several.
PatrolMap Sampler::draw_winding_lab(Shape shape, int side) {
  PatrolMap best = draw_lab(shape, side);
  std::int64_t most_steps = -1;
  for (int tries = between(1, 10 * side); tries > 0; --tries) {
    PatrolMap lab = draw_lab(shape, side);
    const std::int64_t steps = run_patrol(lab).steps;
    if (steps <= most_steps || shape_of(lab) != shape) continue;
    most_steps = steps;
    best = std::move(lab);
  }
  return best;
}

Map Sampler::draw(Shape shape, int side) {
  while (true) {
    Map map =
        puzzle_ == Puzzle::seats ? Map(draw_hall(shape, side)) : Map(draw_winding_lab(shape, side));
    if (shape_of(map) == shape) return map;
  }
}

std::vector<Map> Sampler::telling_maps() {
  constexpr std::size_t wanted = 8;
  constexpr int choosy_tries = 400;
  std::vector<Map> maps;
  std::set<std::int64_t> taken{0, 1, 2};  // Labels such as "Part 2" hold these.
  for (int tries = 0; maps.size() < wanted; ++tries) {
    // Half of the halls are square, so that a solver that needs that still shows its answers.
    const bool seats = puzzle_ == Puzzle::seats;
    const Shape shape = seats && maps.size() % 2 == 0 ? Shape::square_hall : Shape::usual;
    Map map = draw(shape, seats ? between(5, 10) : between(10, 16));
    const Answers answers = right_answers(map);
    if (answers[1] == answers[2] || taken.count(*answers[1]) + taken.count(*answers[2]) > 0) {
      continue;
    }
    if (tries < choosy_tries && any_mistake_hangs(map)) continue;
    taken.insert({*answers[1], *answers[2]});
    maps.push_back(std::move(map));
  }
  return maps;
}

}  // namespace gridfate::diagnose
