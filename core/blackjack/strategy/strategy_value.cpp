#include "core/blackjack/strategy/strategy_value.hpp"

#include <tbb/parallel_for_each.h>

namespace explorer::blackjack {
namespace {

double upcard_ev_of(const Round& round, const FacingHands& facing, const Strategy& strategy) {
  const Chooser chooser = chooser_of(strategy, round.upcard());
  const HandTable hands = facing.values(chooser);
  return mean_first_deal(round, [&](const Hand& hand) {
    const Action action = chooser(hand, allowed_unsplit(round.rules(), hand));
    return action == Action::split ? split_values(round, *pair_card(hand), chooser).resplit
                                   : unsplit_value(round, hands, hand, action);
  });
}

// One upcard's part, weighted by its chance.
StrategyValue value_against(const Setup& setup, Value upcard, const Strategy& strategy,
                            const Strategy& basic, std::stop_token stop) {
  const Round round(setup.rules, Stock(setup.shoe.without(upcard)), upcard);
  const FacingHands facing(round);
  const auto part = [&](const Strategy& played) {
    return upcard_ev_of(round, facing, played) * setup.shoe.counts[upcard] / setup.shoe.size();
  };
  StrategyValue value{.basic_ev = part(basic)};
  for (const Row row : grid_rows(setup.rules)) {
    const CardCell cell{row, upcard};
    if (row.kind == Row::Kind::blackjack || strategy.play(cell) == basic.play(cell) ||
        stop.stop_requested())
      continue;
    Strategy changed = basic;
    changed.set_play(cell, strategy.play(cell));
    value.changes.push_back({cell, value.basic_ev - part(changed)});
  }
  value.ev = value.changes.empty() ? value.basic_ev : part(strategy);
  return value;
}

}  // namespace

Chooser chooser_of(const Strategy& strategy, Value upcard, int count) {
  return [&strategy, upcard, count](const Hand& hand, Allowed allowed) {
    return strategy.action(hand, upcard, allowed, count);
  };
}

Result<StrategyValue> strategy_value(const Setup& setup, const Strategy& strategy,
                                     const Strategy& basic, std::stop_token stop) {
  const Strategy plain = strategy.without_indices();
  PerValue<StrategyValue> parts;
  tbb::parallel_for_each(kValues, [&](Value upcard) {
    if (setup.shoe.counts[upcard] > 0)
      parts[upcard] = value_against(setup, upcard, plain, basic, stop);
  });
  if (stop.stop_requested()) return cancelled();
  StrategyValue whole;
  for (const StrategyValue& part : parts) {
    whole.ev += part.ev;
    whole.basic_ev += part.basic_ev;
    std::ranges::copy(part.changes, std::back_inserter(whole.changes));
  }
  std::ranges::stable_sort(whole.changes, std::greater(), &ChangedCell::cost);
  return whole;
}

}  // namespace explorer::blackjack
