#include "simd/dispatch.hpp"

#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include "gridfate/execution.hpp"

namespace gridfate {
namespace {

bool cpu_has_avx2() {
#ifdef __x86_64__
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("fma");
#else
  return false;
#endif
}

bool choose_avx2() {
  const char* const variable = std::getenv("GRIDFATE_KERNEL");
  const std::string_view forced = variable ? variable : "";
  if (forced == "portable") return false;
  const bool available = cpu_has_avx2();
  if (forced.empty() || (forced == "avx2" && available)) return available;
  throw std::invalid_argument(available ? "GRIDFATE_KERNEL must be avx2 or portable"
                                        : "GRIDFATE_KERNEL must be portable on this CPU");
}

}  // namespace

bool simd::use_avx2() {
  static const bool chosen = choose_avx2();
  return chosen;
}

std::string_view kernel_name() {
  return simd::use_avx2() ? "avx2" : "portable";
}

}  // namespace gridfate
