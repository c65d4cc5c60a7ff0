#include "core/blackjack/exact/upcard_analysis.hpp"

#include <tbb/parallel_for_each.h>

#include <numeric>

#include "core/blackjack/exact/split.hpp"
#include "core/common/assert.hpp"

namespace explorer::blackjack {

UpcardAnalysis::UpcardAnalysis(const Round& round, std::stop_token stop) : round_(round) {
  UnsplitHands unsplit = value_unsplit_hands(round_);
  tbb::parallel_for_each(kValues, [&](Value pair) {
    if (round_.rules().split_hands > 1 && round_.can_deal({pair, pair}) && !stop.stop_requested()) {
      splits_[pair] = split_value(round_, pair, unsplit);
    }
  });
  hands_ = std::move(unsplit.values);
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
  for (const Value high : kValues) {
    for (const Value low : kValues) {
      const Hand hand{low, high};
      if (low > high || !round_.can_deal(hand)) continue;
      mean += round_.deal_chance(hand) * *std::ranges::max(unpeeked_evs(hand).items);
    }
  }
  return mean;
}

ActionEvs UpcardAnalysis::action_values(const Hand& hand) const {
  const Rules& rules = round_.rules();
  const HandValues& known = hands_[HandGraph::get().find(hand)];
  ActionEvs values;
  values[Action::stand] = known.stand;
  values[Action::hit] = known.hit;
  if (rules.may_double(hand)) values[Action::double_down] = known.double_down;
  for (const Value pair : kValues) {
    if (hand.is_pair_of(pair) && rules.split_hands > 1) values[Action::split] = splits_[pair];
  }
  if (hand.size() == 2 && rules.surrender != Surrender::none) {
    const bool loses_all_to_blackjack =
        rules.surrender == Surrender::late && rules.hole == Hole::none;
    values[Action::surrender] =
        -0.5 * (loses_all_to_blackjack ? 1 + round_.dealer_blackjack_chance(hand)
                                       : round_.play_chance(hand));
  }
  return values;
}

ActionEvs UpcardAnalysis::unpeeked_evs(const Hand& hand) const {
  ActionEvs evs = action_values(hand);
  const double lost_to_peek = hand.is_blackjack() ? 0 : 1 - round_.play_chance(hand);
  for (auto& ev : evs) {
    if (ev) *ev -= lost_to_peek;
  }
  if (evs[Action::surrender] && round_.rules().surrender == Surrender::early)
    evs[Action::surrender] = -0.5;
  return evs;
}

Decision UpcardAnalysis::decide(const Hand& hand) const {
  Decision decision{.ev = action_values(hand), .unpeeked = unpeeked_evs(hand)};
  for (auto& ev : decision.ev) {
    if (ev) *ev /= round_.play_chance(hand);
  }
  decision.chosen_before_peek = decision.ev[Action::surrender] &&
                                round_.rules().surrender == Surrender::early &&
                                round_.play_chance(hand) < 1;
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
    if (round_.left(hand, card) == 0) continue;
    const double played_after = round_.play_chance(hand.with(card));
    if (played_after == 0) continue;
    Explanation::Draw draw{round_.draw_chance(hand, card) * played_after / played, -1, -2};
    if (const HandId next = graph.next(id, card); next != HandGraph::kBust) {
      draw.after_hit = hands_[next].best_undoubled() / played_after;
      draw.after_double = 2 * hands_[next].stand / played_after;
    }
    explanation.draws[card] = draw;
  }
  return explanation;
}

}  // namespace explorer::blackjack
