// The library's small types as JSON. page/protocol.ts has the same shapes in TypeScript.
#pragma once

#include <nlohmann/json.hpp>

#include "gridfate/gridfate.hpp"
#include "puzzle/puzzle.hpp"

namespace gridfate {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cell, row, col)

NLOHMANN_JSON_SERIALIZE_ENUM(Neighbors,
                             {{Neighbors::adjacent, "adjacent"}, {Neighbors::sight, "sight"}})

NLOHMANN_JSON_SERIALIZE_ENUM(Style, {{Style::puzzle, "puzzle"},
                                     {Style::random, "random"},
                                     {Style::spiral, "spiral"},
                                     {Style::soup, "soup"}})

namespace web {

using Json = nlohmann::json;
using diagnose::Map;

}  // namespace web
}  // namespace gridfate
