#include "core/video_poker/exact/best_holds.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/video_poker/exact/best_holds.cpp"
#include <hwy/foreach_target.h>

#include "core/video_poker/exact/hold_rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace explorer::video_poker::HWY_NAMESPACE {

BestHolds::Contenders find_contenders(const BestHolds::Worths& worths, const DealGroup& group) {
  static_assert(Suitings::kRoom >= Suitings::kMost && Suitings::kRoom % kLanes == 0);
  const hn::RebindToUnsigned<Doubles> words;
  const auto bit_of = [&](Hold hold) HWY_ATTR { return hn::Set(words, std::uint64_t{1} << hold); };
  BestHolds::Contenders contenders;
  for (std::size_t first = 0; first < group.suitings->all.size(); first += kLanes) {
    const auto suited_holds = hn::LoadU(words, &group.suitings->suited_holds[first]);
    ByHold sums;
    HWY_UNROLL(32)
    for (Hold hold = 0; hold < kHoldCount; ++hold) {
      const auto is_suited = hn::RebindMask(Doubles(), hn::TestBit(suited_holds, bit_of(hold)));
      sums[hold].set(hn::IfThenElse(is_suited, all(worths.sums[group.suited(hold)]),
                                    all(worths.sums[group.mixed[hold]])));
    }
    to_bases(sums, worths.weights);

    Vector highest = all(0);
    for (const Row& sum : sums) highest = hn::Max(highest, sum.get());
    const Vector enough = highest - all(worths.rounding);
    auto found = hn::Zero(words);
    HWY_UNROLL(32)
    for (Hold hold = 0; hold < kHoldCount; ++hold) {
      const auto is_near = hn::RebindMask(words, sums[hold].get() >= enough);
      found = hn::Or(found, hn::IfThenElseZero(is_near, bit_of(hold)));
    }
    hn::StoreU(found, words, &contenders[first]);
  }
  return contenders;
}

}  // namespace explorer::video_poker::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::video_poker {

HWY_EXPORT(find_contenders);

BestHolds::BestHolds(const HoldValues& values, double strategy_royal)
    : values_(values), strategy_royal_(strategy_royal) {
  const DrawTables& tables = values.tables();
  const auto royal = std::ranges::find(tables.outcomes(), LineSet{1}) - tables.outcomes().begin();
  worths_.sums.resize(tables.tally_count());
  for (std::size_t tally = 0; tally < worths_.sums.size(); ++tally) {
    worths_.sums[tally] = static_cast<double>(values.pay_sum(static_cast<Tally>(tally))) +
                          tables.tally(tally)[royal] * strategy_royal * kUnitsPerCoin;
  }
  worths_.weights = tables.draw_weights();
  // No term of a hold's alternating sum weighs much more than the best-paid hand does.
  const double best_paid = std::ranges::max(std::span(worths_.sums).subspan(kPartTallies));
  worths_.rounding = 1e-12 * best_paid * worths_.weights[kHoldAll];
}

BestHolds::Contenders BestHolds::contenders_of(const DealGroup& group) const {
  return HWY_DYNAMIC_DISPATCH(find_contenders)(worths_, group);
}

}  // namespace explorer::video_poker
#endif
