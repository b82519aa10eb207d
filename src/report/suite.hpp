// The key of a test suite.
#pragma once

#include <string>
#include <vector>

#include "mistakes/suite.hpp"

namespace gridfate::diagnose {

/// A JSON array, with a line for each map.
std::string key_in_json(const std::vector<SuiteMap>& suite);

}  // namespace gridfate::diagnose
