#include "check/answer_finder.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "check/numbers.hpp"
#include "mistakes/catalogue.hpp"

namespace gridfate::diagnose {
namespace {

using Values = std::vector<std::int64_t>;  // One for each sample.

constexpr std::size_t fewest_samples = 3;
constexpr std::size_t deepest_place = 16;
constexpr double least_score = 0.4;
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

std::string last_word(std::string_view text) {
  text = text.substr(0, text.find_last_of(letters) + 1);
  return std::string(text.substr(text.find_last_not_of(letters) + 1));
}

// The numbers of one output, by group. The groups' names sort from the most telling to the least.
class Output {
 public:
  explicit Output(std::string_view text, Commas commas = Commas::separate)
      : numbers_(numbers_in(text, commas)) {
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      groups_["line " + numbers_[i].line].push_back(i);
      groups_["next to " + last_word(numbers_[i].before)].push_back(i);
      groups_["whole output"].push_back(i);
    }
  }

  std::vector<Place> places() const {
    std::vector<Place> places;
    for (const auto& [group, members] : groups_) {
      for (std::size_t nth = 0; nth < std::min(members.size(), deepest_place); ++nth) {
        places.push_back({group, true, nth});
        places.push_back({group, false, nth});
      }
    }
    return places;
  }

  std::size_t size_of(const std::string& group) const {
    const auto found = groups_.find(group);
    return found == groups_.end() ? 0 : found->second.size();
  }

  const Number* at(const Place& place) const {
    const std::size_t size = size_of(place.group);
    if (place.nth >= size) return nullptr;
    return &numbers_[groups_.at(place.group)[place.from_end ? size - 1 - place.nth : place.nth]];
  }

  // The part that `number` is by its position, if the output is just two numbers with no words.
  std::optional<int> bare_part(const Number* number) const {
    const auto is_bare = [](const Number& each) { return last_word(each.line).empty(); };
    if (numbers_.size() != 2 || !std::all_of(numbers_.begin(), numbers_.end(), is_bare)) return {};
    return number == numbers_.data() ? 1 : 2;
  }

  std::size_t size() const { return numbers_.size(); }

 private:
  std::vector<Number> numbers_;
  std::map<std::string, std::vector<std::size_t>> groups_;
};

// The part that a label such as "Part 1:", "part two =" or "Answer B:" names.
std::optional<int> labelled_part(const Number& number) {
  std::string label;
  for (const char c : number.before) {
    if (letters.find(c) != std::string_view::npos || (c >= '0' && c <= '9')) label += c;
  }
  const ByPart<std::array<const char*, 3>> names{{{{"1", "a", "one"}, {"2", "b", "two"}}}};
  for (const int part : {1, 2}) {
    for (const char* name : names[part]) {
      for (const std::string word : {"part", "answer", "solution", "star"}) {
        if (label.ends_with(word + name) || label.ends_with("part" + (name + word))) return part;
      }
    }
  }
  return std::nullopt;
}

bool reads_like_an_answer(const Number& number) {
  const auto has_any = [&](std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
      return number.line.find(word) != std::string::npos;
    });
  };
  if (has_any({"candidate", "check", "test", "tri", "try", "round", "step", "time"})) return false;
  const bool alone = std::count(number.line.begin(), number.line.end(), '#') == 1;
  const std::size_t word = last_word(number.line).size();
  return (word == 0 && alone) || word == 1 ||
         has_any({"answer", "distinct", "loop", "obstruction", "occupied", "part", "position",
                  "result", "solution", "visited"});
}

// A place that every sample has.
struct Candidate {
  Place place;
  Values values{};
  bool varies = false;
  bool steady = true;  // Its group is as large on every map, so it is no line for each step.
};

std::vector<Candidate> candidates_in(const std::vector<Output>& outputs) {
  std::vector<Candidate> candidates;
  for (const Place& place : outputs.front().places()) {
    Candidate candidate{place};
    for (const Output& output : outputs) {
      const Number* number = output.at(place);
      if (!number) break;
      candidate.values.push_back(number->value);
      candidate.varies |= number->value != candidate.values.front();
      candidate.steady &= output.size_of(place.group) == outputs.front().size_of(place.group);
    }
    if (candidate.values.size() == outputs.size()) candidates.push_back(candidate);
  }
  return candidates;
}

// The right answers, and then those of each known mistake.
std::vector<Values> predictions(const std::vector<Sample>& samples, int part) {
  std::vector<Values> all(1);
  for (const Sample& sample : samples) all[0].push_back(right_answers(sample.map)[part].value());
  for (const Suspect& suspect : suspects(puzzle_of(samples.front().map), part, 1)) {
    Values& values = all.emplace_back();
    for (const Sample& sample : samples) {
      const auto outcome = model_of(sample.map)->run(suspect.choices, part);
      const bool answers = outcome && outcome->ending == Ending::answers;
      values.push_back(answers ? static_cast<std::int64_t>(outcome->cells.size()) : -1);
    }
  }
  return all;
}

// From 0 to 1. A value that is only near the right answer counts half.
double resemblance(const Values& values, const std::vector<Values>& predicted) {
  const Values& right = predicted.front();
  double best = 0;
  for (const Values& prediction : predicted) {
    double sum = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const bool near = values[i] <= 2 * right[i] && values[i] >= right[i] / 2;
      sum += std::max(values[i] == prediction[i] ? 1.0 : 0.0, near ? 0.5 : 0.0);
    }
    best = std::max(best, sum / static_cast<double>(values.size()));
  }
  return best;
}

// How likely a place that is not always right is to hold `part`. Once the other part is found, the
// danger is in taking a right solver's chatter for a wrong answer; before, in taking the timings of
// a solver that ignores the map.
double score(const Candidate& candidate, const Output& output, int part, double resembles,
             bool other_found) {
  const Number* number = output.at(candidate.place);
  if (!candidate.varies && !other_found) return 0;
  if (const auto label = labelled_part(*number)) return label == part ? 2 + resembles : 0;
  if (output.bare_part(number) == part || output.size() == 1) return least_score + resembles;
  if (!candidate.varies) return 0;
  if (candidate.steady && reads_like_an_answer(*number)) return resembles;
  return other_found ? 0 : resembles / 2;
}

// The part and candidate that `rank` puts highest; no candidate if it gives them all 0.
template <class Rank>
std::pair<int, const Candidate*> best_guess(const std::vector<Candidate>& candidates, Rank rank) {
  std::pair<int, const Candidate*> guess{0, nullptr};
  double best = 0;
  for (const int part : {1, 2}) {
    for (const Candidate& candidate : candidates) {
      const double points = rank(candidate, part);
      if (points <= best) continue;
      best = points;
      guess = {part, &candidate};
    }
  }
  return guess;
}

}  // namespace

AnswerFinder::AnswerFinder(const std::vector<Sample>& samples, std::optional<int> likely_part) {
  if (samples.size() < fewest_samples) return;
  std::vector<Output> outputs;
  outputs.reserve(samples.size());
  for (const Sample& sample : samples) outputs.emplace_back(sample.output);
  const std::vector<Candidate> candidates = candidates_in(outputs);
  const ByPart<std::vector<Values>> predicted{{predictions(samples, 1), predictions(samples, 2)}};

  std::set<Values> taken;
  const auto take = [&](int part, const Values& values) {
    for (const Candidate& candidate : candidates) {
      if (candidate.values == values) places_[part].push_back(candidate.place);
    }
    taken.insert(values);
  };
  const auto rank = [&](const Candidate& candidate, int part) {
    if (knows(part) || taken.count(candidate.values) > 0) return 0.0;
    const double points = score(candidate, outputs.front(), part,
                                resemblance(candidate.values, predicted[part]), knows(3 - part));
    if (points < least_score) return 0.0;
    return part == likely_part ? points + least_score : points;
  };

  for (const int part : {1, 2}) take(part, predicted[part].front());
  for (int guesses = 0; guesses < 2; ++guesses) {
    const auto [part, candidate] = best_guess(candidates, rank);
    if (candidate) take(part, candidate->values);
  }
}

std::optional<std::int64_t> AnswerFinder::read(std::string_view output, int part,
                                               std::int64_t right) const {
  std::optional<std::int64_t> answer;
  for (const Commas commas : {Commas::separate, Commas::group}) {
    const Output numbers(output, commas);
    // A solver may say "no loops" where it would print 0.
    if (right == 0 && knows(part) && !numbers.at(places_[part].front())) return right;
    for (const Place& place : places_[part]) {
      const Number* number = numbers.at(place);
      if (number && number->value == right) return right;
      if (number && !answer) answer = number->value;
    }
  }
  return answer;
}

}  // namespace gridfate::diagnose
