#include "core/holdem/solver/class_play.hpp"

namespace explorer::holdem {

std::optional<HandPlay> class_play(const Position& position, HandClass hand) {
  HandPlay mean{.combo = hand.combos().front(),
                .strategy = std::vector<double>(position.moves.size())};
  double combos = 0;
  for (const HandPlay& play : position.hands) {
    if (HandClass::of(play.combo) != hand) continue;
    ++combos;
    mean.reach += play.reach;
    mean.weight += play.weight;
    mean.equity += play.weight * play.equity;
    mean.ev += play.weight * play.ev;
    for (std::size_t move = 0; move < play.strategy.size(); ++move)
      mean.strategy[move] += play.weight * play.strategy[move];
  }
  if (mean.weight == 0) return std::nullopt;
  mean.reach /= combos;
  mean.equity /= mean.weight;
  mean.ev /= mean.weight;
  for (double& share : mean.strategy) share /= mean.weight;
  return mean;
}

}  // namespace explorer::holdem
