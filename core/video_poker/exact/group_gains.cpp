#include "core/video_poker/exact/group_gains.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/video_poker/exact/group_gains.cpp"
#include <hwy/foreach_target.h>

#include "core/video_poker/exact/hold_rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace explorer::video_poker::HWY_NAMESPACE {

class GroupBatch {
 public:
  GroupBatch(const HoldValues& values, const Suitings& suitings)
      : weights_(values.tables().draw_weights()), values_(values), suitings_(suitings) {}

  double pool_gains(std::span<const DealGroup* const> groups, GainPool& pool) {
    load(groups);
    for (const Hold part : suitings_.parts) value_part(part);
    const auto in_use = hn::FirstN(Doubles(), groups.size());
    Row bases{};
    found_ = 0;
    for (const Suiting& suiting : suitings_.all) {
      draw_lines(suiting);
      bases.set(bases.get() + all(suiting.copies) * bases_[0].get());
      find_gains(suiting.copies, in_use);
    }
    pool.add(std::span(thresholds_).first(found_), gains_.data());
    return std::accumulate(bases.of.begin(), bases.of.begin() + std::ssize(groups), 0.0);
  }

 private:
  struct Part {
    Row highest;     // Of the holds within it, with any of the wild cards.
    Row royal_base;  // Of holding its royal cards.
    ByHold added;    // By its flushes, to each hold within it and the wild cards.
  };
  static constexpr std::size_t kMostGains = Suitings::kMost * (Envelope::kMostLines - 1) * kLanes;

  void load(std::span<const DealGroup* const> groups) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const DealGroup& group = *groups[std::min(lane, groups.size() - 1)];
      for (Hold hold = 0; hold < kHoldCount; ++hold) {
        mixed_[hold].of[lane] = static_cast<double>(values_.pay_sum(group.mixed[hold]));
        flushes_[hold].of[lane] = static_cast<double>(values_.pay_sum(group.suited(hold)));
      }
    }
    for (Hold hold = 0; hold < kHoldCount; ++hold) {
      const double share = (hold & ~suitings_.wilds) == 0 ? 1.0 / kSuitCount : 1;  // Of one suit.
      flushes_[hold].set((flushes_[hold].get() - mixed_[hold].get()) * all(share));
    }
    to_bases(mixed_, weights_);
    // A flush pays at least what its ranks do, but a royal pays nothing here. So these holds are
    // worth at least this much whatever the suits.
    least_highest_.set(all(0));
    for (Hold hold = 0; hold < kHoldCount; ++hold) {
      if ((hold & ~suitings_.royal_cards) != 0)
        least_highest_.set(hn::Max(least_highest_.get(), mixed_[hold].get()));
    }
  }

  void value_part(Hold cards) {
    Part& part = parts_[cards];
    const Hold whole = cards | suitings_.wilds;
    visit_subsets(whole, [&](Hold hold) HWY_ATTR { part.added[hold].set(flushes_[hold].get()); });
    to_bases(part.added, whole, weights_);
    Vector highest = least_highest_.get();
    visit_subsets(whole, [&](Hold hold) HWY_ATTR {
      if ((hold & cards) != 0)
        highest = hn::Max(highest, mixed_[hold].get() + part.added[hold].get());
    });
    part.highest.set(highest);
    const Hold royal = cards & suitings_.royal_cards;
    part.royal_base.set(mixed_[royal].get() + part.added[royal].get());
  }

  // The lines of HoldValues::envelope.
  HWY_INLINE void draw_lines(const Suiting& suiting) {
    Vector highest = all(0);
    for (const Hold cards : suiting.parts) highest = hn::Max(highest, parts_[cards].highest.get());
    visit_subsets(suitings_.royal_cards, [&](Hold hold) HWY_ATTR {
      if (suiting.is_suited[hold] == 0) highest = hn::Max(highest, mixed_[hold].get());
    });
    // Any suit may flush a hold of nothing but wild cards. The last is that of discarding all.
    visit_subsets(suitings_.wilds, [&](Hold hold) HWY_ATTR {
      Vector base = mixed_[hold].get();
      for (const Hold cards : suiting.parts) base = base + parts_[cards].added[hold].get();
      highest = hn::Max(highest, base);
      bases_[1].set(base);
    });
    bases_[0].set(highest);

    int place = suiting.suits_without_royal_cards;
    slopes_[1] = place * weights_[0];
    lines_ = place > 0 ? 2 : 1;
    for (; place < kSuitCount; ++place) {
      const double slope = weights_[suiting.royal_holds[place]];
      Vector base = parts_[suiting.parts[place]].royal_base.get();
      if (slope == slopes_[lines_ - 1]) base = hn::Max(base, bases_[--lines_].get());
      slopes_[lines_] = slope;
      bases_[lines_++].set(base);
    }
  }

  // The thresholds of Envelope, for each line that is ever the best.
  HWY_INLINE void find_gains(int copies, hn::Mask<Doubles> in_use) {
    std::array<Row, Envelope::kMostLines + 1> from;
    from[lines_].set(all(HUGE_VAL));
    for (int line = 1; line < lines_; ++line) {
      from[line].set(all(HUGE_VAL));
      Vector beats_all = all(0);
      for (int flatter = 0; flatter < line; ++flatter) {
        const Vector apart = all((slopes_[line] - slopes_[flatter]) * kUnitsPerCoin);
        beats_all = hn::Max(beats_all, (bases_[flatter].get() - bases_[line].get()) / apart);
        from[flatter + 1].set(hn::Min(from[flatter + 1].get(), beats_all));
      }
    }
    Vector royals = all(0);
    for (int line = 1; line < lines_; ++line) {
      const auto is_ever_best = hn::And(in_use, from[line].get() < from[line + 1].get());
      const Vector more = all(copies * slopes_[line]);
      hn::CompressStore(more - royals, is_ever_best, Doubles(), &gains_[found_]);
      found_ += hn::CompressStore(from[line].get(), is_ever_best, Doubles(), &thresholds_[found_]);
      royals = hn::IfThenElse(is_ever_best, more, royals);
    }
  }

  ByHold mixed_;    // Bases, if no hand were a flush.
  ByHold flushes_;  // What those of one suit add to each hold's tally.
  Row least_highest_;
  std::array<Part, kHoldCount> parts_;
  std::array<Row, Envelope::kMostLines> bases_;
  std::array<double, Envelope::kMostLines> slopes_{};
  DrawWeights weights_;
  std::array<double, kMostGains> thresholds_;
  std::array<double, kMostGains> gains_;
  const HoldValues& values_;
  const Suitings& suitings_;
  std::size_t found_ = 0;
  int lines_ = 0;
};

double pool_batches(const HoldValues& values, std::span<const DealGroup* const> groups,
                    GainPool& pool) {
  GroupBatch batch(values, *groups.front()->suitings);
  double bases = 0;
  for (std::size_t first = 0; first < groups.size(); first += kLanes)
    bases += batch.pool_gains(groups.subspan(first, std::min(kLanes, groups.size() - first)), pool);
  return bases;
}

}  // namespace explorer::video_poker::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::video_poker {

HWY_EXPORT(pool_batches);

double pool_group_gains(const HoldValues& values, std::span<const DealGroup* const> groups,
                        GainPool& pool) {
  return HWY_DYNAMIC_DISPATCH(pool_batches)(values, groups, pool);
}

}  // namespace explorer::video_poker
#endif
