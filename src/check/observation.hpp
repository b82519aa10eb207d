// What passes between an examination and a solver.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mistakes/model.hpp"

namespace gridfate::diagnose {

/// How long the solver should be given.
enum class Wait : std::uint8_t {
  sure,    ///< A hang will be held against it, so leave no doubt.
  brief,   ///< A hang is expected, or would only add a remark.
  ample,   ///< The map is large, and a right solver may be too slow for it.
  glance,  ///< The same, and its answer is worth less of a wait.
};

struct Request {
  Map map;
  /// The map as a file. It is `text_of(map)`, unless the file's last line end is on trial.
  std::string text;
  Wait wait = Wait::sure;
};

inline Request request_for(const Map& map, Wait wait) {
  return {map, text_of(map), wait};
}

struct Reply {
  Ending ending = Ending::answers;
  /// After a crash, the answers that came before it.
  Answers got{};
  /// For a crash: how it ended, as in "exit status 1", and the last lines that it printed.
  std::string exit{};
  std::string output{};
};

/// A kind of failure: a crash, a hang, or a wrong answer in one part.
struct Fault {
  Ending ending = Ending::answers;
  int part = 0;

  friend bool operator==(const Fault&, const Fault&) = default;
};

/// What a solver did on one map.
struct Observation {
  Map map;
  Answers right{};
  Reply reply{};
  /// It ran out of time on a large map, which is no fault.
  bool slow = false;

  bool is_wrong_in(int part) const {
    return reply.ending == Ending::answers && reply.got[part] != right[part];
  }

  /// Its first fault, if `parts` are the ones that it answers.
  std::optional<Fault> fault(const std::vector<int>& parts) const {
    if (reply.ending != Ending::answers && !slow) return Fault{reply.ending};
    for (const int part : parts) {
      if (is_wrong_in(part)) return Fault{Ending::answers, part};
    }
    return std::nullopt;
  }
};

}  // namespace gridfate::diagnose
