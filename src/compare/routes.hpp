// Cells that come in the order in which the guard walks.
#pragma once

#include <optional>
#include <vector>

#include "compare/printout.hpp"
#include "compare/walk.hpp"

namespace gridfate::diagnose {

struct FoundRoute {
  Finding finding;
  const Table* table;
};

/// The table that follows her furthest, if any is a route. Throws Unreadable.
std::optional<FoundRoute> find_route(const Walk& walk, const Printout& printout,
                                     const std::vector<const Table*>& tables,
                                     const CompareOptions& options);

}  // namespace gridfate::diagnose
