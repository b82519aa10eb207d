#include "check/survey.hpp"

#include <algorithm>
#include <utility>

#include "check/samples.hpp"
#include "mistakes/catalogue.hpp"
#include "mistakes/trap.hpp"

namespace gridfate::diagnose {
namespace {

// The starts that no trap has. In the pocket she is nearly walled in, never comes back, goes
// further than the lab is high, and meets an obstacle in its last column. On the ledge she is made
// to turn towards the edge.
constexpr std::string_view pocket = "......./..#..../.#^...#/..#..../.......";
constexpr std::string_view ledge = "..#/..^/...";
// In part 2 this shows the same as the ledge, and a trial has as many moves as it has cells.
constexpr std::string_view narrow_ledge = "./^";

constexpr int random_maps = 14;
constexpr int random_unusual_maps = 3;

Probe probe_of(Map map, Corner corner = Corner::top_left) {
  return {.make = [map = std::move(map)] { return map; }, .corner = corner};
}

Probe essential(Probe probe) {
  probe.essential = true;
  return probe;
}

Map lab(std::string_view text) {
  return parse_map(Puzzle::patrol, text);
}

Shape unusual_shape(Puzzle puzzle) {
  return puzzle == Puzzle::seats ? Shape::square_hall : Shape::oblong_lab;
}

std::vector<Map> witnesses(Puzzle puzzle, Shape shape) {
  std::vector<Map> maps;
  for (const Mistake& mistake : catalogue(puzzle)) {
    Map witness = parse_map(puzzle, mistake.witness);
    const bool is_new = std::find(maps.begin(), maps.end(), witness) == maps.end();
    if (is_new && shape_of(witness) == shape) maps.push_back(std::move(witness));
  }
  return maps;
}

// A trap, or where there is no room for one, a map in the style of the puzzle.
Probe large_probe(const Plan& plan, Size size, Wait wait) {
  const bool room = std::min(size.width, size.height) >= least_trap_side || size.width == 0;
  const Recipe recipe{size.width, size.height, plan.seed};
  return {
      [=, puzzle = plan.puzzle] { return generate_map(puzzle, room ? "trap" : "puzzle", recipe); },
      wait};
}

Probe small_trap(const Plan& plan) {
  const int width = least_trap_side + (plan.puzzle == Puzzle::seats ? 1 : 0);
  return large_probe(plan, {width, least_trap_side}, Wait::glance);
}

Probe puzzle_size_probe(const Plan& plan) {
  if (plan.own_input) return {[map = *plan.own_input] { return map; }, Wait::ample};
  return large_probe(plan, plan.size.value_or(Size{}), Wait::ample);
}

// The witnesses of the mistakes that hang on a trap. They go first, as that wait is the shorter.
std::vector<Probe> hang_probes(Puzzle puzzle) {
  std::vector<Probe> probes;
  for (const Mistake& mistake : catalogue(puzzle)) {
    if (!mistake.fatal || !mistake.trapped) continue;
    probes.push_back(essential(probe_of(parse_map(puzzle, mistake.witness))));
  }
  return probes;
}

std::deque<Probe> survey_by_hand(const Plan& plan) {
  std::deque<Probe> survey{puzzle_size_probe(plan)};
  if (plan.puzzle == Puzzle::patrol) {
    survey.push_back(probe_of(lab(pocket)));
    survey.push_back(probe_of(lab(plan.only_part == 2 ? narrow_ledge : ledge), Corner::top_right));
  }
  Sampler sampler(plan.puzzle, plan.seed);
  survey.push_back(probe_of(sampler.draw(Shape::usual, 8), Corner::bottom_right));
  if (plan.puzzle == Puzzle::seats) survey.push_back(probe_of(sampler.draw(Shape::usual, 5)));
  return survey;
}

}  // namespace

std::deque<Probe> survey_for(const Plan& plan) {
  if (plan.by_hand) return survey_by_hand(plan);
  std::deque<Probe> survey;
  const auto add = [&](Map map) {
    survey.push_back(probe_of(std::move(map), corners.at(survey.size() % corners.size())));
  };
  Sampler sampler(plan.puzzle, plan.seed);
  for (Map& map : sampler.telling_maps(plan.size)) {
    survey.push_back(essential(probe_of(std::move(map))));
  }
  if (plan.puzzle == Puzzle::patrol) {
    survey.push_back(essential(probe_of(padded(lab(pocket), {7, 7}, Corner::top_left).value())));
    survey.push_back(essential(probe_of(lab(ledge), Corner::top_right)));
  }
  for (const Probe& probe : hang_probes(plan.puzzle)) survey.push_back(probe);
  survey.push_back(essential(small_trap(plan)));

  for (const Shape shape : {Shape::usual, unusual_shape(plan.puzzle)}) {
    const bool usual = shape == Shape::usual;
    if (!usual && plan.puzzle == Puzzle::patrol) add(lab(pocket));
    for (Map& witness : witnesses(plan.puzzle, shape)) add(std::move(witness));
    for (int i = 0; i < (usual ? random_maps : random_unusual_maps); ++i) {
      add(sampler.draw(shape, 4 + i));
    }
  }
  survey.push_back(puzzle_size_probe(plan));
  return survey;
}

std::vector<Probe> probes_after_a_hang(const Plan& plan) {
  std::vector<Probe> probes = hang_probes(plan.puzzle);
  probes.push_back(small_trap(plan));
  return probes;
}

std::vector<Map> small_maps(const Plan& plan, Shape shape) {
  constexpr int count = 48;
  std::vector<Map> maps = witnesses(plan.puzzle, shape);
  std::erase_if(maps, is_sliver);
  Sampler sampler(plan.puzzle, plan.seed + 1);
  for (int i = 0; i < count; ++i) maps.push_back(sampler.draw(shape, 3 + i % 12));
  return maps;
}

std::vector<Map> ladder(const Plan& plan) {
  Sampler sampler(plan.puzzle, plan.seed + 2);
  std::vector<Map> maps;
  for (const int side : {8, 10, 12, 14, 16, 18, 20, 24})
    maps.push_back(sampler.draw(Shape::usual, side));
  maps.push_back(small_trap(plan).make());
  return maps;
}

std::vector<Oddity> oddities(const Plan& plan, std::optional<Size> size) {
  Sampler sampler(plan.puzzle, plan.seed);
  std::vector<Oddity> all;
  const auto add = [&](Shape shape, std::string_view phrase) -> std::string& {
    Map map = sampler.draw(shape, 8);
    while (framed(map)) map = sampler.draw(shape, 8);
    if (size) map = padded(map, *size, Corner::top_left).value();
    return all.emplace_back(Oddity{request_for(map, Wait::brief), phrase}).request.text;
  };
  for (const Shape shape : plan.puzzle == Puzzle::seats
                               ? std::vector{Shape::occupied_start}
                               : std::vector{Shape::other_heading, Shape::looping_guard}) {
    add(shape, describe(shape));
  }
  add(Shape::usual, "a file with no final newline").pop_back();
  add(Shape::usual, "a blank line after the map").push_back('\n');
  return all;
}

}  // namespace gridfate::diagnose
