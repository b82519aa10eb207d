// Picks between the two builds of each kernel: "avx2" and "portable".
//
// A kernel file defines HWY_TARGET_INCLUDE as its own name and includes hwy/foreach_target.h, which
// compiles it once for each. Highway's own dispatch is not used, as linking libhwy before 1.3 adds
// a timer calibration of 4 ms to every start. Include this header before any of Highway's.
#pragma once

// Highway turns its plain C++ vectors off before GCC 12.3, for a fault in MulHigh. The kernels do
// not use that, and do need a vector of at least 128 bits.
#define HWY_BROKEN_EMU128 0

#ifdef __x86_64__
// Everything but AVX2 and the baseline. Better x86 targets have lower bits.
#define HWY_DISABLED_TARGETS ((HWY_AVX2 - 1) | HWY_SSE4 | HWY_SSSE3)
#define GRIDFATE_DISPATCH(kernel) \
  (::gridfate::simd::use_avx2() ? &N_AVX2::kernel : &HWY_STATIC_DISPATCH(kernel))
#else
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define GRIDFATE_DISPATCH(kernel) (&HWY_STATIC_DISPATCH(kernel))
#endif

namespace gridfate::simd {

/// Decided once, from the CPU and GRIDFATE_KERNEL.
bool use_avx2();

}  // namespace gridfate::simd
