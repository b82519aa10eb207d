#include "maps.hpp"

#include <string>

#include "render/palette.hpp"
#include "report/why.hpp"

namespace gridfate::web {
namespace {

Map read_as(const Json& puzzle, MapReader& reader) {
  if (puzzle == "seats") return reader.read_seats();
  if (puzzle == "patrol") return reader.read_patrol();
  return reader.read_either();
}

Json describe_map(const Map& map) {
  const auto [width, height] = diagnose::size_of(map);
  return {{"puzzle", to_string(diagnose::puzzle_of(map))},
          {"width", width},
          {"height", height},
          {"text", diagnose::text_of(map)}};
}

std::string_view name_of(diagnose::Paragraph::Kind kind) {
  using Kind = diagnose::Paragraph::Kind;
  if (kind == Kind::statement) return "statement";
  return kind == Kind::detail ? "detail" : "picture";
}

}  // namespace

Json read(const Json& request, std::string_view text) {
  MapReader reader(text);
  const Map map = read_as(request.at("puzzle"), reader);
  return {{"map", describe_map(map)}, {"skippedLines", reader.skipped_lines()}};
}

Json generate(const Json& request, const Execution& execution) {
  const Recipe recipe{request.at("width"), request.at("height"), request.at("seed"),
                      request.at("style")};
  if (request.at("puzzle") == "seats") return describe_map(generate_seats(recipe, execution));
  return describe_map(generate_patrol(recipe, execution));
}

Json spell_rule(const Json& request) {
  const Rule rule = request.contains("crowd") ? Rule::crowd(request.at("crowd"))
                                              : Rule::parse(request.at("rule").get<std::string>());
  Json reply{{"rule", rule.to_string()}, {"crowd", nullptr}};
  for (int crowd = 1; crowd <= 9; ++crowd) {
    if (rule == Rule::crowd(crowd)) reply["crowd"] = crowd;
  }
  return reply;
}

Json explain(const Json& request, std::string_view text, const Execution& execution) {
  const diagnose::Question question{request.at("part"), request.at("answer"), request.at("reveal")};
  const diagnose::Diagnosis diagnosis = why(MapReader(text).read_either(), question, execution);

  Json paragraphs = Json::array();
  for (const diagnose::Paragraph& paragraph : describe(diagnosis)) {
    paragraphs.push_back({{"kind", name_of(paragraph.kind)}, {"text", paragraph.text}});
  }
  Json matches = Json::array();
  for (const diagnose::Match& match : diagnosis.matches) {
    matches.push_back({{"name", diagnose::listed(diagnose::ids_of(match.mistakes))},
                       {"added", match.added},
                       {"missed", match.missed}});
  }
  return {
      {"verdict", to_string(diagnosis.verdict)}, {"paragraphs", paragraphs}, {"matches", matches}};
}

Json named_tones() {
  using render::Tone;
  Json tones;
  const auto name = [&](const char* key, Tone tone) {
    const render::Color color = render::palette[static_cast<std::size_t>(tone)];
    tones[key] = {color.red, color.green, color.blue};
  };
  name("outside", Tone::outside);
  name("empty", Tone::empty);
  name("undecided", Tone::undecided);
  name("restless", Tone::restless_occupied);
  name("obstacle", Tone::obstacle);
  name("loop", Tone::loop);
  name("obstruction", Tone::obstruction);
  name("added", Tone::added);
  name("start", Tone::start);
  name("guard", Tone::guard);
  name("early", Tone::early);
  name("late", Tone::late);
  return tones;
}

}  // namespace gridfate::web
