#pragma once

// Every deal's best hold at one strategy value. The deals of a group are valued side by side in
// vector lanes, in doubles. Only where holds come within rounding of each other does a deal take
// the exact comparison of HoldValues::best, so the two always choose alike.

#include <bit>

#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {

class BestHolds {
 public:
  // For each of a group's suitings, a bit for each hold that may be the best.
  using Contenders = std::array<std::uint64_t, Suitings::kRoom>;

  struct Worths {
    std::vector<double> sums;  // By tally, with the royals.
    DrawWeights weights;
    double rounding = 0;  // A wide bound on the error of a hold's weighted sum.
  };

  BestHolds(const HoldValues& values, double strategy_royal);

  // Calls `visit(deal, hold)` for each deal of the groups, in order.
  template <typename Visitor>
  void visit(std::span<const DealGroup> groups, Visitor visit) const {
    for (const DealGroup& group : groups) {
      const Contenders contenders = contenders_of(group);
      for (auto holds = contenders.begin(); const Suiting& suiting : group.suitings->all) {
        const Deal deal(group, suiting);
        visit(deal, choose(deal, *holds++));
      }
    }
  }

 private:
  Contenders contenders_of(const DealGroup& group) const;

  Hold choose(const Deal& deal, std::uint64_t contenders) const {
    if (contenders != 0 && (contenders & (contenders - 1)) == 0)
      return std::countr_zero(contenders);
    return values_.best(deal, values_.bases(deal), strategy_royal_);
  }

  const HoldValues& values_;
  double strategy_royal_;
  Worths worths_;
};

}  // namespace explorer::video_poker
