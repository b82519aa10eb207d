#pragma once

#include <cstdint>

namespace gridfate {

/// 2^64 over the golden ratio: its multiples are spread evenly.
inline constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;

/// A one-to-one function under which near numbers land far apart.
constexpr std::uint64_t mix(std::uint64_t number) {
  number *= golden;
  number = (number ^ number >> 32) * golden;
  return number ^ number >> 29;
}

}  // namespace gridfate
