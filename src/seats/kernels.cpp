// Builds the seats' kernels for each CPU. They share one file because Highway is slow to compile.
#include "simd/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "seats/kernels.cpp"
#include <hwy/foreach_target.h>

#include "simd/bits-inl.hpp"
// These build on that.
#include "seats/circuits-inl.hpp"
// And these on both.
#include "seats/beams-inl.hpp"
#include "seats/block-inl.hpp"
#include "seats/peel-inl.hpp"
#include "seats/peel_sight-inl.hpp"
#include "seats/strip-inl.hpp"

#if HWY_ONCE
namespace gridfate {

const BeamKernels& beam_kernels() {
  return *GRIDFATE_DISPATCH(beam_table);
}

const BlockKernels& block_kernels() {
  return *GRIDFATE_DISPATCH(block_table);
}

const StripKernels& strip_kernels() {
  return *GRIDFATE_DISPATCH(strip_table);
}

LastRounds peel(const CellSet& seats, Neighbors neighbors) {
  return GRIDFATE_DISPATCH(peel_part)(seats, neighbors);
}

}  // namespace gridfate
#endif
