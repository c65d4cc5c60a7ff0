#include "core/holdem/turns/classified_turns.hpp"

namespace explorer::holdem {

ClassifiedTurns::ClassifiedTurns(const Flop& dealt, const FactorRules& rules)
    : flop(dealt), wheel(rules.wheel) {
  for (const Card turn : flop.turns()) {
    all.set(turn.index());
    const FactorSet factors = classify(flop, turn, rules);
    for (const Factor factor : kFactors) by_factor[factor][turn.index()] = factors.has(factor);
  }
}

}  // namespace explorer::holdem
