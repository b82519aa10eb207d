// RapidCheck's macros, for where it cannot be had: Debian has no build of it for libc++, or for
// a cross compiler. A property runs on the same cases every time, and a failing one is not shrunk.
#pragma once

#include <gtest/gtest.h>

#include <random>
#include <sstream>
#include <stdexcept>
#include <string>

namespace gridfate::test::unshrunk {

inline std::mt19937 dice;
inline std::ostringstream log;

struct Discarded {};

inline void check(void (*property)()) {
  constexpr unsigned cases = 100;
  for (unsigned seed = 0; seed < cases; ++seed) {
    dice.seed(seed);
    log.str("");
    try {
      property();
    } catch (const Discarded&) {
      continue;
    } catch (const std::exception& failure) {
      FAIL() << "case " << seed << ": " << failure.what() << '\n' << log.str();
    }
  }
}

inline void require(bool holds, const char* claim, int line) {
  if (!holds) throw std::runtime_error("line " + std::to_string(line) + ": " + claim);
}

inline void assume(bool holds) {
  if (!holds) throw Discarded{};
}

}  // namespace gridfate::test::unshrunk

#define RC_GTEST_PROP(Suite, Name, parameters)  \
  void property_##Suite##_##Name();             \
  TEST(Suite, Name) {                           \
    unshrunk::check(property_##Suite##_##Name); \
  }                                             \
  void property_##Suite##_##Name()
#define RC_ASSERT(claim) unshrunk::require(static_cast<bool>(claim), #claim, __LINE__)
#define RC_PRE(condition) unshrunk::assume(condition)
#define RC_LOG() unshrunk::log
