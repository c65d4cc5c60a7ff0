#include "core/blackjack/exact/split_hand.hpp"

#include <algorithm>

namespace explorer::blackjack {
namespace {

// Where a strategy stands. A hand's ways are a sum over the orders in which it is drawn: the stake,
// times the copies that there were of each card but the pair's.
struct Stands {
  std::vector<Hand> hands;  // Stiff ones first, and then by total.
  std::vector<BySecondCard> ways;
  PerValue<bool> is_doubled;  // By second card.
};

// `choose` takes a HandId and what that hand may do.
template <typename Choose>
Stands walk(const Round& round, Value pair, Choose choose) {
  const HandGraph& graph = HandGraph::get();
  const auto copies = [&](const Hand& hand, Value card) {
    return card == pair ? 1 : round.left(hand, card);
  };
  std::vector<BySecondCard> ways(graph.size());
  for (const Value card : kValues) {
    BySecondCard& second = ways[graph.next(graph.next(HandGraph::kEmpty, pair), card)];
    (card == pair ? second.paired : second.unpaired) = copies({pair}, card);
  }
  Stands stands;
  std::array<std::vector<std::pair<HandId, BySecondCard>>, 6> by_total;
  const auto end_at = [&](HandId id) -> BySecondCard& {
    return by_total[std::max(0, graph.hand(id).total() - 16)]
        .emplace_back(id, BySecondCard())
        .second;
  };
  for (const HandId id : graph.holding(pair)) {
    const BySecondCard here = ways[id];
    if (here.unpaired == 0 && here.paired == 0) continue;
    const Hand& hand = graph.hand(id);
    if (!round.can_deal(hand)) continue;
    const Allowed allowed = allowed_after_split(round.rules(), hand, pair, Rules::kMostSplitHands);
    const Action action = allowed.hit ? choose(id, allowed) : Action::stand;
    if (action == Action::stand) {
      end_at(id) = here;
    } else if (action == Action::hit) {
      for (const Value card : std::span(kValues).first(safe_cards(hand)))
        ways[graph.next(id, card)].add(here, copies(hand, card));
    } else {
      stands.is_doubled[kValues[hand.hard_total() - points(pair) - 1]] = true;
      for (const Value card : std::span(kValues).first(safe_cards(hand))) {
        if (round.can_draw(hand, card))
          end_at(graph.next(id, card)).add(here, 2 * copies(hand, card));
      }
    }
  }
  for (const auto& alike : by_total) {
    for (const auto& [id, its_ways] : alike) {
      stands.hands.push_back(graph.hand(id));
      stands.ways.push_back(its_ways);
    }
  }
  return stands;
}

SplitHandValues value_stands(const Round& whole, Value pair, const Stands& stands) {
  const auto setbacks = whole.setbacks(stands.hands, pair);
  SplitHandValues values;
  for (int extra = 1; extra <= std::ssize(values); ++extra) {
    const Round round = whole.without(pair, extra);
    if (!round.can_deal({pair})) break;
    BySecondCard value;

    // 1. What turns a hand's ways into its chance: by its pair cards, and by its size.
    std::array<double, HandGraph::kMostCards + 1> pair_copies{1, 1};
    std::array<double, HandGraph::kMostCards + 1> per_order{1, 1};
    for (Hand held{pair}; held.size() < HandGraph::kMostCards; held.add(pair)) {
      pair_copies[held.size() + 1] = pair_copies[held.size()] * round.left(held, pair);
      per_order[held.size() + 1] = per_order[held.size()] / std::max(1, round.left(held));
    }

    // 2. Every stake is lost, unless its hand gets it back.
    for (const Value card : kValues) {
      if (!round.can_draw({pair}, card)) continue;
      (card == pair ? value.paired : value.unpaired) -= (stands.is_doubled[card] ? 2 : 1) *
                                                        round.draw_chance({pair}, card) *
                                                        round.counted_chance({pair, card});
    }

    // 3. A hand that stands gets back two stakes, less what the dealer takes of them.
    for (std::size_t at = 0; at < stands.hands.size(); ++at) {
      const Hand& hand = stands.hands[at];
      const double scale = pair_copies[hand.count(pair)] * per_order[hand.size()];
      if (scale == 0) continue;
      const double setback = round.rules().is_charlie(hand) ? 0 : setbacks[at][extra - 1];
      value.add(stands.ways[at], scale * (2 * (1 - round.dealer_blackjack_chance(hand)) - setback));
    }
    values[extra - 1] = value;
  }
  return values;
}

}  // namespace

SplitHandValues split_hand_values(const Round& round, Value pair, const Chooser& chooser) {
  const auto choose = [&](HandId id, Allowed allowed) {
    return chooser(HandGraph::get().hand(id), allowed);
  };
  return value_stands(round, pair, walk(round, pair, choose));
}

SplitHandValues split_hand_values(const Round& round, Value pair, const HandTable& best) {
  const auto choose = [&](HandId id, Allowed allowed) {
    const HandValues& values = best[id];
    if (allowed.double_down && values.double_down > values.played + kTie)
      return Action::double_down;
    return values.hit > values.stand + kTie ? Action::hit : Action::stand;
  };
  return value_stands(round, pair, walk(round, pair, choose));
}

}  // namespace explorer::blackjack
