#include "core/holdem/solver/class_play.hpp"

namespace explorer::holdem {

std::optional<HandPlay> mean_play(const std::vector<HandPlay>& plays) {
  double weight = 0;
  for (const HandPlay& play : plays) weight += play.weight;
  if (weight == 0) return std::nullopt;
  HandPlay mean{.combo = plays.front().combo, .weight = weight};
  for (const HandPlay& play : plays) {
    const double share = play.weight / weight;
    const auto add_each = [share](std::vector<double>& sums, const std::vector<double>& values) {
      sums.resize(values.size());
      for (std::size_t move = 0; move < values.size(); ++move) sums[move] += share * values[move];
    };
    mean.reach += play.reach / static_cast<double>(plays.size());
    mean.equity += share * play.equity;
    mean.ev += share * play.ev;
    add_each(mean.strategy, play.strategy);
    add_each(mean.move_evs, play.move_evs);
    mean.is_locked = mean.is_locked || play.is_locked;
  }
  return mean;
}

std::optional<HandPlay> class_play(const Position& position, HandClass hand) {
  std::vector<HandPlay> plays;
  std::ranges::copy_if(position.hands, std::back_inserter(plays),
                       [hand](const HandPlay& play) { return HandClass::of(play.combo) == hand; });
  return mean_play(plays);
}

bool is_seldom_reached(const Position& position, const Spot& spot) {
  constexpr double kLeastShare = 0.005;
  const auto share_here = [&](const std::vector<HandPlay>& plays, const Range& range) {
    double largest = 0;
    for (const Combo combo : Combo::all()) largest = std::max(largest, range.weight(combo));
    double combos = 0;
    for (const HandPlay& play : plays) combos += play.reach * largest;
    return combos / range.combo_count(CardSet(position.board));
  };
  // A product, so it does not matter which of the two is to act.
  return share_here(position.hands, spot.oop) * share_here(position.waiting_hands, spot.ip) <
         kLeastShare;
}

std::vector<double> mistake_costs(const HandPlay& play) {
  std::vector<double> costs = play.move_evs;
  for (double& cost : costs) cost = std::ranges::max(play.move_evs) - cost;
  return costs;
}

}  // namespace explorer::holdem
