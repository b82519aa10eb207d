// `gridfate why`: the likely cause of a rejected answer.
#include <algorithm>
#include <memory>

#include <nlohmann/json.hpp>

#include "commands/commands.hpp"
#include "commands/puzzle_io.hpp"
#include "console.hpp"

namespace gridfate::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* examples = R"(Examples:
  gridfate why patrol input.txt --part 2 --answer 1862
  gridfate why seats input.txt --part 1 --answer 2240 --reveal)";

struct Options {
  diagnose::Puzzle puzzle{};
  MapFile file;
  std::optional<int> part;
  std::optional<std::int64_t> answer;
  bool reveal = false;
  bool json = false;
};

Json to_json(const std::vector<Cell>& cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back({cell.row, cell.col});
  return list;
}

Json to_json(const diagnose::Diagnosis& diagnosis) {
  std::vector<std::string> mistakes;
  Json matches = Json::array();
  for (const diagnose::Match& match : diagnosis.matches) {
    const std::vector<std::string> ids = diagnose::ids_of(match.mistakes);
    for (const std::string& id : ids) {
      if (std::ranges::find(mistakes, id) == mistakes.end()) mistakes.push_back(id);
    }
    matches.push_back(
        {{"mistakes", ids}, {"added", to_json(match.added)}, {"missed", to_json(match.missed)}});
  }
  Json json{{"verdict", to_string(diagnosis.verdict)},
            {"mistakes", mistakes},
            {"matches", matches},
            {"other_part", diagnosis.is_other_part},
            {"left_out", diagnose::ids_of(diagnosis.left_out)}};
  if (diagnosis.right_answer) json["expected"] = *diagnosis.right_answer;
  return json;
}

diagnose::Diagnosis diagnose_with_progress(const Options& options) {
  const diagnose::Map map = read_map(options.file, options.puzzle);
  ProgressLine progress("why");
  return why(map, diagnose::Question{*options.part, *options.answer, options.reveal},
             progress.execution(0));
}

Exit run(const Options& options) {
  const diagnose::Diagnosis diagnosis = diagnose_with_progress(options);
  if (options.json) {
    print(to_json(diagnosis).dump() + '\n');
  } else {
    print_paragraphs(describe(diagnosis));
  }
  return diagnosis.verdict == diagnose::Verdict::correct ? Exit::done : Exit::negative;
}

}  // namespace

void add_why_command(Command& program) {
  const auto options = std::make_shared<Options>();
  Command command = program.add("why", "Tell which mistake gives a rejected answer", examples);
  declare_puzzle(command, options->puzzle);
  options->file.declare(command);
  command.number("--part", options->part, 1, 2, "The part that the answer is for");
  command.require("--part");
  command.number("--answer", options->answer, 0, std::numeric_limits<std::int64_t>::max(),
                 "The number that your solver gave");
  command.require("--answer");
  command.flag("--reveal", options->reveal, "Show the right answer too");
  command.flag("--json", options->json, "Print one JSON object");
  command.on_run([options] { return run(*options); });
}

}  // namespace gridfate::cli
