#pragma once

#include <array>
#include <cstdint>

#include "gridfate/seats.hpp"

namespace gridfate {

/// A rule as an exclusive-or of ten terms. Term t is the product of a factor and of those binary
/// digits of the count that t has: term 5 is `factors[5] & fours & ones`.
struct Formula {
  /// Bit 0 is the factor's value for an empty seat, and bit 1 for an occupied one.
  enum Factor : std::uint8_t { never, if_empty, if_occupied, always };

  /// `own` is what an occupied seat adds to its own count: 0 or 1.
  Formula(const Rule& rule, int own) {
    for (int count = 0; count < 10; ++count) {
      const bool fills = count <= 8 && rule.fills(count);
      const bool stays = count >= own && count - own <= 8 && rule.stays(count - own);
      factors[count] =
          static_cast<Factor>((fills ? if_empty : never) | (stays ? if_occupied : never));
    }
    for (int digit = 1; digit <= 8; digit *= 2) {  // From the truth table to the terms.
      for (int term = digit; term < 10; term = (term + 1) | digit) {
        factors[term] = static_cast<Factor>(factors[term] ^ factors[term - digit]);
      }
    }
  }

  /// Whether it has any of terms 0, 1, 8 and 9. Most rules leave a seat empty at those counts.
  bool has_ends() const { return (factors[0] | factors[1] | factors[8] | factors[9]) != never; }

  std::array<Factor, 10> factors;
};

}  // namespace gridfate
