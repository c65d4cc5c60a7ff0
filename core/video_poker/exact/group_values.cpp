#include "core/video_poker/exact/group_values.hpp"

#include <algorithm>

namespace explorer::video_poker {
namespace {

// The subset of `whole` that follows `hold`, or 0 after the last.
Hold next_within(Hold whole, Hold hold) { return (hold - whole) & whole; }

}  // namespace

GroupValues::GroupValues(const HoldValues& values, const DealGroup& group)
    : values_(values),
      group_(group),
      wilds_(group.suitings->wilds),
      mixed_(values.bases(group.mixed)) {
  HoldBases flush_sums;
  std::int64_t highest = -1;
  for (Hold hold = 0; hold < kHoldCount; ++hold) {
    const int naturals = kHoldSize[hold & ~wilds_];
    flush_sums[hold] = values.pay_sum(group.suited(hold)) - values.pay_sum(group.mixed[hold]);
    if (naturals == 0) flush_sums[hold] /= kSuitCount;  // Each suit has its share.
    if (naturals < 2 || mixed_[hold] <= highest) continue;
    highest = mixed_[hold];
    best_mixed_ = hold;
  }
  static constexpr std::array kBySize = {
      &GroupValues::value_part<1>, &GroupValues::value_part<2>,  &GroupValues::value_part<4>,
      &GroupValues::value_part<8>, &GroupValues::value_part<16>, &GroupValues::value_part<32>};
  for (const Hold part : group.suitings->parts)
    (this->*kBySize[kHoldSize[part | wilds_]])(part, flush_sums);
}

template <std::size_t Holds>
void GroupValues::value_part(Hold cards, const HoldBases& flush_sums) {
  const Hold whole = cards | wilds_;
  std::array<std::int64_t, Holds> sums;
  for (Hold hold = 0; std::int64_t& sum : sums) {
    sum = flush_sums[hold];
    hold = next_within(whole, hold);
  }
  exclude_discards(sums);

  const DrawTables& tables = values_.tables();
  Part& part = parts_[cards];
  std::int64_t highest = 0;
  for (Hold hold = 0; const std::int64_t sum : sums) {
    part.added[hold] = sum * tables.draw_weight(hold);
    highest = std::max(highest, (hold & cards) == 0 ? 0 : mixed_[hold] + part.added[hold]);
    hold = next_within(whole, hold);
  }
  part.highest = highest;
  const Hold royal = cards & group_.suitings->royal_cards;
  part.royal_base = mixed_[royal] + part.added[royal];
}

Envelope GroupValues::envelope(const Suiting& suiting) const {
  std::int64_t highest = 0;
  for (const Hold cards : suiting.parts) highest = std::max(highest, parts_[cards].highest);
  const auto base_of_wilds = [&](Hold hold) {
    std::int64_t base = mixed_[hold];
    for (const Hold cards : suiting.parts) base += parts_[cards].added[hold];
    return base;
  };
  const std::int64_t discarding_all = base_of_wilds(0);
  highest = std::max(highest, discarding_all);
  for (Hold hold = wilds_; hold != 0; hold = (hold - 1) & wilds_)
    highest = std::max(highest, base_of_wilds(hold));

  const std::int64_t mixed = best_mixed_ == 0 ? 0 : mixed_[best_mixed_];
  // Being suited has lowered that hold, since a royal is no straight: only all 32 tell the best.
  if (suiting.is_suited[best_mixed_] != 0 && mixed > highest) [[unlikely]] {
    const Deal deal(group_, suiting);
    return values_.envelope(deal, values_.bases(deal));
  }
  return make_envelope(values_.tables(), suiting, std::max(highest, mixed), discarding_all,
                       [&](int place) { return parts_[suiting.parts[place]].royal_base; });
}

}  // namespace explorer::video_poker
