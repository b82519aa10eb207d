#include "check/evidence.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace gridfate::diagnose {
namespace {

// People's code differs from the models in details, so one map in ten may disagree.
constexpr int agreements_per_doubt = 9;
constexpr std::size_t most_rivals = 40;
// On one map, after which only single mistakes are tried on it.
constexpr std::int64_t work_for_combinations = 500'000'000;

void add_new(Mistakes& list, const Mistakes& more, const Mistakes& except = {}) {
  for (const Mistake* mistake : more) {
    const auto lacks = [&](const Mistakes& some) {
      return std::find(some.begin(), some.end(), mistake) == some.end();
    };
    if (lacks(list) && lacks(except)) list.push_back(mistake);
  }
}

// A crash or a hang may come from either part.
bool ends_so(Forecast& forecast, const Suspect& suspect, Ending ending) {
  for (const int part : {1, 2}) {
    const std::optional<Forecast::Guess> guess = forecast.of(suspect, part);
    if (guess && (guess->ending == ending || (guess->may_hang && ending == Ending::hangs))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Forecast::Guess> Forecast::of(const Suspect& suspect, int part) {
  if (size_of(map_).area() > max_model_cells) return std::nullopt;
  if (!model_) model_ = model_of(map_);
  const auto [entry, is_new] = guesses_[part].try_emplace(&suspect);
  if (is_new && (suspect.mistakes.size() == 1 || model_->work() < work_for_combinations)) {
    if (const std::optional<Outcome> outcome = model_->run(suspect.choices, part)) {
      entry->second = Guess{outcome->ending, outcome->answer(), outcome->may_hang};
    }
  }
  return entry->second;
}

// Among thousands of combinations, some fit a map or two by chance.
bool Evidence::Lead::is_named() const {
  const auto mistakes = std::ssize(best.suspect->mistakes);
  return mistakes == 1 || best.agreements > mistakes;
}

bool Evidence::is_read(int part) const {
  return std::find(parts_.begin(), parts_.end(), part) != parts_.end();
}

Evidence::Bearing Evidence::bearing(const Suspect& suspect, int part, const Case& one) const {
  const Observation& seen = one.seen;
  if (seen.reply.ending != Ending::answers) {
    if (ends_so(*one.forecast, suspect, seen.reply.ending)) return Bearing::agreement;
    // What part 1 leaves unexplained is left to part 2.
    const auto is_wrong = [](const Case& other) { return other.seen.is_wrong_in(1); };
    const bool left =
        part == 1 && is_read(1) && std::any_of(cases_.begin(), cases_.end(), is_wrong);
    return seen.slow || left || is_sliver(seen.map) ? Bearing::none : Bearing::doubt;
  }
  const std::optional<Forecast::Guess> guess = one.forecast->of(suspect, part);
  if (!guess || guess->ending != Ending::answers) return Bearing::doubt;
  if (!is_read(part)) return Bearing::none;
  const bool wrong = seen.is_wrong_in(part);
  if (guess->answer == seen.reply.got[part]) return wrong ? Bearing::agreement : Bearing::none;
  // Solvers differ in what they make of a guard whom the mistake sets looping.
  return guess->may_hang || (wrong && is_sliver(seen.map)) ? Bearing::none : Bearing::doubt;
}

// It stops counting once there are more than `most_doubts`.
Evidence::Tally Evidence::tally(const Suspect& suspect, int part, int most_doubts) const {
  Tally sum{&suspect};
  for (auto one = cases_.begin(); one != cases_.end() && sum.doubts <= most_doubts; ++one) {
    const Bearing found = bearing(suspect, part, *one);
    sum.agreements += found == Bearing::agreement && !one->seen.slow ? 1 : 0;
    sum.doubts += found == Bearing::doubt ? 1 : 0;
  }
  return sum;
}

std::optional<Evidence::Lead> Evidence::find_lead(int part) const {
  std::vector<Tally> fitting;
  std::size_t enough_mistakes = most_mistakes;
  for (const Suspect& suspect : suspects(puzzle_, part)) {
    if (suspect.mistakes.size() > enough_mistakes) break;
    Tally sum = tally(suspect, part, 1);
    if (sum.agreements == 0 || sum.doubts > 1) continue;
    if (sum.doubts == 0) enough_mistakes = suspect.mistakes.size();
    if (sum.doubts == 0 && is_read(3 - part)) {
      sum.doubts_elsewhere = tally(suspect, 3 - part, std::numeric_limits<int>::max()).doubts;
    }
    fitting.push_back(sum);
  }
  const auto rank = [](const Tally& sum) {
    return std::tuple(sum.agreements < sum.doubts * agreements_per_doubt, sum.doubts,
                      sum.suspect->mistakes.size(), -sum.agreements, sum.doubts_elsewhere);
  };
  std::stable_sort(fitting.begin(), fitting.end(),
                   [&](const Tally& a, const Tally& b) { return rank(a) < rank(b); });
  if (fitting.empty() || std::get<0>(rank(fitting.front()))) return std::nullopt;

  // One odd map is too little to add a name for, so a rival with fewer mistakes may have a doubt.
  Lead lead{part, fitting.front(), {}};
  const Mistakes& leading = lead.best.suspect->mistakes;
  for (const Tally& sum : fitting) {
    const bool in_the_running =
        sum.doubts <= lead.best.doubts || sum.suspect->mistakes.size() < leading.size();
    if (in_the_running && sum.suspect->mistakes != leading && lead.rivals.size() < most_rivals) {
      lead.rivals.push_back(sum);
    }
  }
  return lead;
}

void Evidence::weigh(const std::vector<Observation>& observations) {
  cases_.clear();
  leads_.clear();
  for (const Observation& seen : observations) {
    if (size_of(seen.map).area() > max_model_cells) continue;
    // On a guard who never leaves, the model is wrong with no mistake at all, so any would fit.
    if (shape_of(seen.map) == Shape::looping_guard) continue;
    const auto known = std::find_if(forecasts_.begin(), forecasts_.end(),
                                    [&](const Forecast& each) { return each.map() == seen.map; });
    cases_.push_back(
        {seen, known != forecasts_.end() ? &*known : &forecasts_.emplace_back(seen.map)});
  }
  std::stable_sort(cases_.begin(), cases_.end(), [](const Case& a, const Case& b) {
    return bulk_of(a.seen.map) < bulk_of(b.seen.map);
  });

  for (const int part : is_read(1) ? std::array{1, 2} : std::array{2, 1}) {
    const auto needs_a_cause = [&](const Case& one) {
      if (one.seen.reply.ending == Ending::answers) {
        return is_read(part) && one.seen.is_wrong_in(part);
      }
      return !one.seen.slow && (leads_.empty() || !ends_so(*one.forecast, *leads_[0].best.suspect,
                                                           one.seen.reply.ending));
    };
    if (std::none_of(cases_.begin(), cases_.end(), needs_a_cause)) continue;
    if (std::optional<Lead> lead = find_lead(part)) leads_.push_back(std::move(*lead));
  }
}

const Mistake* Evidence::resemblance() const {
  const Mistake* closest = nullptr;
  int best_margin = 0;
  for (const int part : parts_) {
    for (const Suspect& suspect : suspects(puzzle_, part, 1)) {
      const Tally sum = tally(suspect, part, std::numeric_limits<int>::max());
      if (sum.agreements < 3 || sum.agreements - sum.doubts <= best_margin) continue;
      best_margin = sum.agreements - sum.doubts;
      closest = suspect.mistakes.front();
    }
  }
  return closest;
}

Naming Evidence::naming() const {
  Naming naming;
  for (const Lead& lead : leads_) {
    if (lead.is_named()) add_new(naming.mistakes, lead.best.suspect->mistakes);
  }
  for (const Lead& lead : leads_) {
    const auto score = [](const Tally& sum) {
      return std::tuple(sum.agreements, sum.doubts, sum.doubts_elsewhere);
    };
    for (const Tally& rival : lead.rivals) {
      if (!lead.is_named() || score(rival) != score(lead.best)) continue;
      add_new(naming.alike, rival.suspect->mistakes, naming.mistakes);
    }
  }
  if (naming.mistakes.empty()) naming.resembles = resemblance();
  return naming;
}

std::size_t Evidence::leading_mistakes() const {
  std::size_t most = 0;
  for (const Lead& lead : leads_) most = std::max(most, lead.best.suspect->mistakes.size());
  return most;
}

bool Evidence::predicts(const Map& map, Fault fault) const {
  Forecast forecast(map);
  return std::any_of(leads_.begin(), leads_.end(), [&](const Lead& lead) {
    if (!lead.is_named()) return false;
    if (fault.ending != Ending::answers) return ends_so(forecast, *lead.best.suspect, fault.ending);
    if (lead.part != fault.part) return false;
    const std::optional<Forecast::Guess> guess = forecast.of(*lead.best.suspect, lead.part);
    return guess && guess->answer && !guess->may_hang &&
           guess->answer != forecast.right()[lead.part];
  });
}

std::optional<std::size_t> Evidence::best_test(std::deque<Forecast>& pool, int spare) const {
  std::optional<std::size_t> best;
  std::tuple<int, bool, bool, std::int64_t> best_score;
  for (const Lead& lead : leads_) {
    const Suspect& leader = *lead.best.suspect;
    const bool wants_more = lead.best.agreements < std::ssize(leader.mistakes) + spare;
    for (std::size_t i = 0; i < pool.size(); ++i) {
      // All that can be seen of a part that is not read is how it ends.
      const auto visible = [&](const Suspect& suspect) {
        Forecast::Guess guess = pool[i].of(suspect, lead.part).value_or(Forecast::Guess{});
        if (!is_read(lead.part) && guess.answer) guess.answer = pool[i].right()[lead.part];
        return guess;
      };
      const Forecast::Guess guess = visible(leader);
      const bool shows = guess.answer != pool[i].right()[lead.part];
      const auto splits = static_cast<int>(
          std::count_if(lead.rivals.begin(), lead.rivals.end(),
                        [&](const Tally& rival) { return visible(*rival.suspect) != guess; }));
      if (guess.may_hang || (splits == 0 && !(shows && wants_more))) continue;
      const std::tuple score(splits, shows, guess.answer.has_value(), -bulk_of(pool[i].map()));
      if (!best || score > best_score) std::tie(best, best_score) = std::pair(i, score);
    }
  }
  return best;
}

}  // namespace gridfate::diagnose
