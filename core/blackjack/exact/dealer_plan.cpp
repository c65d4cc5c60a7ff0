#include "core/blackjack/exact/dealer_plan.hpp"

#include <map>

#include "core/blackjack/exact/hand_graph.hpp"

namespace explorer::blackjack {
namespace {

bool dealer_draws(const Hand& hand, Soft17 soft17) {
  return hand.total() < 17 || (hand.total() == 17 && hand.is_soft() && soft17 == Soft17::hit);
}

// The product for the drawn cards from `first` to `last`, adding the steps that it lacks.
std::uint16_t product_of(const Hand& drawn, Value first, Value last, DealerPlan& plan,
                         std::vector<std::uint16_t>& known) {
  HandId id = HandGraph::kEmpty;
  for (const Value card : kValues) {
    if (card < first || card > last) continue;
    for (int copy = 0; copy < drawn.count(card); ++copy) {
      const HandId longer = HandGraph::get().next(id, card);
      if (known[longer] == 0) {
        plan.steps.push_back({known[id], card, static_cast<std::uint8_t>(copy)});
        known[longer] = static_cast<std::uint16_t>(plan.steps.size());
      }
      id = longer;
    }
  }
  return known[id];
}

DealerPlan make_plan(Value upcard, Soft17 soft17) {
  const HandGraph& graph = HandGraph::get();
  DealerPlan plan;
  std::vector<std::uint16_t> known_products(graph.size());
  std::map<std::pair<int, int>, std::vector<DealerPlan::Term>> runs;
  std::vector<double> orders(graph.size());
  orders[HandGraph::kEmpty] = 1;
  for (HandId id = 0; id < graph.size(); ++id) {
    if (orders[id] == 0) continue;
    const Hand& drawn = graph.hand(id);
    const Hand hand = drawn.with(upcard);
    if (dealer_draws(hand, soft17)) {
      for (const Value card : kValues) {
        if (hand.hard_total() + points(card) <= 21) orders[graph.next(id, card)] += orders[id];
      }
    } else if (!hand.is_blackjack()) {
      const auto low = product_of(drawn, Value::ace, Value::three, plan, known_products);
      const auto high = product_of(drawn, Value::four, Value::ten, plan, known_products);
      runs[{hand.total(), drawn.size()}].push_back({orders[id], low, high});
    }
  }
  for (auto& [key, terms] : runs) plan.runs.push_back({key.first, key.second, std::move(terms)});
  return plan;
}

PerValue<DealerPlan> make_plans(Soft17 soft17) {
  PerValue<DealerPlan> plans;
  for (const Value upcard : kValues) plans[upcard] = make_plan(upcard, soft17);
  return plans;
}

}  // namespace

const DealerPlan& DealerPlan::get(Value upcard, Soft17 soft17) {
  if (soft17 == Soft17::stand) {
    static const PerValue<DealerPlan> standing = make_plans(Soft17::stand);
    return standing[upcard];
  }
  static const PerValue<DealerPlan> hitting = make_plans(Soft17::hit);
  return hitting[upcard];
}

}  // namespace explorer::blackjack
