#include "core/blackjack/exact/hands_met.hpp"

namespace explorer::blackjack {

std::vector<MetHand> hands_met(const Round& round, const Chooser& card) {
  constexpr double kLeastChance = 1e-5;
  const HandGraph& graph = HandGraph::get();
  std::vector<MetHand> met;
  std::vector<double> hit_into(graph.size());
  const auto meet = [&](const Hand& hand, Allowed allowed, double chance) {
    if (!allowed.hit) return;
    met.push_back({hand, allowed, chance});
    if (card(hand, allowed) != Action::hit) return;
    for (const Value drawn : std::span(kValues).first(safe_cards(hand)))
      hit_into[graph.find(hand.with(drawn))] += chance * round.draw_chance(hand, drawn);
  };
  for (const Hand& hand : first_deals()) {
    const Allowed allowed = allowed_unsplit(round.rules(), hand);
    meet(hand, allowed, round.deal_chance(hand));
    if (card(hand, allowed) != Action::split) continue;
    const Value pair = *pair_card(hand);
    for (const Value second : kValues) {
      const Allowed then = allowed_after_split(round.rules(), {pair, second}, pair, 2);
      if (then.split) continue;
      meet({pair, second}, then, 2 * round.deal_chance(hand) * round.draw_chance(hand, second));
    }
  }
  for (HandId id = 0; id < graph.size(); ++id) {
    if (hit_into[id] > kLeastChance)
      meet(graph.hand(id), allowed_unsplit(round.rules(), graph.hand(id)), hit_into[id]);
  }
  return met;
}

}  // namespace explorer::blackjack
