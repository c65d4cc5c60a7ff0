// What the kernels share. kernels.cpp includes this once for each instruction set, so it has
// Highway's toggle guard.
#if defined(EXPLORER_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef EXPLORER_LANES
#undef EXPLORER_LANES
#else
#define EXPLORER_LANES
#endif

#include <hwy/highway.h>

#include "core/holdem/solver/kernels.hpp"

#if HWY_ARCH_X86
#include <xmmintrin.h>
#endif

HWY_BEFORE_NAMESPACE();
namespace explorer::holdem::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, kBlock>;
using Vector = hn::Vec<Floats>;
using Half = hwy::float16_t;

inline constexpr std::size_t kLanes = hn::MaxLanes(Floats());

HWY_INLINE Vector splat(float value) { return hn::Set(Floats(), value); }
HWY_INLINE Vector load(const float* from) { return hn::Load(Floats(), from); }
HWY_INLINE void store(Vector value, float* to) { hn::Store(value, Floats(), to); }

HWY_INLINE Vector load(const Half* from) {
  return hn::PromoteTo(Floats(), hn::Load(hn::Rebind<Half, Floats>(), from));
}
HWY_INLINE void store(Vector value, Half* to) {
  const hn::Rebind<Half, Floats> halves;
  hn::Store(hn::DemoteTo(halves, value), halves, to);
}

// The chances of abandoned moves decay into denormals, which x86 handles very slowly.
struct FlushDenormals {
#if HWY_ARCH_X86
  static constexpr unsigned kFlushToZeroAndDenormalsAreZero = 0x8040;
  FlushDenormals() { _mm_setcsr(saved | kFlushToZeroAndDenormalsAreZero); }
  FlushDenormals(const FlushDenormals&) = delete;
  FlushDenormals& operator=(const FlushDenormals&) = delete;
  ~FlushDenormals() { _mm_setcsr(saved); }
  unsigned saved = _mm_getcsr();
#else
  FlushDenormals() {}
#endif
};

}  // namespace explorer::holdem::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
