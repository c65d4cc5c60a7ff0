#include "core/blackjack/analysis.hpp"

#include <tbb/parallel_for_each.h>

#include <limits>

#include "core/blackjack/exact/upcard_analysis.hpp"
#include "core/common/names.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {

std::string to_string(Action action) {
  return Names<Action, kActions.size()>{{"stand", "hit", "double", "split", "surrender"}}[action];
}

Action Decision::best() const {
  Action best = Action::stand;
  for (const Action action : kActions) {
    if (deciding()[action] && *deciding()[action] > *deciding()[best] + kTie) best = action;
  }
  return best;
}

double Decision::margin() const {
  double least = std::numeric_limits<double>::max();
  for (const Action action : kActions) {
    if (ev[action] && action != best()) least = std::min(least, cost(action));
  }
  return least;
}

struct Analysis::Tables {
  Rules rules;
  Shoe shoe;
  PerValue<std::optional<UpcardAnalysis>> upcards;
};

Result<Analysis> analyze(const Rules& rules, const Shoe& shoe, std::stop_token stop) {
  EXPLORER_CHECK(validate(rules, shoe));
  auto tables = std::make_shared<Analysis::Tables>(Analysis::Tables{rules, shoe});
  tbb::parallel_for_each(kValues, [&](Value upcard) {
    if (shoe.counts[upcard] > 0 && !stop.stop_requested()) {
      tables->upcards[upcard].emplace(Round(rules, Stock(shoe.without(upcard)), upcard), stop);
    }
  });
  if (stop.stop_requested()) return cancelled();
  return Analysis(std::move(tables));
}

const Rules& Analysis::rules() const { return tables_->rules; }
const Shoe& Analysis::shoe() const { return tables_->shoe; }

double Analysis::overall_ev() const {
  double sum = 0;
  for (const Value upcard : kValues) {
    if (tables_->upcards[upcard]) sum += shoe().counts[upcard] * upcard_ev(upcard);
  }
  return sum / shoe().size();
}

double Analysis::upcard_ev(Value upcard) const { return tables_->upcards[upcard].value().ev(); }

const DealerOutcomes& Analysis::dealer(Value upcard) const {
  return tables_->upcards[upcard].value().dealer();
}

double Analysis::hand_chance(const Hand& hand, Value upcard) const {
  const Round& round = tables_->upcards[upcard].value().round();
  const double chance = round.deal_chance(hand);
  return chance > 0 && round.play_chance(hand) > 0 && !rules().is_charlie(hand) ? chance : 0;
}

Result<void> Analysis::check_upcard(Value upcard) const {
  if (tables_->upcards[upcard]) return {};
  return fail(
      "upcard",
      Message("no-upcard", "The shoe has no %1 for the dealer to show.").with(to_string(upcard)));
}

Result<void> Analysis::check_deal(const Hand& hand, Value upcard) const {
  EXPLORER_CHECK(check_upcard(upcard));
  if (hand.hard_total() > 21) {
    return fail("hand", Message("bust-hand", "The hand %1 is bust.").with(quote(to_string(hand))));
  }
  if (!tables_->upcards[upcard]->round().can_deal(hand)) {
    return fail(
        "hand",
        Message("cannot-deal",
                "The shoe cannot deal %1 against the upcard %2: it has too few of these cards.")
            .with(quote(to_string(hand)), to_string(upcard)));
  }
  return {};
}

Result<void> Analysis::check_playable(const Hand& hand, Value upcard) const {
  EXPLORER_CHECK(check_deal(hand, upcard));
  if (hand.size() < 2) {
    return fail("hand", Message("short-hand", "The hand %1 needs at least two cards.")
                            .with(quote(to_string(hand))));
  }
  if (rules().is_charlie(hand) && hand.size() > rules().charlie) {
    return fail("hand", Message("past-charlie", "The hand %1 has already won, at %2 cards.")
                            .with(quote(to_string(hand)), rules().charlie));
  }
  if (tables_->upcards[upcard]->round().play_chance(hand) == 0) {
    return fail("hand",
                Message("always-blackjack",
                        "The hand %1 is never played: every card left gives the dealer blackjack.")
                    .with(quote(to_string(hand))));
  }
  return {};
}

Result<Decision> Analysis::decide(const Hand& hand, Value upcard) const {
  EXPLORER_CHECK(check_playable(hand, upcard));
  return tables_->upcards[upcard]->decide(hand);
}

Result<Explanation> Analysis::explain(const Hand& hand, Value upcard) const {
  EXPLORER_CHECK(check_playable(hand, upcard));
  return tables_->upcards[upcard]->explain(hand);
}

Result<double> Analysis::insurance_ev(const Hand& hand) const {
  EXPLORER_CHECK(check_deal(hand, Value::ace));
  return 3 * tables_->upcards[Value::ace]->round().dealer_blackjack_chance(hand) - 1;
}

}  // namespace explorer::blackjack
