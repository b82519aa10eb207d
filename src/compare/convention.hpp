// How two numbers name a cell.
#pragma once

#include <cstdint>
#include <string_view>

namespace gridfate::diagnose {

enum class Order : std::uint8_t {
  row_col,
  x_y,   ///< The column, then the row.
  x_up,  ///< The column, then the row counted from the bottom.
};

struct Convention {
  Order order = Order::row_col;
  int base = 0;
  /// Whether the numbers of an axis run 0, -1, -2, as they do where up is `+1j`.
  bool negated = false;
};

/// "row-col", "x-y" or "x-up".
constexpr std::string_view to_string(Order order) {
  if (order == Order::row_col) return "row-col";
  return order == Order::x_y ? "x-y" : "x-up";
}

}  // namespace gridfate::diagnose
