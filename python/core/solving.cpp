// Both engines: to the end, and a round or a leg at a time.
#include <optional>
#include <string>
#include <tuple>

#include "core.hpp"
#include "gridfate/patrol.hpp"
#include "gridfate/seats.hpp"

namespace gridfate::python {
namespace {

Neighbors parse_neighbors(const std::string& name) {
  for (const Neighbors neighbors : {Neighbors::adjacent, Neighbors::sight, Neighbors::torus}) {
    if (name == to_string(neighbors)) return neighbors;
  }
  throw std::invalid_argument("'" + name + "' is not one of adjacent, sight and torus");
}

// The part's seating, but for what is given.
Seating make_seating(int part, const std::optional<std::string>& neighbors,
                     std::optional<int> crowd, const std::optional<std::string>& rule) {
  if (crowd && rule) throw std::invalid_argument("give a crowd or a rule, but not both");
  Seating seating = Seating::part(part);
  if (neighbors) seating.neighbors = parse_neighbors(*neighbors);
  if (crowd) seating.rule = Rule::crowd(*crowd);
  if (rule) seating.rule = Rule::parse(*rule);
  return seating;
}

void add_seats(py::module_& core) {
  core.attr("default_max_rounds") = RoundLimits{}.max_rounds;

  py::class_<Seating>(core, "Seating")
      .def(py::init(&make_seating))
      .def("names", [](const Seating& seating) {
        return std::tuple(to_string(seating.neighbors), seating.rule.to_string());
      });

  core.def(
      "run_seats",
      [](const SeatMap& map, const Seating& seating, std::optional<std::int64_t> rounds,
         std::int64_t max_rounds, int threads) {
        SeatsResult result = run_seats(map, seating, {rounds, max_rounds}, interruptible(threads));
        return std::tuple(to_string(result.fate), result.rounds, result.period, result.occupied,
                          std::move(result.cycle_occupied), std::move(result.map));
      },
      WithoutGil());

  py::class_<Stepper>(core, "Stepper")
      .def(py::init<SeatMap, const Seating&>(), WithoutGil())
      .def(
          "step",
          [](Stepper& stepper) -> SeatMap {
            stepper.step();
            return stepper.map();
          },
          WithoutGil());
}

auto patrol_tuple(PatrolResult result, std::optional<CellSet> obstructions) {
  return std::tuple(to_string(result.fate), result.steps, result.turns, std::move(result.visited),
                    std::move(obstructions));
}

void add_patrol(py::module_& core) {
  core.def(
      "run_patrol", [](const PatrolMap& map) { return patrol_tuple(run_patrol(map), {}); },
      WithoutGil());
  core.def(
      "solve_patrol",
      [](const PatrolMap& map, int threads) {
        PatrolSolution solution = solve_patrol(map, interruptible(threads));
        return patrol_tuple(std::move(solution.patrol), std::move(solution.loop_obstructions));
      },
      WithoutGil());

  py::class_<Route>(core, "Route")
      .def(py::init<const PatrolMap&>(), py::keep_alive<1, 2>())
      .def("next_leg", [](Route& route) {
        const Leg leg = route.next().value();
        return std::tuple(to_string(leg.from.heading), leg.steps);
      });
}

}  // namespace

void add_solving(py::module_& core) {
  add_seats(core);
  add_patrol(core);
}

}  // namespace gridfate::python
