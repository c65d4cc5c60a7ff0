#include "core/blackjack/exact/player.hpp"

namespace explorer::blackjack {

HandTable value_hands(const Round& round, std::span<const HandId> hands,
                      std::span<const DealerTotals> dealer) {
  const HandGraph& graph = HandGraph::get();
  HandTable table(graph.size());
  for (std::size_t at = hands.size(); at-- > 0;) {
    const HandId id = hands[at];
    const Hand& hand = graph.hand(id);
    HandValues& values = table[id];
    values.chances = round.stand_chances(hand, dealer[at]);
    values.stand = round.stand_value(hand, values.chances);
    values.hit = round.draw_value(
        hand, [&](Value card) { return table[graph.next(id, card)].best_undoubled(); });
    if (hand.size() == 2) {
      values.double_down =
          2 * round.draw_value(hand, [&](Value card) { return table[graph.next(id, card)].stand; });
    }
  }
  return table;
}

UnsplitHands value_unsplit_hands(const Round& round) {
  const HandGraph& graph = HandGraph::get();
  std::vector<HandId> ids;
  std::vector<Hand> hands;
  for (HandId id = 0; id < graph.size(); ++id) {
    if (graph.hand(id).size() < 2 || !round.can_deal(graph.hand(id))) continue;
    ids.push_back(id);
    hands.push_back(graph.hand(id));
  }
  const std::vector<DealerTotals> dealer = round.dealer(hands);
  UnsplitHands unsplit{std::vector<DealerTotals>(graph.size()), value_hands(round, ids, dealer)};
  for (std::size_t at = 0; at < ids.size(); ++at) {
    unsplit.dealer[ids[at]] = dealer[at];
    if (hands[at].is_blackjack()) unsplit.values[ids[at]].stand = round.blackjack_value(hands[at]);
  }
  return unsplit;
}

}  // namespace explorer::blackjack
