#include "mistakes/suite.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "mistakes/trap.hpp"
#include "support/threads.hpp"

namespace gridfate::diagnose {
namespace {

SuiteMap entry(std::string name, const Map& map) {
  SuiteMap made{std::move(name) + ".txt", map, right_answers(map), {}};
  const std::unique_ptr<Model> model = model_of(map);
  for (const Mistake& mistake : catalogue(puzzle_of(map))) {
    const auto shows_in = [&](int part) {
      const std::optional<Outcome> outcome = model->run(mistake.forms.front(), part);
      return outcome && outcome->answer() != made.right[part];
    };
    if (shows_in(1) || shows_in(2)) made.catches.push_back(&mistake);
  }
  return made;
}

}  // namespace

std::vector<SuiteMap> make_suite(Puzzle puzzle, int inputs, std::uint64_t seed,
                                 const Execution& execution) {
  std::vector<SuiteMap> suite;
  for (std::mt19937_64 seeds(seed); std::ssize(suite) < inputs;) {
    report(execution, {"inputs", std::ssize(suite), inputs});
    const Map map = trap_map(puzzle, {}, seeds());
    const auto shares_an_answer = [right = right_answers(map)](const SuiteMap& other) {
      return other.right[1] == right[1] || other.right[2] == right[2];
    };
    if (std::any_of(suite.begin(), suite.end(), shares_an_answer)) continue;
    std::string number = std::to_string(suite.size() + 1);
    number.insert(0, std::to_string(inputs).size() - number.size(), '0');
    suite.push_back(entry("input-" + number, map));
  }
  for (const Mistake& mistake : catalogue(puzzle)) {
    suite.push_back(
        entry("witness-" + std::string(mistake.id), parse_map(puzzle, mistake.witness)));
  }
  return suite;
}

}  // namespace gridfate::diagnose
