#include "core/blackjack/counting/depths.hpp"

#include <cmath>
#include <numbers>

namespace explorer::blackjack {
namespace {

// Running counts are multiples of this.
double finest_tag_step(const Tags& tags) {
  for (const double step : {1.0, 0.5}) {
    if (std::ranges::all_of(tags, [&](double tag) { return std::fmod(tag, step) == 0; }))
      return step;
  }
  return 0.1;
}

}  // namespace

Depths::Depths(const CountedTable& table, const Hand& hand, std::optional<Value> upcard)
    : counter_(table.tags),
      hand_size_(hand.size()),
      seen_(hand.size() + (upcard ? 1 : 0)),
      pool_(table.setup.shoe.size() - seen_) {
  for (const Value card : kValues) hand_poorness_ += hand.count(card) * counter_.poorness(card);
  seen_poorness_ = hand_poorness_ + (upcard ? counter_.poorness(*upcard) : 0);
  // The first round begins at the very top, which is like a start half a round before it.
  constexpr double kHalfRound = 2.7;
  constexpr double kFewestUnseen = 6;
  for (int depth = 0; depth < kDepths; ++depth) {
    const double dealt = (depth + 0.5) / kDepths * (table.penetration + kHalfRound) - kHalfRound;
    unseen_[depth] = std::max(kFewestUnseen, pool_ - std::max(0.0, dealt));
  }
}

double Depths::weight(int depth, double count) const {
  // The blur spreads the top of the shoe over half a true count, and the floor gives a mean even to
  // a count that never comes up.
  constexpr double kBlur = 1.2e-4;
  constexpr double kFloor = 1e-30;
  const double unseen = unseen_[depth];
  const double variance = 1 / unseen - 1.0 / pool_ + kBlur;
  const double away = counter_.richness_at(count, unseen) - seen_poorness_ / pool_;
  const double per_richness = counter_.count_at(1, unseen) - counter_.count_at(0, unseen);
  return kFloor + std::exp(-away * away / (2 * variance)) /
                      (std::sqrt(2 * std::numbers::pi * variance) * per_richness * kDepths);
}

Occasion Depths::at(double count) const {
  Occasion mean;
  for (int depth = 0; depth < kDepths; ++depth) {
    const double unseen = unseen_[depth];
    const double richness = counter_.richness_at(count, unseen);
    const double before = (richness * unseen - seen_poorness_) / (unseen + seen_);
    const double here = weight(depth, count);
    mean.weight += here;
    const double share = here / mean.weight;
    mean.unseen += share * (unseen - mean.unseen);
    mean.richness += share * (richness - mean.richness);
    mean.variance += share * (1 / unseen - 1.0 / pool_ - mean.variance);
    mean.count_before_round +=
        share * (counter_.count_at(before, unseen + seen_) - mean.count_before_round);
  }
  return mean;
}

double Depths::richness_before(double richness) const {
  return (richness * pool_ - hand_poorness_) / (pool_ + hand_size_);
}

// A running count moves in steps, so the mean of a floored count is not its middle: in one deck,
// a true count from 0 up to 1 is always exactly 0.
Depths::Floored Depths::floored(int count) const {
  constexpr int kNeighbours = 2;  // Whole numbers of cards, around each depth.
  const double step = finest_tag_step(counter_.tags());
  double weights = 0;
  double excess = 0;
  for (int depth = 0; depth < kDepths; ++depth) {
    for (int more = -kNeighbours; more <= kNeighbours; ++more) {
      const double unseen = std::round(unseen_[depth]) + more;
      const double apart = counter_.is_balanced() ? step * kCardsInDeck / unseen : step;
      const auto first = static_cast<int>(std::ceil(count / apart - 1e-9));
      for (int steps = first; steps * apart < count + 1 - 1e-9; ++steps) {
        const double here = weight(depth, steps * apart) * apart;
        weights += here;
        excess += here * (steps * apart - count);
      }
    }
  }
  return {weights / (2 * kNeighbours + 1), count + (weights > 0 ? excess / weights : 0)};
}

int Depths::floored_from(double count) const {
  const auto floor = static_cast<int>(std::floor(count));
  const auto [weight, mean_count] = floored(floor);
  return floor + (weight > 0 && mean_count >= count ? 0 : 1);
}

}  // namespace explorer::blackjack
