#include "core/blackjack/exact/upcard_analysis.hpp"

#include <tbb/parallel_for_each.h>

#include <numeric>

#include "core/blackjack/exact/split.hpp"
#include "core/common/assert.hpp"

namespace explorer::blackjack {

UpcardAnalysis::UpcardAnalysis(const Round& round, std::stop_token stop)
    : round_(round), hands_(FacingHands(round).values()) {
  tbb::parallel_for_each(kValues, [&](Value pair) {
    if (round_.rules().split_hands > 1 && round_.can_deal({pair, pair}) && !stop.stop_requested()) {
      splits_[pair] = best_split_value(round_, pair, hands_);
    }
  });
  dealer_ = dealer_outcomes();
  ev_ = mean_over_deals();
}

DealerOutcomes UpcardAnalysis::dealer_outcomes() const {
  const Hand nothing;
  DealerOutcomes outcomes{.totals = round_.dealer({&nothing, 1}).front(),
                          .blackjack = round_.dealer_blackjack_chance(nothing)};
  outcomes.bust = within_rounding(
      1 - std::accumulate(outcomes.totals.begin(), outcomes.totals.end(), outcomes.blackjack), 0,
      1);
  return outcomes;
}

double UpcardAnalysis::mean_over_deals() const {
  double mean = 0;
  for (const Hand& hand : first_deals()) {
    if (round_.can_deal(hand))
      mean += round_.deal_chance(hand) * *std::ranges::max(unpeeked_evs(hand).items);
  }
  return mean;
}

ActionEvs UpcardAnalysis::action_values(const Hand& hand) const {
  const Allowed allowed = allowed_unsplit(round_.rules(), hand);
  ActionEvs values;
  for (const Action action : kActions) {
    if (!allowed.has(action)) continue;
    values[action] = action == Action::split ? splits_[*pair_card(hand)]
                                             : unsplit_value(round_, hands_, hand, action);
  }
  return values;
}

ActionEvs UpcardAnalysis::unpeeked_evs(const Hand& hand) const {
  ActionEvs evs = action_values(hand);
  for (const Action action : kActions) {
    // A peek finds the player's blackjack unplayed, whatever would have been done with it.
    const bool pushes =
        hand.is_blackjack() && (action == Action::stand || round_.rules().hole == Hole::peek);
    if (evs[action] && !pushes) *evs[action] -= 1 - round_.counted_chance(hand);
  }
  if (evs[Action::surrender] && round_.rules().surrender == Surrender::early)
    evs[Action::surrender] = -0.5;
  return evs;
}

Decision UpcardAnalysis::decide(const Hand& hand) const {
  Decision decision{.ev = action_values(hand), .unpeeked = unpeeked_evs(hand)};
  if (round_.rules().hole != Hole::peek) return {decision.unpeeked, decision.unpeeked};
  for (auto& ev : decision.ev) {
    if (ev) *ev /= round_.play_chance(hand);
  }
  if (decision.ev[Action::surrender]) {
    decision.ev[Action::surrender] = -0.5;
    decision.chosen_before_peek =
        round_.rules().surrender == Surrender::early && round_.play_chance(hand) < 1;
  }
  return decision;
}

Explanation UpcardAnalysis::explain(const Hand& hand) const {
  const HandGraph& graph = HandGraph::get();
  const HandId id = graph.find(hand);
  const double played = round_.play_chance(hand);
  Explanation explanation;
  if (hand.is_blackjack()) {
    explanation.win = (1 - round_.dealer_blackjack_chance(hand)) / played;
    explanation.push = 1 - explanation.win;
  } else {
    explanation.win = within_rounding(hands_[id].chances.win / played, 0, 1);
    explanation.push = hands_[id].chances.push / played;
    explanation.lose = within_rounding(1 - explanation.win - explanation.push, 0, 1);
  }
  for (const Value card : kValues) {
    if (!round_.can_draw(hand, card) || round_.rules().is_charlie(hand)) continue;
    const Hand longer = hand.with(card);
    if (round_.play_chance(longer) == 0) continue;
    const HandId next = graph.next(id, card);
    const double bust = -round_.counted_chance(longer);
    explanation.draws[card] = {
        round_.draw_chance(hand, card) * round_.play_chance(longer) / played,
        round_.ev_of(longer, next == HandGraph::kBust ? bust : hands_[next].played),
        round_.ev_of(longer, 2 * (next == HandGraph::kBust ? bust : hands_[next].stand))};
  }
  return explanation;
}

}  // namespace explorer::blackjack
