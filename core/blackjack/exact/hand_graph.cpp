#include "core/blackjack/exact/hand_graph.hpp"

namespace explorer::blackjack {

const HandGraph& HandGraph::get() {
  static const HandGraph graph;
  return graph;
}

// Each hand is made once, by adding its highest card last. Its other links then follow from the
// hand without that card, which is shorter and so already linked.
HandGraph::HandGraph() : hands_(1) {
  struct Origin {
    HandId shorter = kEmpty;
    Value highest = Value::ace;
  };
  std::vector<Origin> origins(1);
  for (HandId id = 0; id < size(); ++id) {
    next_.emplace_back().items.fill(kBust);
    for (const Value card : kValues) {
      if (card < origins[id].highest || hand(id).hard_total() + points(card) > 21) continue;
      next_[id][card] = size();
      hands_.push_back(hand(id).with(card));
      origins.push_back({id, card});
    }
  }
  for (HandId id = 1; id < size(); ++id) {
    const auto [shorter, highest] = origins[id];
    for (const Value card : kValues) {
      if (card < highest && hand(id).hard_total() + points(card) <= 21) {
        next_[id][card] = next(next(shorter, card), highest);
      }
      if (hand(id).count(card) > 0) holding_[card].push_back(id);
    }
  }
}

HandId HandGraph::find(const Hand& hand) const {
  if (hand.hard_total() > 21) return kBust;
  HandId id = kEmpty;
  for (const Value card : kValues) {
    for (int copy = 0; copy < hand.count(card); ++copy) id = next(id, card);
  }
  return id;
}

// The graph's hands are numbered by their size.
std::span<const Hand> first_deals() {
  return HandGraph::get().hands().subspan(1 + kValueCount, kValueCount * (kValueCount + 1) / 2);
}

}  // namespace explorer::blackjack
