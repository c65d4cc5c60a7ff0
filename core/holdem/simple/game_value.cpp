#include "core/holdem/simple/game_value.hpp"

#include "core/common/try.hpp"

namespace explorer::holdem {

BoundedEv operator+(const BoundedEv& a, const BoundedEv& b) {
  if (!a.bounds || !b.bounds) return {a.ev + b.ev};
  return {a.ev + b.ev, {{a.bounds->low + b.bounds->low, a.bounds->high + b.bounds->high}}};
}

BoundedEv operator-(const BoundedEv& a, const BoundedEv& b) {
  if (!b.bounds) return {a.ev - b.ev};
  return a + BoundedEv{-b.ev, {{-b.bounds->high, -b.bounds->low}}};
}

BoundedEv operator*(double weight, const BoundedEv& value) {
  if (!value.bounds) return {weight * value.ev};
  return {weight * value.ev, {{weight * value.bounds->low, weight * value.bounds->high}}};
}

Result<GameValue> solve_for_value(const SolveSetup& setup, Player player,
                                  const AfterIteration& after, std::stop_token stop) {
  EXPLORER_TRY(Solver solver, Solver::create(setup.spot, setup.options, stop));
  solve(solver, after, stop);
  EXPLORER_TRY(const Solution solution, solver.solution(stop));
  const Accuracy& accuracy = solver.accuracy();
  GameValue value{{player == Player::oop ? solution.oop_ev : solution.ip_ev},
                  accuracy.exploitability_percent};
  if (!accuracy.has_bounds()) return value;
  const double pot = setup.spot.pot;
  value.bounds =
      player == Player::oop
          ? BoundedEv::Bounds{accuracy.oop_value_low, accuracy.oop_value_high}
          : BoundedEv::Bounds{pot - accuracy.oop_value_high, pot - accuracy.oop_value_low};
  return value;
}

int decimals_for_losses(double pot) {
  return std::clamp(4 - static_cast<int>(std::log10(pot)), 0, 8);
}

std::vector<BoundedEv> losses_against(const BoundedEv& free, const std::vector<GameValue>& simple) {
  // Fewer choices cannot be worth more, so a free game that seems worth less is only less solved.
  BoundedEv best = free;
  for (const GameValue& value : simple) best.ev = std::max(best.ev, value.ev);
  std::vector<BoundedEv> losses;
  for (const GameValue& value : simple) {
    BoundedEv& loss = losses.emplace_back(best - value);
    if (!loss.bounds) continue;
    loss.bounds = {std::max(0.0, loss.bounds->low), std::max(0.0, loss.bounds->high)};
    loss.ev = std::clamp(loss.ev, loss.bounds->low, loss.bounds->high);
  }
  return losses;
}

}  // namespace explorer::holdem
