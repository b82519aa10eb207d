#include "gridfate/execution.hpp"

namespace gridfate {

std::string_view version() {
  return GRIDFATE_VERSION;
}

}  // namespace gridfate
