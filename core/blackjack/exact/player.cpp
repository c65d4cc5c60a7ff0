#include "core/blackjack/exact/player.hpp"

namespace explorer::blackjack {

double unsplit_value(const Round& round, const HandTable& hands, const Hand& hand, Action action) {
  if (action == Action::surrender) return round.surrender_value(hand);
  const HandValues& values = hands[HandGraph::get().find(hand)];
  return action == Action::stand ? values.stand
         : action == Action::hit ? values.hit
                                 : values.double_down;
}

FacingHands::FacingHands(const Round& round, std::optional<Value> split)
    : round_(round), is_split_(split) {
  const HandGraph& graph = HandGraph::get();
  std::vector<Hand> hands;
  hands.reserve(graph.size());
  for (HandId id = 0; id < graph.size(); ++id) {
    const Hand& hand = graph.hand(id);
    if (hand.size() < 2 || (split && hand.count(*split) == 0) || !round.can_deal(hand)) continue;
    ids_.push_back(id);
    hands.push_back(hand);
  }
  dealer_ = round.dealer(hands);
}

HandTable FacingHands::values(const Chooser& chooser) const {
  const HandGraph& graph = HandGraph::get();
  HandTable table(graph.size());
  for (std::size_t at = ids_.size(); at-- > 0;) {
    const HandId id = ids_[at];
    const Hand& hand = graph.hand(id);
    HandValues& values = table[id];
    values.chances = round_.stand_chances(hand, dealer_[at]);
    values.played = values.stand = hand.is_blackjack() && !is_split_
                                       ? round_.blackjack_value(hand)
                                       : round_.stand_value(hand, values.chances);
    if (round_.rules().is_charlie(hand)) continue;
    values.hit =
        round_.draw_value(hand, [&](Value card) { return table[graph.next(id, card)].played; });
    if (chooser ? chooser(hand, {}) == Action::hit : values.hit > values.stand)
      values.played = values.hit;
    if (hand.size() == 2) {
      values.double_down = 2 * round_.draw_value(hand, [&](Value card) {
        return table[graph.next(id, card)].stand;
      });
    }
  }
  return table;
}

}  // namespace explorer::blackjack
