// The 32 holds of several deals, a deal in each vector lane. Kernels include this once for each
// instruction set, so it has Highway's toggle guard.
#if defined(EXPLORER_HOLD_ROWS) == defined(HWY_TARGET_TOGGLE)
#ifdef EXPLORER_HOLD_ROWS
#undef EXPLORER_HOLD_ROWS
#else
#define EXPLORER_HOLD_ROWS
#endif

#include <hwy/highway.h>

#include "core/video_poker/exact/draw_tables.hpp"

HWY_BEFORE_NAMESPACE();
namespace explorer::video_poker::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, 8>;
using Vector = hn::Vec<Doubles>;
constexpr std::size_t kLanes = hn::MaxLanes(Doubles());

HWY_INLINE Vector all(double value) { return hn::Set(Doubles(), value); }

// One figure for each lane.
struct alignas(kLanes * sizeof(double)) Row {
  std::array<double, kLanes> of;

  HWY_INLINE Vector get() const { return hn::Load(Doubles(), of.data()); }
  HWY_INLINE void set(Vector value) { hn::Store(value, Doubles(), of.data()); }
};
using ByHold = std::array<Row, kHoldCount>;

template <typename Visitor>
HWY_INLINE void visit_subsets(Hold whole, Visitor visit) {
  for (Hold hold = whole;; hold = (hold - 1) & whole) {
    visit(hold);
    if (hold == 0) return;
  }
}

// As exclude_discards does, among some of the cards, and then times each hold's weight.
HWY_INLINE void to_bases(ByHold& sums, Hold cards, const DrawWeights& weights) {
  for (Hold rest = cards; rest != 0; rest &= rest - 1) {
    const Hold card = rest & -rest;
    visit_subsets(cards & ~card, [&](Hold hold) HWY_ATTR {
      sums[hold].set(sums[hold].get() - sums[hold | card].get());
    });
  }
  visit_subsets(cards,
                [&](Hold hold) HWY_ATTR { sums[hold].set(sums[hold].get() * all(weights[hold])); });
}

// The same among all five. Unrolled, it keeps most sums in registers.
HWY_INLINE void to_bases(ByHold& sums, const DrawWeights& weights) {
  HWY_UNROLL(5)
  for (Hold place = 0; place < 5; ++place) {
    HWY_UNROLL(32)
    for (Hold hold = 0; hold < kHoldCount; ++hold) {
      if ((hold >> place & 1U) == 0)
        sums[hold].set(sums[hold].get() - sums[hold | 1U << place].get());
    }
  }
  HWY_UNROLL(32)
  for (Hold hold = 0; hold < kHoldCount; ++hold)
    sums[hold].set(sums[hold].get() * all(weights[hold]));
}

}  // namespace explorer::video_poker::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
