// why, compare and check. Each gives the program's own JSON and paragraphs.
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include <nlohmann/json.hpp>

#include "check/examination.hpp"
#include "check/time_limits.hpp"
#include "core.hpp"
#include "report/check.hpp"
#include "report/compare.hpp"
#include "report/why.hpp"

namespace gridfate::python {
namespace {

using diagnose::Ending, diagnose::Map, diagnose::Request, diagnose::Result, diagnose::Seconds;

// As JSON, and as paragraphs with the number of their kind.
template <class Outcome>
auto report_of(const Outcome& outcome) {
  std::vector<std::pair<int, std::string>> paragraphs;
  for (diagnose::Paragraph& paragraph : describe(outcome)) {
    paragraphs.emplace_back(static_cast<int>(paragraph.kind), std::move(paragraph.text));
  }
  return std::pair(to_json(outcome).dump(), std::move(paragraphs));
}

Map either_map(const py::object& map) {
  return py::isinstance<SeatMap>(map) ? Map(map.cast<SeatMap>()) : Map(map.cast<PatrolMap>());
}

auto explain_answer(const py::object& given, int part, std::int64_t answer, bool reveal) {
  const Map map = either_map(given);
  const py::gil_scoped_release unlocked;
  return report_of(why(map, diagnose::Question{part, answer, reveal}, interruptible(0)));
}

auto compare_output(const py::object& given, std::string_view output, std::optional<int> part,
                    std::optional<int> order, std::optional<int> base, bool reveal) {
  const Map map = either_map(given);
  diagnose::CompareOptions options{.part = part, .base = base, .reveal = reveal};
  if (order) options.order = static_cast<diagnose::Order>(*order);
  const py::gil_scoped_release unlocked;
  return report_of(compare(map, output, options));
}

struct TimedReply : diagnose::Reply {
  Seconds time{};
};

// `solver` is a _solver.Solver.
TimedReply run(const py::object& solver, const std::string& text, Seconds limit) {
  const py::gil_scoped_acquire gil;
  const py::object call = solver.attr("run")(text, limit.count());
  TimedReply reply;
  reply.time = Seconds(call.attr("seconds").cast<double>());
  reply.got.values = call.attr("answers").cast<decltype(reply.got.values)>();
  reply.exit = call.attr("exception").cast<std::string>();
  reply.output = call.attr("traceback").cast<std::string>();
  if (!reply.exit.empty()) reply.ending = Ending::crashes;
  if (call.attr("hung").cast<bool>()) reply.ending = Ending::hangs;
  return reply;
}

auto check(std::string_view puzzle, const py::object& solver, std::optional<int> part,
           std::uint64_t seed, const py::object& own_input, std::optional<double> timeout,
           bool strict) {
  diagnose::Plan plan{
      .puzzle = puzzle_named(puzzle), .only_part = part, .seed = seed, .strict = strict};
  if (part) plan.parts = {*part};
  if (!own_input.is_none()) plan.own_input = either_map(own_input);
  diagnose::TimeLimits limits(timeout ? std::optional(Seconds(*timeout)) : std::nullopt, strict);

  const py::gil_scoped_release unlocked;
  diagnose::Examination examination(std::move(plan));
  if (const std::optional<Request>& first = examination.next_question()) {
    // One run sets the pace, and is not judged: it may have to import or compile much.
    const TimedReply reply = run(solver, first->text, limits.limit(diagnose::Wait::sure));
    limits.learn(reply.ending == Ending::hangs ? Seconds(0) : reply.time);
  }
  while (const std::optional<Request>& request = examination.next_question()) {
    examination.tell(limits.run_within(
        request->wait, [&](Seconds limit) { return run(solver, request->text, limit); }));
  }
  diagnose::Findings findings = examination.report();
  if (findings.verdict != Result::passed) {
    const py::gil_scoped_acquire gil;
    if (auto cause = solver.attr("objection")().cast<std::optional<std::string>>()) {
      findings = {.verdict = Result::unusable,
                  .unusable = diagnose::Unusable{std::move(*cause)},
                  .seed = seed};
    }
  }
  return report_of(findings);
}

}  // namespace

void add_diagnosis(py::module_& core) {
  core.def("why", explain_answer);
  core.def("compare", compare_output);
  core.def("check", check);
}

}  // namespace gridfate::python
